package dev.landwright.save;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.landwright.facts.FactTable;
import dev.landwright.facts.Facts;
import dev.landwright.location.Location;
import dev.landwright.pack.play.Axes;
import dev.landwright.pack.play.PlayCatalog;
import dev.landwright.placement.Feature;
import dev.landwright.play.Actor;
import dev.landwright.play.FeatureState;
import dev.landwright.play.Land;
import dev.landwright.play.LocationState;
import dev.landwright.play.Opening;
import dev.landwright.play.Playbook;
import dev.landwright.play.Playthrough;
import dev.landwright.play.Snapshot;
import dev.landwright.play.Work;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/**
 * Carries a world and its play over to a pack that may have been edited since. Declared renames apply. Whatever the
 * pack no longer defines is kept as it is, does nothing and is reported, so that it comes back with its definition.
 */
public final class Migration {
    /** {@code notes} say what was renamed and what the pack lacks, in sentences for the user. */
    public record Result(Playthrough game, List<String> notes) {}

    private final Playbook book;
    private final PlayCatalog play;
    private final SortedSet<String> notes = new TreeSet<>();

    public Migration(Playbook book) {
        this.book = book;
        play = book.play();
    }

    public Result begin(World world, Opening opening) {
        Playthrough game = Playthrough.begin(land(world), opening);
        return new Result(game, List.copyOf(notes));
    }

    /** {@code playedUnder} is the pack that the snapshot comes from. */
    public Result resume(PackStamp playedUnder, World world, Snapshot snapshot) {
        PackStamp now = PackStamp.of(book.pack());
        if (!playedUnder.id().equals(now.id())) {
            notes.add("This game was played under the pack \"" + playedUnder.id() + "\", and goes on under \""
                    + now.id() + "\".");
        } else if (!playedUnder.equals(now)) {
            notes.add("The pack has changed since this game was last played.");
        }
        Actor actor = snapshot.actor();
        Snapshot renamed = new Snapshot(
                snapshot.tick(),
                new Actor(actor.locationId(), actor.cameFromId(), keyed(actor.holdings(), this::holding, Double::sum)),
                snapshot.core(),
                Maps.transformValues(snapshot.locations(), this::location));
        Playthrough game = Playthrough.resume(land(world), renamed);
        return new Result(game, List.copyOf(notes));
    }

    private Land land(World old) {
        List<Feature> features = old.features().stream()
                .map(each -> new Feature(
                        each.id(),
                        template(each.templateId()),
                        each.locationId(),
                        each.family(),
                        each.point(),
                        each.reasonTags(),
                        each.strength(),
                        each.quality(),
                        each.risk(),
                        each.discovery(),
                        each.origin()))
                .toList();
        return new Land(
                book,
                new World(
                        old.seed(),
                        old.pack(),
                        old.terrain(),
                        old.widthMetres(),
                        old.heightMetres(),
                        withRenamedFacts(old.locations()),
                        old.provinces(),
                        old.areas(),
                        old.regions(),
                        old.zones(),
                        features,
                        old.startLocationId(),
                        old.shortfalls(),
                        old.notes()));
    }

    private List<Location> withRenamedFacts(List<Location> locations) {
        List<String> stored = locations.isEmpty()
                ? List.of()
                : locations.get(0).facts().table().names();
        Map<String, String> oldNames = new HashMap<>();
        stored.forEach(name ->
                oldNames.merge(fact(name), name, (first, second) -> stored.contains(fact(name)) ? fact(name) : first));
        if (oldNames.keySet().containsAll(stored)) {
            return locations;
        }
        FactTable table = new FactTable(oldNames.keySet());
        return locations.stream()
                .map(each -> new Location(
                        each.cell(),
                        Facts.of(table, name -> each.fact(requireNonNull(oldNames.get(name)))),
                        each.classes(),
                        each.tags(),
                        each.capacity(),
                        each.suppliedFacts().stream().map(this::fact).sorted().toList()))
                .toList();
    }

    private LocationState location(LocationState old) {
        LocationState.Hold hold = old.hold();
        return new LocationState(
                old.knowledge(),
                old.lastVisitedTick(),
                new LocationState.Hold(
                        hold.claimed(),
                        hold.outpost(),
                        current(
                                "designation",
                                hold.designation(),
                                play.designations(),
                                play.renames().designations())),
                old.revealed().stream().map(this::fact).toList(),
                keyed(old.shifts(), this::fact, Double::sum),
                work(old.work()),
                old.features().stream().map(this::feature).toList());
    }

    private FeatureState feature(FeatureState old) {
        Axes axes = old.axes();
        return new FeatureState(
                old.id(),
                template(old.templateId()),
                old.slot(),
                old.strength(),
                old.quality(),
                old.risk(),
                new Axes(
                        axes.discovery(),
                        axes.handling(),
                        current(
                                "Site",
                                axes.site(),
                                play.sites(),
                                play.renames().sites()),
                        axes.siteState()),
                old.handle(),
                old.age(),
                work(old.work()));
    }

    private Work work(Work old) {
        UnaryOperator<String> activity =
                id -> current("activity", id, play.activities(), play.renames().activities());
        return new Work(keyed(old.progress(), activity, Math::max), keyed(old.doneAt(), activity, Math::max));
    }

    private String template(String id) {
        return current("template", id, book.catalog().features(), play.renames().features());
    }

    private String fact(String id) {
        return current("fact", id, book.catalog().facts(), play.renames().facts());
    }

    private String holding(String id) {
        return current("holding", id, play.holdings(), play.renames().holdings());
    }

    /** An id that the pack defines is never renamed, so that a save can be opened any number of times. */
    private String current(String noun, String id, Map<String, ?> defined, Map<String, String> renames) {
        if (id.isEmpty() || defined.containsKey(id)) {
            return id;
        }
        String renamed = renames.get(id);
        notes.add(
                renamed == null
                        ? "The pack has no " + noun + " \"" + id
                                + "\". What this game has of it is kept, and does nothing. If it has a new id, list that under play.renames."
                        : "The " + noun + " \"" + id + "\" is now \"" + renamed + "\".");
        return renamed == null ? id : renamed;
    }

    private static <V> Map<String, V> keyed(Map<String, V> old, UnaryOperator<String> rename, BinaryOperator<V> join) {
        Map<String, V> renamed = new TreeMap<>();
        old.forEach((id, value) -> renamed.merge(rename.apply(id), value, join));
        return renamed;
    }
}
