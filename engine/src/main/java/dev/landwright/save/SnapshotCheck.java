package dev.landwright.save;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import dev.landwright.location.Border;
import dev.landwright.location.Location;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.play.SiteState;
import dev.landwright.placement.Feature;
import dev.landwright.play.state.Work;
import dev.landwright.world.World;
import dev.landwright.world.stored.Documents;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses a save that is well-formed JSON but that no game could have written. */
record SnapshotCheck(StoredPlay snapshot, World world, String name) {
    private static final long LAST_TICK = 1L << 52;

    void run() {
        Set<String> ids = world.locations().stream().map(Location::id).collect(toImmutableSet());
        StoredPlay.OfActor actor = snapshot.actor();
        require(snapshot.tick() >= 0 && snapshot.tick() < LAST_TICK, "its tick is " + snapshot.tick());
        Stream.of(
                        Stream.of(actor.locationId()),
                        Stream.of(actor.cameFromId()).filter(id -> !id.isEmpty()),
                        Stream.ofNullable(snapshot.core()).map(StoredPlay.OfCore::locationId),
                        snapshot.locations().keySet().stream(),
                        world.features().stream().map(Feature::locationId),
                        world.locations().stream()
                                .flatMap(each -> each.cell().borders().stream())
                                .map(Border::neighbourId))
                .flatMap(each -> each)
                .forEach(
                        id -> require(ids.contains(id), "it names the Location \"" + id + "\", which its world lacks"));
        actor.holdings().forEach((id, amount) -> require(amount >= 0, "the character has " + amount + " " + id));
        StoredPlay.OfLocation here = snapshot.locations().get(actor.locationId());
        require(
                here != null && !here.knowledge().equals(Knowledge.UNKNOWN),
                "the character stands in a Location that is Unknown");
        if (snapshot.core() != null) {
            StoredPlay.OfLocation core =
                    snapshot.locations().get(snapshot.core().locationId());
            require(core != null && core.hold().claimed(), "the Core stands on land that is not claimed");
        }
        snapshot.locations().forEach(this::check);
        for (Feature feature : world.features()) {
            StoredPlay.OfLocation state = snapshot.locations().get(feature.locationId());
            require(
                    state == null
                            || state.features().stream()
                                    .anyMatch(each -> each.id().equals(feature.id())),
                    "a Feature of " + feature.locationId() + " is missing");
        }
    }

    private void check(String id, StoredPlay.OfLocation state) {

        check(id, state.work());
        Set<String> names = new HashSet<>();
        for (StoredPlay.OfFeature feature : state.features()) {
            Axes axes = feature.axes();
            require(
                    names.add("id " + feature.id()) && (feature.handle().isEmpty() || names.add(feature.handle())),
                    "two Features in " + id + " have one id or handle");
            require(
                    feature.handle().isEmpty()
                            || (axes.discovery() != Discovery.HIDDEN
                                    && !state.knowledge().equals(Knowledge.UNKNOWN)),
                    "a Feature in " + id + " is both Hidden and noticed");
            require(
                    axes.identified() || axes.equals(Axes.untouched(axes.discovery())),
                    "a Feature in " + id + " is handled but not discovered");
            require(
                    axes.site().isEmpty() == (axes.siteState() == SiteState.NONE),
                    "a Site in " + id + " lacks its kind or its state");
            require(
                    Stream.of(feature.age(), feature.quality(), feature.strength(), feature.risk())
                            .allMatch(value -> value >= 0 && value < LAST_TICK),
                    "a number of a Feature in " + id + " is out of range");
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
