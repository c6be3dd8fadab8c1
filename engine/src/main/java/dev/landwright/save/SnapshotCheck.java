package dev.landwright.save;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import dev.landwright.location.Border;
import dev.landwright.location.Location;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.SiteState;
import dev.landwright.placement.Feature;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.Core;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.FeatureView;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Snapshot;
import dev.landwright.play.state.Story;
import dev.landwright.play.state.Work;
import dev.landwright.world.World;
import dev.landwright.world.stored.Documents;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Refuses a save that is well-formed JSON but that no game could have written. */
record SnapshotCheck(Snapshot snapshot, World world, String name) {
    private static final long LAST_TICK = 1L << 52;

    void run() {
        require(snapshot.tick() >= 0 && snapshot.tick() < LAST_TICK, "its tick is " + snapshot.tick());
        checkLocationIds();
        require(
                snapshot.characters().containsKey(snapshot.characterId()),
                "it lacks its own character, " + snapshot.characterId());
        require(
                snapshot.factions()
                        .keySet()
                        .equals(snapshot.characters().values().stream()
                                .map(Actor::factionId)
                                .collect(toImmutableSet())),
                "a faction has no character, or a character no faction");
        for (Actor actor : snapshot.characters().values()) {
            require(
                    requireNonNull(snapshot.factions().get(actor.factionId()))
                            .locations()
                            .getOrDefault(actor.locationId(), LocationView.UNSEEN)
                            .seen(),
                    "the character stands in a Location that is Unknown");
        }
        snapshot.holds()
                .forEach((id, hold) -> require(
                        (hold.claimed() || hold.outpost())
                                ? snapshot.factions().containsKey(hold.ownerId())
                                : hold.ownerId().isEmpty(),
                        "the hold on " + id + " has the wrong owner"));
        Set<String> standing = world.features().stream()
                .filter(each -> !snapshot.features().containsKey(each.locationId()))
                .map(Feature::id)
                .collect(Collectors.toCollection(HashSet::new));
        snapshot.features()
                .forEach((id, features) -> features.forEach(feature -> {
                    require(standing.add(feature.id()), "two Features in " + id + " have one id or handle");
                    check(id, feature);
                }));
        snapshot.factions().values().forEach(faction -> faction.locations().forEach(this::check));
    }

    private void checkLocationIds() {
        Set<String> ids = world.locations().stream().map(Location::id).collect(toImmutableSet());
        Stream.of(
                        snapshot.characters().values().stream().map(Actor::locationId),
                        snapshot.characters().values().stream()
                                .map(Actor::cameFromId)
                                .filter(id -> !id.isEmpty()),
                        snapshot.factions().values().stream()
                                .flatMap(faction -> Streams.concat(
                                        Stream.ofNullable(faction.story().core())
                                                .map(Core::locationId),
                                        faction.story().leads().values().stream()
                                                .map(Story.Lead::locationId),
                                        faction.locations().keySet().stream())),
                        Stream.of(snapshot.holds(), snapshot.shifts(), snapshot.modifiers(), snapshot.features())
                                .flatMap(part -> part.keySet().stream()),
                        world.features().stream().map(Feature::locationId),
                        world.locations().stream()
                                .flatMap(each -> each.cell().borders().stream())
                                .map(Border::neighbourId))
                .flatMap(each -> each)
                .forEach(
                        id -> require(ids.contains(id), "it names the Location \"" + id + "\", which its world lacks"));
    }

    private void check(String id, FeatureTruth feature) {
        require(
                feature.site().isEmpty() == (feature.siteState() == SiteState.NONE),
                "a Site in " + id + " lacks its kind or its state");
        require(
                Stream.of(feature.age(), feature.quality(), feature.strength(), feature.risk())
                        .allMatch(value -> value >= 0 && value < LAST_TICK),
                "a number of a Feature in " + id + " is out of range");
    }

    private void check(String id, LocationView view) {
        check(id, view.work());
        Set<String> handles = new HashSet<>();
        for (FeatureView feature : view.features().values()) {
            if (!feature.handle().isEmpty()) {
                require(handles.add(feature.handle()), "two Features in " + id + " have one id or handle");
                require(
                        feature.discovery() != Discovery.HIDDEN && view.seen(),
                        "a Feature in " + id + " is both Hidden and noticed");
            }
            check(id, feature.work());
        }
    }

    private void check(String id, Work work) {
        require(
                work.progress().values().stream().allMatch(percent -> percent >= 0 && percent < 100),
                "progress in " + id + " is not from 0 to 100");
        require(
                work.doneAt().values().stream().allMatch(tick -> tick >= 0 && tick <= snapshot.tick()),
                "work in " + id + " was finished at a tick that has not come");
    }

    private void require(boolean holds, String fault) {
        if (!holds) {
            throw Documents.damaged(name, fault);
        }
    }
}
