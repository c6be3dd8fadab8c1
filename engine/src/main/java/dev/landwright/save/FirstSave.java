package dev.landwright.save;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.play.Opening;
import dev.landwright.play.Side;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.Core;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.FeatureView;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Snapshot;
import dev.landwright.play.state.Story;
import dev.landwright.play.state.Work;
import dev.landwright.world.PackStamp;
import dev.landwright.world.stored.Documents;
import dev.landwright.world.stored.StoredFeature;
import dev.landwright.world.stored.StoredWorld;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A save of format version 1, which had one player and kept a Location's truth beside their view of it. */
record FirstSave(String format, int formatVersion, PackStamp pack, Play play, StoredWorld world) {
    private static final Side SIDE = Side.alone(Opening.USUAL);

    record Play(
            long tick,
            OfActor actor,
            @JsonSetter(nulls = Nulls.SET) @Nullable OfCore core,
            Map<String, OfLocation> locations) {}

    record OfActor(String locationId, String cameFromId, Map<String, Double> holdings) {}

    /** {@code citadel} is empty if the pack settled none. */
    record OfCore(String locationId, long tick, ObjectNode citadel) {}

    record OfLocation(
            String knowledge,
            long lastVisitedTick,
            OfHold hold,
            List<String> revealed,
            Map<String, Double> shifts,
            Work work,
            List<OfFeature> features) {
        Hold held() {
            return new Hold(
                    hold.claimed || hold.outpost ? SIDE.factionId() : "", hold.claimed, hold.outpost, hold.designation);
        }

        LocationView view() {
            return new LocationView(
                    knowledge,
                    lastVisitedTick,
                    revealed,
                    work,
                    features.stream()
                            .collect(Collectors.toMap(
                                    OfFeature::id,
                                    each -> new FeatureView(each.axes.discovery(), each.handle, each.work),
                                    (first, twin) -> first)));
        }
    }

    record OfHold(boolean claimed, boolean outpost, String designation) {}

    record OfFeature(
            String id,
            String templateId,
            String slot,
            double strength,
            double quality,
            double risk,
            Axes axes,
            String handle,
            double age,
            Work work) {
        FeatureTruth truth() {
            return new FeatureTruth(
                    id,
                    templateId,
                    slot,
                    strength,
                    quality,
                    risk,
                    Discovery.HIDDEN,
                    axes.handling(),
                    axes.site(),
                    axes.siteState(),
                    age);
        }
    }

    /** The holdings all go to the faction, and a {@link Migration} then gives each to whoever the pack says. */
    SaveDocument upgraded(String name) {
        check(name);
        Map<String, OfLocation> locations = play.locations;
        OfCore core = play.core;
        List<String> steps = locations.values().stream()
                .flatMap(each -> each.features.stream())
                .filter(feature -> !feature.slot.isEmpty())
                .flatMap(feature -> feature.work.doneAt().keySet().stream())
                .toList();
        Story story = new Story(core == null ? null : new Core(core.locationId, core.tick), steps, Map.of(), "", "");
        String character = SIDE.characterIds().get(0);
        Snapshot snapshot = new Snapshot(
                play.tick,
                character,
                Map.of(),
                Map.of(character, new Actor(SIDE.factionId(), play.actor.locationId, play.actor.cameFromId, Map.of())),
                Map.of(
                        SIDE.factionId(),
                        new Snapshot.OfFaction(
                                play.actor.holdings, story, Maps.transformValues(locations, OfLocation::view))),
                Maps.transformValues(locations, OfLocation::held),
                Maps.transformValues(locations, OfLocation::shifts),
                Map.of(),
                Maps.transformValues(
                        locations,
                        each -> each.features.stream().map(OfFeature::truth).toList()));
        return new SaveDocument(
                format,
                SaveDocument.VERSION,
                pack,
                snapshot,
                core == null || core.citadel.isEmpty() ? Map.of() : Map.of(SIDE.factionId(), core.citadel),
                JsonNodeFactory.instance.objectNode(),
                world);
    }

    /** What could not happen to one player whom no host could touch, but can now. */
    private void check(String name) {
        OfLocation core = play.core == null ? null : play.locations.get(play.core.locationId);
        if (core != null && !core.hold.claimed) {
            throw Documents.damaged(name, "the Core stands on land that is not claimed");
        }
        play.locations.forEach((id, state) -> {
            if (state.features.stream()
                    .map(OfFeature::axes)
                    .anyMatch(axes -> !axes.identified() && !axes.equals(Axes.untouched(axes.discovery())))) {
                throw Documents.damaged(name, "a Feature in " + id + " is handled but not discovered");
            }
        });
        play.actor.holdings.forEach((id, amount) -> {
            if (amount < 0) {
                throw Documents.damaged(name, "the character has " + amount + " " + id);
            }
        });
        for (StoredFeature feature : world.features()) {
            OfLocation state = play.locations.get(feature.locationId());
            if (state != null && state.features.stream().noneMatch(each -> each.id.equals(feature.featureId()))) {
                throw Documents.damaged(name, "a Feature of " + feature.locationId() + " is missing");
            }
        }
    }
}
