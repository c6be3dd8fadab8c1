package dev.landwright.validation.checks;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Location;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Budgets;
import dev.landwright.placement.select.Conflicts;
import dev.landwright.placement.select.FeatureData;
import dev.landwright.placement.select.Gates;
import dev.landwright.placement.select.Pins;
import dev.landwright.placement.select.Preferences;
import dev.landwright.placement.select.Rolls;
import dev.landwright.placement.select.Room;
import dev.landwright.placement.story.ChangedLand;
import dev.landwright.placement.story.LandChanges;
import dev.landwright.placement.story.Shares;
import dev.landwright.rules.Phase;
import dev.landwright.rules.RuleBook;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.validation.Invariant;
import dev.landwright.validation.Violation;
import dev.landwright.wording.Words;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Checks every {@link Invariant}. Thread-safe. */
public record Validator(
        LoadedPack pack,
        Catalog catalog,
        RuleBook rules,
        Noise noise,
        Labeller labeller,
        Conflicts conflicts,
        Preferences preferences) {
    @Inject
    public Validator {}

    /**
     * Empty if the world is sound. Given its terrain, this also holds the Locations to that. A world that another version
     * of the pack made is not held to this version's list of facts, formulas, labels, gates, counts, spacing, conflicts,
     * synergies, spans, clues, effects or capacity bands.
     */
    public List<Violation> validate(World world, Optional<Terrain> terrain) {
        Violations violations = new Violations();
        boolean retuned = world.pack().isOtherVersionOf(PackStamp.of(pack));
        new ReferenceChecks(world, catalog, retuned, violations).run();
        if (!violations.isEmpty()) {
            return violations.list();
        }
        Topology topology = Shares.topologyOf(world.locations(), world.starts());
        new GeometryChecks(world, topology, violations).run();
        TileChecks.run(world, violations);
        if (violations.isEmpty()) {
            terrain.ifPresent(source -> new TerrainChecks(world, source, catalog.scale(), violations).run());
        }
        new LineChecks(world, topology, violations).run();
        new HierarchyChecks(world, catalog, topology, violations).run();
        List<FactDefinition> facts = List.copyOf(new TreeMap<>(catalog.facts()).values());
        List<Facts> values = factsOf(world.locations(), retuned, world.seed(), topology);
        new LocationChecks(world, facts, values, topology, violations).run();

        new ControlPathChecks(world, catalog, topology, values, violations).run();

        List<Place> today = labeller.label(topology, values);
        List<Location> undone = ChangedLand.undone(world.locations());
        List<Place> places = undone.equals(world.locations())
                ? today
                : labeller.label(topology, factsOf(undone, retuned, world.seed(), topology));
        List<Location> judged = Streams.zip(undone.stream(), places.stream(), Validator::labelled)
                .toList();
        Noise rolled = Rolls.of(noise, world.byHand(), catalog, topology);
        FactDerivation derivation = FactDerivation.resume(catalog, rolled, world.seed(), judged, topology);
        Pins pins = Pins.of(world.byHand(), world.features(), world.zones(), catalog);
        Board board = Board.of(world.features(), catalog, topology, pins)
                .using(new FeatureData(catalog, derivation::evaluate)::of);
        new HandChecks(world, board, violations).run();
        if (!retuned) {
            checkLabels(world, today, violations);
            checkData(world, today, board, violations);
            new FormulaChecks(judged, catalog, derivation, violations).run();
            Gates gates = new Gates(catalog, rules.of(Phase.GATES), topology, places, gated(world, topology));
            Budgets budgets = new Budgets(
                    catalog, topology, gates, roomBeforeTheQueue(board, derivation)::capacity, rolled, world.seed());
            new FeatureChecks(
                            catalog,
                            new Board(topology, pins).using(board::dataOf),
                            places,
                            gates,
                            conflicts,
                            preferences,
                            budgets,
                            violations)
                    .run(world, board.all());
            checkLand(
                    world,
                    new LandChanges(catalog, board, derivation, places).apply(rolled, world.seed(), labeller),
                    violations);
        }
        new StoryChecks(world, catalog, board, places, retuned, violations).run(rules.of(Phase.START), derivation);
        new StartChecks(world, catalog, board, retuned, violations).run(derivation);
        return violations.list();
    }

    /** Another version's Locations may lack facts that this one has. */
    private List<Facts> factsOf(List<Location> locations, boolean retuned, long seed, Topology topology) {
        return retuned
                ? FactDerivation.resume(catalog, noise, seed, locations, topology)
                        .facts()
                : Lists.transform(locations, Location::facts);
    }

    private static Location labelled(Location location, Place place) {
        return new Location(
                location.cell(),
                location.facts(),
                place.classes(),
                place.tags(),
                location.capacity(),
                location.suppliedFacts());
    }

    /** What draws saw: parts and clues have raised some capacities since. */
    private Room roomBeforeTheQueue(Board board, FactDerivation facts) {
        Board story = new Board(board.topology(), board.pins());
        board.aheadOfTheQueue().forEach(story::add);
        return new Room(catalog.placement(), facts.evaluate(catalog.placement().capacityScore()), story);
    }

    private static void checkLand(World world, ChangedLand expected, Violations violations) {
        for (int index = 0; index < expected.after().size(); index++) {
            Location location = world.locations().get(index);
            Facts facts = expected.after().get(index).facts();
            if (!facts.equals(location.facts())) {
                List<String> differing = facts.table().names().stream()
                        .filter(fact -> facts.get(fact) != location.fact(fact))
                        .toList();
                violations.add(
                        Invariant.EFFECTS,
                        "At " + location.id() + ", these are not what the effects of Features leave: "
                                + Words.firstFew(differing, 3) + ".");
            }
        }
    }

    private List<Integer> gated(World world, Topology topology) {
        if (Budgets.readsGates(catalog)) {
            return IntStream.range(0, topology.size()).boxed().toList();
        }
        return world.features().stream()
                .map(feature -> topology.indexOf(feature.locationId()))
                .distinct()
                .toList();
    }

    /** A kept Feature has the values of the roll that it comes from. */
    private void checkData(World world, List<Place> places, Board board, Violations violations) {
        Streams.forEachPair(
                world.locations().stream(),
                places.stream(),
                (location, place) -> checkData(location.id(), location.data(), place.data(), violations));
        world.features().stream()
                .filter(feature -> board.pins().kept(feature.id()).isEmpty())
                .forEach(feature -> checkData(
                        feature.id(),
                        feature.data(),
                        board.dataOf(
                                catalog.template(feature.templateId()),
                                board.topology().indexOf(feature.locationId())),
                        violations));
    }

    private static void checkData(
            String owner, Map<String, Object> stored, Map<String, Object> expected, Violations violations) {
        if (!stored.equals(expected)) {
            violations.add(
                    Invariant.DATA, owner + " has the data " + stored + ", but the pack gives " + expected + ".");
        }
    }

    private static void checkLabels(World world, List<Place> places, Violations violations) {
        for (int index = 0; index < places.size(); index++) {
            Location location = world.locations().get(index);
            Place place = places.get(index);
            if (!location.classes().equals(place.classes())) {
                violations.add(
                        Invariant.LABELS,
                        location.id() + " has the classes " + location.classes() + ", but the rules give "
                                + place.classes() + ".");
            }
            if (!location.tags().equals(place.tags())) {
                violations.add(
                        Invariant.LABELS,
                        location.id() + " has the tags " + location.tags() + ", but the rules give " + place.tags()
                                + ".");
            }
        }
    }
}
