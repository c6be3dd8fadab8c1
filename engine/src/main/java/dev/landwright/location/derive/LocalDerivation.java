package dev.landwright.location.derive;

import static java.util.Objects.requireNonNullElseGet;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Maps;
import com.google.common.collect.Table;
import com.google.common.primitives.Ints;
import dev.landwright.expression.Formula;
import dev.landwright.expression.LabelTest;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Numbered;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Location;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.wording.Numbers;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Follows a change in a few Locations through the formulas, at a cost that grows only with the scopes that read it. A fact is its
 * generated value, plus its shift, plus whatever its formula has gained since generation. So the result depends on the
 * shifts alone, never on their order, and a value that was stated by hand stands until something moves it. A
 * Location's coverages keep their sum, whatever moves them. Thread-safe.
 */
public final class LocalDerivation {
    /** What has been added to one fact of one cell. */
    @FunctionalInterface
    public interface Shifts {
        double of(int cell, String fact);
    }

    private final FactPlan plan;
    private final List<Location> generated;
    private final Labeller labeller;
    private final Surroundings asGenerated;
    private final List<FactPlan.Planned> coverages;
    /** The coverages and all that follows from one, by their places in the table and in the order of the plan. */
    private final Map<Integer, FactPlan.Planned> fromCoverages = new LinkedHashMap<>();

    /** The Locations have exactly the catalog's facts, and the classes and tags that those read. */
    public LocalDerivation(
            Catalog catalog, Labeller labeller, Noise noise, long seed, Topology topology, List<Location> generated) {
        plan = new FactPlan(catalog.facts(), noise, seed, topology);
        this.generated = generated;
        this.labeller = labeller;
        asGenerated = new Surroundings(
                plan, cell -> generated.get(cell).facts()::get, cell -> Labeller.placeOf(generated.get(cell)));
        coverages = plan.steps.stream().filter(step -> step.fact().coverage()).toList();
        for (FactPlan.Planned step : plan.steps) {
            if (step.fact().coverage() || step.reads().stream().anyMatch(fromCoverages::containsKey)) {
                fromCoverages.put(step.index(), step);
            }
        }
    }

    /**
     * What must be added to a cell's coverages besides, by fact, for them to keep their sum through a change. Adding that
     * to the shifts lets the next change begin from what is seen. Empty if the change moves no coverage.
     *
     * @param change what is being added to facts, all at once
     */
    public Map<String, Double> offsets(int cell, Facts before, Map<String, Double> change) {
        Predicate<FactDefinition> named = fact -> change.containsKey(fact.id());
        ToDoubleFunction<FactDefinition> wanted =
                fact -> fact.clamp(before.get(fact.id()) + change.getOrDefault(fact.id(), 0.0));
        List<FactDefinition> own = coveragesAt(cell);
        Map<String, Double> offsets = new TreeMap<>();
        if (own.stream().anyMatch(named)) {
            offsets.putAll(new Coverages(own, generated.get(cell).facts(), wanted).balanced(named));
            own.forEach(fact -> offsets.merge(fact.id(), -wanted.applyAsDouble(fact), Double::sum));
        }
        return offsets;
    }

    /**
     * Returns the facts of each cell where any changed.
     *
     * @param labels the classes and tags that go with {@code current}
     * @param moved by fact, the cells whose shift differs from the one that {@code current} was derived with
     */
    public Map<Integer, Facts> follow(
            IntFunction<Facts> current, IntFunction<Place> labels, Shifts shifts, Map<String, Set<Integer>> moved) {
        Map<Integer, Facts> changed = new TreeMap<>();
        Map<Integer, Place> relabelled = new HashMap<>();
        IntFunction<Facts> factsNow = cell -> requireNonNullElseGet(changed.get(cell), () -> current.apply(cell));
        IntFunction<Place> labelsNow = cell -> requireNonNullElseGet(relabelled.get(cell), () -> labels.apply(cell));
        // As at generation, each turn settles a stage of the facts that read classes and tags.
        Map<String, Set<Integer>> stale = moved;
        for (int stage = 0; stage <= LabelTest.MOST_STAGES && !stale.isEmpty(); stage++) {
            Map<Integer, Facts> turn = turn(new Pass(factsNow, labelsNow, shifts, stale));
            Set<Integer> telling = plan.readsLabels()
                    ? Set.copyOf(Maps.filterEntries(
                                    turn, cell -> labeller.tellsApart(cell.getValue(), factsNow.apply(cell.getKey())))
                            .keySet())
                    : Set.of();
            changed.putAll(turn);
            Map<Integer, Place> others = new HashMap<>(labelsNear(telling, factsNow));
            others.entrySet().removeIf(cell -> cell.getValue().hasLabelsOf(labelsNow.apply(cell.getKey())));
            relabelled.putAll(others);
            stale = readersOfLabels(others.keySet());
        }
        return changed;
    }

