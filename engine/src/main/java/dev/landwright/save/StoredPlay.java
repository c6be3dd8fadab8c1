package dev.landwright.save;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.play.state.Core;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationTruth;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Snapshot;
import dev.landwright.play.state.Work;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game's state under the keys of a save, where a Location's truth and the player's view of it stand side by side. */
public record StoredPlay(
        long tick,
        OfActor actor,
        @JsonSetter(nulls = Nulls.SET) @Nullable OfCore core,
        Map<String, OfLocation> locations) {

    record OfActor(String locationId, String cameFromId, Map<String, Double> holdings) {}

    /** {@code citadel} is empty if the pack settled none. */
    record OfCore(String locationId, long tick, ObjectNode citadel) {}

    record OfLocation(
            String knowledge,
            long lastVisitedTick,
            Hold hold,
            List<String> revealed,
            Map<String, Double> shifts,
            Work work,
            List<OfFeature> features) {}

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
            Work work) {}

    /** The citadel's document is empty if there is none. */
    public static StoredPlay of(Snapshot game, ObjectNode citadel) {
        Core core = game.core();
        return new StoredPlay(
                game.tick(),
                new OfActor(game.actor().locationId(), game.actor().cameFromId(), game.holdings()),
                core == null ? null : new OfCore(core.locationId(), core.tick(), citadel),
                Maps.transformEntries(
                        game.truths(),
                        (id, truth) -> stored(
                                requireNonNull(truth),
                                requireNonNull(game.views().get(id)))));
    }

    /** Empty if there is none. */
    public ObjectNode citadel() {
        return core == null ? JsonNodeFactory.instance.objectNode() : core.citadel();
    }

    private static OfLocation stored(LocationTruth truth, LocationView view) {
        return new OfLocation(
                view.knowledge(),
                view.lastVisitedTick(),
                truth.hold(),
                view.revealed(),
                truth.shifts(),
                view.work(),
                truth.features().stream().map(view::of).map(StoredPlay::stored).toList());
    }

    private static OfFeature stored(FeatureInPlay feature) {
        FeatureTruth truth = feature.truth();
        return new OfFeature(
                truth.id(),
                truth.templateId(),
                truth.slot(),
                truth.strength(),
                truth.quality(),
                truth.risk(),
                feature.axes(),
                feature.handle(),
                truth.age(),
                feature.view().work());
    }
}
