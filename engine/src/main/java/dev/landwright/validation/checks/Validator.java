package dev.landwright.validation.checks;

import com.google.common.collect.Lists;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Location;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Budgets;
import dev.landwright.placement.select.Conflicts;
import dev.landwright.placement.select.Gates;
import dev.landwright.placement.select.Preferences;
import dev.landwright.rules.Phase;
import dev.landwright.rules.RuleBook;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.validation.Invariant;
import dev.landwright.validation.Violation;
import dev.landwright.world.World;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Checks every {@link Invariant}. Thread-safe. */
public record Validator(
        Catalog catalog, RuleBook rules, Noise noise, Labeller labeller, Conflicts conflicts, Preferences preferences) {
    @Inject
    public Validator {}

    /**
     * Empty if the world is sound. Given its terrain, this also holds the Locations to that. A world that another version
     * of the pack made is not held to this version's list of facts, formulas, labels, gates, counts, spacing, conflicts,
     * synergies or capacity bands.
     */
    public List<Violation> validate(World world, Optional<Terrain> terrain) {
        Violations violations = new Violations();
        boolean retuned = world.pack()
                .isOtherVersionOf(catalog.pack().id(), catalog.pack().version());
        new ReferenceChecks(world, catalog, retuned, violations).run();
        if (!violations.isEmpty()) {
            return violations.list();
        }
        Topology topology = Topology.of(world.locations());
        new GeometryChecks(world, topology, violations).run();
        if (violations.isEmpty()) {
            terrain.ifPresent(source -> new TerrainChecks(world, source, catalog.scale(), violations).run());
        }
        new LineChecks(world, topology, violations).run();
        new HierarchyChecks(world, catalog, topology, violations).run();
        List<FactDefinition> facts = List.copyOf(new TreeMap<>(catalog.facts()).values());
        FactDerivation derivation = FactDerivation.resume(catalog, noise, world.seed(), world.locations(), topology);
        List<Facts> values = retuned ? derivation.facts() : Lists.transform(world.locations(), Location::facts);
        new LocationChecks(world, facts, values, topology, violations).run();

        new ControlPathChecks(world, catalog, topology, values, violations).run();

        List<Place> places = labeller.label(topology, values);
        Board board = Board.of(world.features(), catalog, topology);
        if (!retuned) {
            checkLabels(world, places, violations);
            Gates gates = new Gates(catalog, rules.of(Phase.GATES), topology, places, gated(world, topology));
            Budgets budgets = new Budgets(
                    catalog,
                    topology,
                    gates,
                    index -> world.locations().get(index).capacity(),
                    noise,
                    world.seed());
            new FeatureChecks(catalog, new Board(topology), places, gates, conflicts, preferences, budgets, violations)
                    .run(world, board.all());
        }
        new StoryChecks(world, catalog, board, places, retuned, violations).run(rules.of(Phase.START), derivation);
        return violations.list();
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
