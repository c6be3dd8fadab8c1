package dev.landwright.bench;

import static java.util.Objects.requireNonNull;

import dev.landwright.engine.Engine;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.derive.LocationRules;
import dev.landwright.location.graph.Topology;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleSet;
import dev.landwright.world.World;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.List;

/** The class and gate rules over one world's Locations, as Drools runs them and as plain Java does. */
final class Conditions {
    private final List<Place> places;
    private final LocationRules runner;
    private final List<RuleSet> sets;
    private final IdentityHashMap<Rule, Integer> numbers = new IdentityHashMap<>();
    private final Baseline baseline;

    Conditions(Engine landwright, World world) {
        places = landwright.replay(world).places();
        runner = new LocationRules(Topology.of(world.locations()), places::get);
        sets = List.of(landwright.rules().of(Phase.CLASSES), landwright.rules().of(Phase.GATES));
        List<Rule> rules = sets.stream().flatMap(set -> set.rules().stream()).toList();
        rules.forEach(rule -> numbers.put(rule, numbers.size()));
        try {
            baseline = PlainJava.compile(rules, places.get(0).facts().table());
        } catch (IOException | ReflectiveOperationException failure) {
            throw new IllegalStateException("Cannot make the baseline.", failure);
        }
    }

    /** For each Location, whether each rule matches. */
    boolean[][] byDrools() {
        boolean[][] matched = new boolean[places.size()][numbers.size()];
        for (RuleSet set : sets) {
            runner.run(
                    set, (index, conclusion) -> matched[index][requireNonNull(numbers.get(conclusion.rule()))] = true);
        }
        return matched;
    }

    boolean[][] byPlainJava() {
        boolean[][] matched = new boolean[places.size()][numbers.size()];
        for (int index = 0; index < matched.length; index++) {
            baseline.match(places.get(index), matched[index]);
        }
        return matched;
    }
}