    private Map<Integer, Place> labelsNear(Set<Integer> cells, IntFunction<Facts> facts) {
        if (cells.isEmpty()) {
            return Map.of();
        }
        int reach = labeller.reach();
        Set<Integer> near = new HashSet<>();
        cells.forEach(cell -> plan.topology.within(cell, reach).forEach(hop -> near.add(hop.index())));
        return labeller.labelSome(plan.topology, facts, near);
    }

    /** By fact, the cells where it reads the labels of these. */
    private Map<String, Set<Integer>> readersOfLabels(Set<Integer> cells) {
        Map<String, Set<Integer>> readers = new HashMap<>();
        for (FactPlan.Planned step : cells.isEmpty() ? List.<FactPlan.Planned>of() : plan.steps) {
            if (step.readsLabels()) {
                readers.put(step.fact().id(), withOnlookers(step, cells));
            }
        }
        return readers;
    }

    private Set<Integer> withOnlookers(FactPlan.Planned step, Set<Integer> cells) {
        Set<Integer> all = new HashSet<>(cells);
        plan.forOnlookers(step, Ints.toArray(cells), all::add);
        return all;
    }

    private Map<Integer, Facts> turn(Pass pass) {
        plan.steps.stream()
                .filter(step -> !fromCoverages.containsKey(step.index()))
                .forEach(pass::derive);
        pass.deriveCoverages();
        fromCoverages.values().stream().filter(step -> !step.fact().coverage()).forEach(pass::derive);
        return new TreeMap<>(Maps.transformValues(pass.rows, row -> new Facts(plan.table, row)));
    }

    private final class Pass {
        final Map<Integer, double[]> rows = new HashMap<>();
        private final Map<Integer, Set<Integer>> changed = new HashMap<>();
        private final Map<Integer, Set<Integer>> suspect = new HashMap<>();
        private final Table<Integer, Integer, Double> unbalanced = HashBasedTable.create();
        private final Surroundings asNow;
        private final Surroundings asUnbalanced;
        private final IntFunction<Facts> current;
        private final Shifts shifts;
        private final Map<String, Set<Integer>> moved;

        Pass(IntFunction<Facts> current, IntFunction<Place> labels, Shifts shifts, Map<String, Set<Integer>> moved) {
            asNow = new Surroundings(plan, this::now, labels);
            asUnbalanced = new Surroundings(plan, cell -> fact -> unbalanced(cell, fact), labels);
            this.current = current;
            this.shifts = shifts;
            this.moved = moved;
        }

        void derive(FactPlan.Planned step) {
            for (int cell : stale(step, read -> changed.getOrDefault(read, Set.of()))) {
                write(cell, step.index(), valueOf(step, cell, asNow, shifts));
            }
        }

        /** Those that have moved away from the sum stay where they are, and the others make up for it. */
        void deriveCoverages() {
            Set<Integer> cells = new HashSet<>();
            coverages.forEach(step -> cells.addAll(suspect(step.index())));
            for (int cell : cells) {
                Facts then = generated.get(cell).facts();
                ToDoubleFunction<FactDefinition> wanted =
                        fact -> unbalanced(cell, plan.table.indexOf(fact.id())) + shifts.of(cell, fact.id());
                Coverages own = new Coverages(coveragesAt(cell), then, wanted);
                double gap = own.gap();
                own.balanced(fact -> (wanted.applyAsDouble(fact) - then.get(fact.id())) * gap < 0)
                        .forEach((fact, value) -> write(cell, plan.table.indexOf(fact), value));
            }
        }

