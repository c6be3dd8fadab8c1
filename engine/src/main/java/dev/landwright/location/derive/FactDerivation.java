package dev.landwright.location.derive;

import com.google.common.collect.Lists;
import dev.landwright.expression.Formula;
import dev.landwright.expression.LabelTest;
import dev.landwright.facts.FactTable;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Numbered;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Location;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FactOrder;
import dev.landwright.wording.Numbers;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every Location's facts, and the means to follow a change through the formulas that depend on it. Immutable: a
 * change gives a new derivation, which shares what did not change.
 */
public final class FactDerivation {
    private static final Facts NO_FACTS = new Facts(new FactTable(List.of()), new double[0]);

    private final FactPlan plan;
    private final int cells;
    // By fact, then by cell. A column is copied before it is written, and never written once an instance is returned.
    private final double[][] columns;
    private final BitSet[] pinned;
    private final BitSet[] changed;
    // Of these, only the classes and tags are read. Empty until the rules have run.
    private List<Place> labels = List.of();

    private FactDerivation(FactPlan plan) {
        this.plan = plan;
        cells = plan.topology.size();
        int count = plan.table.names().size();
        columns = new double[count][];
        pinned = new BitSet[count];
        changed = new BitSet[count];
        Arrays.fill(columns, new double[cells]);
        Arrays.setAll(pinned, fact -> new BitSet());
        Arrays.setAll(changed, fact -> new BitSet());
    }

    /** Derives every fact. One whose measure the geography lacks takes its fallback, which for a layer must be stated. */
    public static FactDerivation start(
            Catalog catalog, Noise noise, long seed, Geography geography, Topology topology) {
        LayerFacts.check(catalog.facts().values(), geography);
        return start(catalog.facts(), noise, seed, geography.measures(), geography.suppliedFacts(), topology);
    }

    public static FactDerivation start(
            Map<String, FactDefinition> facts,
            Noise noise,
            long seed,
            Map<String, double[]> measures,
            Map<String, double[]> suppliedFacts,
            Topology topology) {
        FactDerivation derivation = new FactDerivation(new FactPlan(facts, noise, seed, topology));
        for (FactPlan.Planned step : derivation.plan.steps) {
            double[] supplied = suppliedFacts.get(step.fact().id());
            for (int cell = 0; supplied != null && cell < supplied.length; cell++) {
                if (!Double.isNaN(supplied[cell])) {
                    derivation.pinned[step.index()].set(cell);
                    derivation.write(step, cell, supplied[cell]);
                }
            }
        }
        return derivation.derive(measures, step -> true);
    }

    /**
     * Takes up a stored world's facts as they stand, with those pinned that were supplied or that Features changed. A fact that the catalog has gained
     * since is derived.
     */
    public static FactDerivation resume(
            Catalog catalog, Noise noise, long seed, List<Location> locations, Topology topology) {
        return resume(new FactPlan(catalog.facts(), noise, seed, topology), locations);
    }

    private static FactDerivation resume(FactPlan plan, List<Location> locations) {
        FactDerivation derivation = new FactDerivation(plan);
        derivation.labels = Lists.transform(locations, Labeller::placeOf);
        Set<String> gained = new HashSet<>();
        for (FactPlan.Planned step : plan.steps) {
            String name = step.fact().id();
            double[] column = new double[derivation.cells];
            for (int cell = 0; cell < column.length; cell++) {
                Location location = locations.get(cell);
                if (location.facts().table().has(name)) {
                    column[cell] = location.fact(name);
                    derivation.pinned[step.index()].set(
                            cell,
                            location.suppliedFacts().contains(name)
                                    || location.factsBefore().containsKey(name));
                } else {
                    gained.add(name);
                }
            }
            derivation.columns[step.index()] = column;
        }
        return derivation.derive(Map.of(), step -> gained.contains(step.fact().id()));
    }

    /** Works every formula out again, and brings measured facts within their ranges, as for a world that another pack made. */
    public FactDerivation byItsOwnFormulas() {
        FactDerivation next = copy();
        for (FactPlan.Planned step : plan.steps) {
            for (int cell = 0; cell < cells; cell++) {
                boolean stands = pinned[step.index()].get(cell) || plan.appliesAt(step, cell);
                next.write(step, cell, stands ? columns[step.index()][cell] : 0);
            }
        }
        return next.derive(Map.of(), step -> step.formula() != null);
    }

    /** Takes further measures, one value for each cell, and derives again only what depends on them. */
    public FactDerivation with(Map<String, double[]> moreMeasures) {
        return copy().derive(moreMeasures, step -> step.measureIn(moreMeasures) != null);
    }

    /** Derives again what follows from the shares, for the same cells divided in another way. */
    public FactDerivation withSharesOf(Topology divided) {
        return copy(plan.on(divided)).derive(Map.of(), step -> step.fact().readsShares());
    }

