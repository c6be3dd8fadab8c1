package dev.landwright.location.derive;

import com.google.common.collect.Maps;
import dev.landwright.expression.Formula;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Numbered;
import dev.landwright.location.Location;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.wording.Numbers;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Follows a change in a few Locations through the formulas, at a cost that does not grow with the world. A fact is its
 * generated value, plus its shift, plus whatever its formula has gained since generation. So the result depends on the
 * shifts alone, never on their order, and a value that was stated by hand stands until something moves it. Thread-safe.
 */
public final class LocalDerivation {
    /** What has been added to one fact of one cell. */
    @FunctionalInterface
    public interface Shifts {
        double of(int cell, String fact);
    }

    private final FactPlan plan;
    private final List<Location> generated;

    /** The Locations have exactly the catalog's facts. */
    public LocalDerivation(Catalog catalog, Noise noise, long seed, Topology topology, List<Location> generated) {
        plan = new FactPlan(catalog.facts(), noise, seed, topology);
        this.generated = generated;
    }

    /**
     * Returns the facts of each cell where any changed.
     *
     * @param moved by fact, the cells whose shift differs from the one that {@code current} was derived with
     */
    public Map<Integer, Facts> follow(IntFunction<Facts> current, Shifts shifts, Map<String, Set<Integer>> moved) {
        Map<Integer, double[]> rows = new HashMap<>();
        Map<Integer, Set<Integer>> changed = new HashMap<>();
        IntFunction<Numbered> now = cell -> {
            double[] row = rows.get(cell);
            return row == null ? current.apply(cell)::get : index -> row[index];
        };
        for (FactPlan.Planned step : plan.steps) {
            for (int cell : stale(step, changed, moved)) {
                double value = valueOf(step, cell, now, shifts);
                if (value != now.apply(cell).number(step.index())) {
                    double[] row = rows.computeIfAbsent(cell, key -> rowOf(current.apply(key)));
                    row[step.index()] = value;
                    changed.computeIfAbsent(step.index(), key -> new HashSet<>())
                            .add(cell);
                }
            }
        }
        return new TreeMap<>(Maps.transformValues(rows, row -> new Facts(plan.table, row)));
    }

    private Set<Integer> stale(
            FactPlan.Planned step, Map<Integer, Set<Integer>> changed, Map<String, Set<Integer>> moved) {
        Set<Integer> stale = new HashSet<>();
        step.reads().forEach(read -> stale.addAll(changed.getOrDefault(read, Set.of())));
        if (step.looksAround()) {
            for (int cell : List.copyOf(stale)) {
                Arrays.stream(plan.topology.neighbours(cell)).forEach(stale::add);
            }
        }
        stale.addAll(moved.getOrDefault(step.fact().id(), Set.of()));
        stale.removeIf(cell -> !plan.appliesAt(step, cell));
        return stale;
    }

    private double valueOf(FactPlan.Planned step, int cell, IntFunction<Numbered> now, Shifts shifts) {
        FactDefinition fact = step.fact();
        Location location = generated.get(cell);
        double value = location.facts().get(step.index()) + shifts.of(cell, fact.id());
        ToDoubleFunction<Formula.Subject> formula = step.formula();
        if (formula != null && !location.suppliedFacts().contains(fact.id())) {
            IntFunction<Numbered> then = each -> generated.get(each).facts()::get;
            value += Numbers.stored(fact.clamp(formula.applyAsDouble(plan.subjectAt(cell, now))))
                    - Numbers.stored(fact.clamp(formula.applyAsDouble(plan.subjectAt(cell, then))));
        }
        return Numbers.stored(fact.clamp(value));
    }

    private double[] rowOf(Facts facts) {
        return IntStream.range(0, plan.table.names().size())
                .mapToDouble(facts::get)
                .toArray();
    }
}
