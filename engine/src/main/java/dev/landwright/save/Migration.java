package dev.landwright.save;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import dev.landwright.citadel.Citadels;
import dev.landwright.facts.FactTable;
import dev.landwright.facts.Facts;
import dev.landwright.location.Location;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.placement.Feature;
import dev.landwright.play.Opening;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.IndexedWorld;
import dev.landwright.play.moves.Playbook;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.Core;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.FeatureView;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationTruth;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Snapshot;
import dev.landwright.play.state.Work;
import dev.landwright.wording.IdChanges;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Carries a world and its play over to a pack that may have been edited since. Declared renames apply. Whatever the
 * pack no longer defines is kept as it is, does nothing and is reported, so that it comes back with its definition.
 */
public final class Migration {
    /** {@code notes} say what was renamed and what the pack lacks, in sentences for the user. */
    public record Result(GameState game, ObjectNode citadel, List<String> notes) {}

    private final Playbook book;
    private final Supplier<? extends Citadels> citadels;
    private final PlayCatalog play;
    private final PlayCatalog.Renames renames;
    private final IdChanges changes = new IdChanges("play.renames");
    private final List<String> notes = new ArrayList<>();
    private final UnaryOperator<String> template;
    private final UnaryOperator<String> fact;
    private final UnaryOperator<String> slot;

    /** {@code citadels} is asked only if the pack has some. */
    public Migration(Playbook book, Supplier<? extends Citadels> citadels) {
        this.citadels = citadels;
        this.book = book;
        play = book.play();
        renames = play.renames();
        Catalog catalog = book.catalog();
        template = changes.of("template", catalog.features(), renames.features());
        fact = changes.of("fact", catalog.facts(), renames.facts());
        StoryProfile.Start start = catalog.story().start();
        slot = changes.of("slot", start == null ? Map.of() : start.reserves(), renames.slots());
    }

    public Result begin(World world, Opening opening) {
        return resultOf(GameState.begin(indexed(world), opening), JsonNodeFactory.instance.objectNode());
    }

    /** {@code playedUnder} is the pack that the state comes from. */
    public Result resume(PackStamp playedUnder, World world, StoredPlay old) {
        PackStamp now = PackStamp.of(book.pack());
        if (!playedUnder.id().equals(now.id())) {
            notes.add("This game was played under the pack \"" + playedUnder.id() + "\", and goes on under \""
                    + now.id() + "\".");
        } else if (!playedUnder.equals(now)) {
            notes.add("The pack has changed since this game was last played.");
        }
        StoredPlay.OfCore core = old.core();
        Snapshot renamed = new Snapshot(
                old.tick(),
                Maps.transformValues(old.locations(), this::truth),
                keyed(old.actor().holdings(), changes.of("holding", play.holdings(), renames.holdings()), Double::sum),
                core == null ? null : new Core(core.locationId(), core.tick()),
                Maps.transformValues(old.locations(), this::view),
                new Actor(old.actor().locationId(), old.actor().cameFromId()));
        return resultOf(GameState.resume(indexed(world), renamed), citadel(old.citadel()));
    }

    private Result resultOf(GameState game, ObjectNode citadel) {
        notes.addAll(changes.notes());
        game.impossibleStep()
                .ifPresent(step -> notes.add("This game cannot be won under this pack: no Feature in the slot \""
                        + step.slot() + "\" offers " + step.activity() + ", which the founding needs."));
        return new Result(game, citadel, List.copyOf(notes));
    }

    private ObjectNode citadel(ObjectNode old) {
        if (old.isEmpty()) {
            return old;
        }
        if (book.catalog().citadel() == null) {
            notes.add("The pack has no citadels. This game's is kept, and does nothing.");
            return old;
        }
        notes.addAll(citadels.get().notes(old));
        return citadels.get().open(old).document();
    }

    private Feature.Origin origin(Feature.Origin old) {
        return old.anchorId().isEmpty()
                ? new Feature.Origin(old.step(), slot.apply(old.reservation()), "", old.score())
                : old;
    }

    private IndexedWorld indexed(World old) {
        List<Feature> features = old.features().stream()
                .map(each -> new Feature(
                        each.id(),
                        template.apply(each.templateId()),
                        each.locationId(),
                        each.family(),
                        each.point(),
                        each.reasonTags(),
                        each.strength(),
                        each.quality(),
                        each.risk(),
                        each.discovery(),
                        origin(each.origin())))
                .toList();
        return new IndexedWorld(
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
                        old.notes(),
                        old.rivers(),
                        old.roads()));
    }

    private List<Location> withRenamedFacts(List<Location> locations) {
        List<String> stored = locations.isEmpty()
                ? List.of()
                : locations.get(0).facts().table().names();
        Map<String, String> oldNames = new HashMap<>();
        stored.forEach(name -> oldNames.merge(
                fact.apply(name),
                name,
                (first, second) -> stored.contains(fact.apply(name)) ? fact.apply(name) : first));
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
                        each.suppliedFacts().stream().map(fact).sorted().toList()))
                .toList();
    }

    private LocationTruth truth(StoredPlay.OfLocation old) {
        Hold hold = old.hold();
        String designation = changes.of("designation", play.designations(), renames.designations())
                .apply(hold.designation());
        return new LocationTruth(
                new Hold(hold.claimed(), hold.outpost(), designation),
                keyed(old.shifts(), fact, Double::sum),
                old.features().stream().map(this::truth).toList());
    }

    private FeatureTruth truth(StoredPlay.OfFeature old) {
        Axes axes = old.axes();
        return new FeatureTruth(
                old.id(),
                template.apply(old.templateId()),
                slot.apply(old.slot()),
                old.strength(),
                old.quality(),
                old.risk(),
                axes.handling(),
                changes.of("Site", play.sites(), renames.sites()).apply(axes.site()),
                axes.siteState(),
                old.age());
    }

    private LocationView view(StoredPlay.OfLocation old) {
        return new LocationView(
                changes.of("step of knowledge", play.knowledge().ladder(), renames.knowledge())
                        .apply(old.knowledge()),
                old.lastVisitedTick(),
                old.revealed().stream().map(fact).toList(),
                work(old.work()),
                old.features().stream()
                        .collect(Collectors.toMap(
                                StoredPlay.OfFeature::id,
                                each -> new FeatureView(each.axes().discovery(), each.handle(), work(each.work())))));
    }

    private Work work(Work old) {
        UnaryOperator<String> activity = changes.of("activity", play.activities(), renames.activities());
        return new Work(keyed(old.progress(), activity, Math::max), keyed(old.doneAt(), activity, Math::max));
    }

    private static <V> Map<String, V> keyed(Map<String, V> old, UnaryOperator<String> rename, BinaryOperator<V> join) {
        Map<String, V> renamed = new TreeMap<>();
        old.forEach((id, value) -> renamed.merge(rename.apply(id), value, join));
        return renamed;
    }
}