    /**
     * Has the rules run, and derives the facts that read classes and tags, and so on until nothing changes. A pack has no
     * circle among these, so each turn settles a stage for good. One that reads no labels takes a single turn.
     */
    public FactDerivation labelledBy(Function<List<Facts>, List<Place>> rules) {
        FactDerivation next = this;
        int turns = 0;
        do {
            next = next.withLabels(rules.apply(next.facts()));
        } while (turns++ < LabelTest.MOST_STAGES && Stream.of(next.changed).anyMatch(where -> !where.isEmpty()));
        return next;
    }

    /** As it is before any rule has run. */
    public FactDerivation unlabelled() {
        return labels.isEmpty() ? this : withLabels(List.of());
    }

    private FactDerivation withLabels(List<Place> places) {
        FactDerivation next = copy();
        next.labels = places;
        return next.derive(Map.of(), FactPlan.Planned::readsLabels);
    }

    /** What {@link #labelledBy} has just settled, or else the places of the stored world. */
    public List<Place> places() {
        return labels;
    }

    /** In the order of the cells. Each call builds the list anew. */
    public List<Facts> facts() {
        return IntStream.range(0, cells).mapToObj(this::factsOf).toList();
    }

    public Facts factsOf(int index) {
        double[] row = new double[columns.length];
        for (int fact = 0; fact < row.length; fact++) {
            row[fact] = columns[fact][index];
        }
        return new Facts(plan.table, row);
    }

    /** The facts of a cell that no formula replaces. */
    public Stream<String> suppliedAt(int cell) {
        return plan.table.names().stream().filter(name -> pinned[plan.table.indexOf(name)].get(cell));
    }

    /** A checked formula's value at each cell. */
    public double[] evaluate(Formula formula) {
        ToDoubleFunction<Formula.Subject> compiled = formula.compile(plan.table::indexOf);
        return IntStream.range(0, cells)
                .mapToObj(surroundings()::at)
                .mapToDouble(compiled)
                .toArray();
    }

    /** A checked formula's value at each Location of a stored world. Only the facts that it needs are taken up. */
    public static double[] evaluate(
            Formula formula, Catalog catalog, Noise noise, long seed, List<Location> locations, Topology topology) {
        FactPlan plan = new FactPlan(FactOrder.neededBy(formula.names(), catalog.facts()), noise, seed, topology);
        return resume(plan, locations).evaluate(formula);
    }

    private FactDerivation copy() {
        return copy(plan);
    }

    private FactDerivation copy(FactPlan under) {
        FactDerivation copy = new FactDerivation(under);
        System.arraycopy(columns, 0, copy.columns, 0, columns.length);
        Arrays.setAll(copy.pinned, fact -> (BitSet) pinned[fact].clone());
        copy.labels = labels;
        return copy;
    }

    private FactDerivation derive(Map<String, double[]> measures, Predicate<FactPlan.Planned> everywhere) {
        Surroundings map = surroundings();
        for (FactPlan.Planned step : plan.steps) {
            BitSet stale = new BitSet();
            if (everywhere.test(step)) {
                stale.set(0, cells);
            } else {
                markReaders(step, stale);
            }
            stale.andNot(pinned[step.index()]);
            double[] measured = step.measureIn(measures);
            ToDoubleFunction<Formula.Subject> formula = step.formula();
            for (int cell = stale.nextSetBit(0); cell >= 0; cell = stale.nextSetBit(cell + 1)) {
                if (!plan.appliesAt(step, cell)) {
                    write(step, cell, 0);
                } else if (formula != null) {
                    write(step, cell, formula.applyAsDouble(map.at(cell)));
                } else {
                    double value = measured == null ? Double.NaN : measured[cell];
                    write(step, cell, Double.isNaN(value) ? step.fact().fallback() : value);
                }
            }
        }
        return this;
    }

    private void markReaders(FactPlan.Planned step, BitSet stale) {
        step.reads().forEach(read -> stale.or(changed[read]));
        if (!step.reaches().isEmpty()) {
            plan.forOnlookers(step, stale.stream().toArray(), stale::set);
        }
    }

    private void write(FactPlan.Planned step, int cell, double value) {
        int fact = step.index();
        double stored = Numbers.stored(step.clamp(value));
        if (stored != columns[fact][cell]) {
            if (changed[fact].isEmpty()) {
                columns[fact] = columns[fact].clone();
            }
            columns[fact][cell] = stored;
            changed[fact].set(cell);
        }
    }

    /** Not a lambda, because one is made for each neighbour that a formula reads, and before the optimising compiler those are dear. */
    private final class Row implements Numbered {
        private final int cell;

        Row(int cell) {
            this.cell = cell;
        }

        @Override
        public double number(int fact) {
            return columns[fact][cell];
        }
    }

    private Surroundings surroundings() {
        return new Surroundings(
                plan,
                Row::new,
                cell -> labels.isEmpty() ? Labeller.unlabelled(plan.topology.cell(cell), NO_FACTS) : labels.get(cell));
    }
}