        /** Where a fact may have changed, before the coverages are balanced. */
        private Set<Integer> suspect(int fact) {
            FactPlan.Planned step = fromCoverages.get(fact);
            if (step != null && !suspect.containsKey(fact)) {
                suspect.put(fact, stale(step, this::suspect));
            }
            return (step == null ? changed : suspect).getOrDefault(fact, Set.of());
        }

        /** By the formulas alone. One coverage may read another, and would give way twice if it saw the other's shift. */
        private double unbalanced(int cell, int fact) {
            FactPlan.Planned step = fromCoverages.get(fact);
            if (step == null || !plan.appliesAt(step, cell)) {
                return now(cell).number(fact);
            }
            Double value = unbalanced.get(cell, fact);
            if (value == null) {
                value = valueOf(step, cell, asUnbalanced, step.fact().coverage() ? (at, name) -> 0 : shifts);
                unbalanced.put(cell, fact, value);
            }
            return value;
        }

        private Set<Integer> stale(FactPlan.Planned step, IntFunction<Set<Integer>> changesOf) {
            Set<Integer> stale = new HashSet<>();
            step.reads().forEach(read -> stale.addAll(changesOf.apply(read)));
            plan.forOnlookers(step, Ints.toArray(stale), stale::add);
            stale.addAll(moved.getOrDefault(step.fact().id(), Set.of()));
            stale.removeIf(cell -> !plan.appliesAt(step, cell));
            return stale;
        }

        private Numbered now(int cell) {
            double[] row = rows.get(cell);
            return row == null ? current.apply(cell)::get : index -> row[index];
        }

        private void write(int cell, int fact, double value) {
            if (value != now(cell).number(fact)) {
                rows.computeIfAbsent(cell, key -> rowOf(current.apply(key)))[fact] = value;
                changed.computeIfAbsent(fact, key -> new HashSet<>()).add(cell);
            }
        }
    }

    private List<FactDefinition> coveragesAt(int cell) {
        return coverages.stream()
                .filter(step -> plan.appliesAt(step, cell))
                .map(FactPlan.Planned::fact)
                .toList();
    }

    /** How far its range cuts a fact off: negative at the lower end. A shift must make that up before it shows. */
    public double excess(int cell, String fact, IntFunction<Facts> current, IntFunction<Place> labels, Shifts shifts) {
        FactPlan.Planned step = plan.steps.stream()
                .filter(each -> each.fact().id().equals(fact))
                .findFirst()
                .orElseThrow();
        double value = unclamped(step, cell, new Surroundings(plan, each -> current.apply(each)::get, labels), shifts);
        return step.fact().coverage() ? 0 : value - step.fact().clamp(value);
    }

    private double valueOf(FactPlan.Planned step, int cell, Surroundings now, Shifts shifts) {
        return Numbers.stored(step.fact().clamp(unclamped(step, cell, now, shifts)));
    }

    private double unclamped(FactPlan.Planned step, int cell, Surroundings now, Shifts shifts) {
        FactDefinition fact = step.fact();
        Location location = generated.get(cell);
        double value = location.facts().get(step.index()) + shifts.of(cell, fact.id());
        ToDoubleFunction<Formula.Subject> formula = step.formula();
        if (formula != null && !location.suppliedFacts().contains(fact.id())) {

            value += Numbers.stored(fact.clamp(formula.applyAsDouble(now.at(cell))))
                    - Numbers.stored(fact.clamp(formula.applyAsDouble(asGenerated.at(cell))));
        }
        return value;
    }

    private double[] rowOf(Facts facts) {
        return IntStream.range(0, plan.table.names().size())
                .mapToDouble(facts::get)
                .toArray();
    }
}
