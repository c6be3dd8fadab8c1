package dev.landwright.location.derive;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.landwright.expression.Formula;
import dev.landwright.expression.MathFunction;
import dev.landwright.expression.Reach;
import dev.landwright.facts.FactTable;
import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FactOrder;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.source.Problems;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Facts made ready to derive on one map: compiled, and each after those that it reads. */
final class FactPlan {
    /** {@code index} and {@code reads} are places in the table. */
    record Planned(
            FactDefinition fact,
            int index,
            @Nullable ToDoubleFunction<Formula.Subject> formula,
            List<Integer> reads,
            List<Reach> reaches,
            boolean readsLabels,
            double least,
            double most) {
        /** As the fact would, which works its range out each time. */
        double clamp(double value) {
            return MathFunction.clamp(value, least, most);
        }

        double @Nullable [] measureIn(Map<String, double[]> measures) {
            String measure = fact.measure();
            return measure == null ? null : measures.get(measure);
        }
    }

    private record Compiled(FactTable table, List<Planned> steps) {}

    /** By the identity of the definitions. A suite plans the same facts for hundreds of small maps. */
    private static final LoadingCache<Map<String, FactDefinition>, Compiled> COMPILED =
            CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(FactPlan::compile));

    final FactTable table;
    final Topology topology;
    final List<Planned> steps;
    private final Map<String, Parts> parts = new ConcurrentHashMap<>();
    private final Noise noise;
    private final long seed;

    FactPlan(Map<String, FactDefinition> facts, Noise noise, long seed, Topology topology) {
        this.noise = noise;
        this.seed = seed;
        this.topology = topology;
        Compiled compiled = COMPILED.getUnchecked(facts);
        table = compiled.table();
        steps = compiled.steps();
    }

    private static Compiled compile(Map<String, FactDefinition> facts) {
        FactTable table = new FactTable(facts.keySet());
        List<Planned> steps = new ArrayList<>();
        for (FactDefinition fact : FactOrder.of(facts, new Problems())) {
            Formula formula = fact.formula();
            steps.add(new Planned(
                    fact,
                    table.indexOf(fact.id()),
                    formula == null ? null : formula.compile(table::indexOf),
                    fact.reads().stream().map(table::indexOf).toList(),
                    formula == null ? List.of() : formula.reaches(),
                    fact.readsLabels(),
                    fact.min(),
                    fact.max()));
        }
        return new Compiled(table, List.copyOf(steps));
    }

    FactPlan on(Topology other) {
        return new FactPlan(
                Maps.uniqueIndex(Lists.transform(steps, Planned::fact), FactDefinition::id), noise, seed, other);
    }

    boolean readsLabels() {
        return steps.stream().anyMatch(Planned::readsLabels);
    }

    /** {@code per} is the scope whose parts share it, or empty. */
    double noise(String purpose, String per, int cell) {
        return noise.unit(
                seed,
                purpose,
                per.isEmpty() ? topology.cell(cell).id() : parts(per).key(partOf(per, cell)),
                "");
    }

    int partOf(String scope, int cell) {
        return parts(scope).holding(cell).get(0);
    }

    private Parts parts(String scope) {
        return parts.computeIfAbsent(
                scope, name -> new Parts(topology, Scope.valueOf(name.toUpperCase(Locale.ROOT)), 0));
    }

    /** The cells that one sees, which are also those that see it. */
    List<Integer> members(Reach reach, int cell) {
        if (!reach.per().isEmpty()) {
            return parts(reach.per()).members(partOf(reach.per(), cell));
        }
        return reach.withItself()
                ? Lists.transform(topology.within(cell, reach.hops()), Topology.Hop::index)
                : Ints.asList(topology.neighbours(cell));
    }

    /** Gives the cells where a step looks at one of these from afar, some of them more than once. */
    void forOnlookers(Planned step, int[] cells, IntConsumer onlooker) {
        for (Reach reach : step.reaches()) {
            Set<Integer> partsDone = new HashSet<>();
            for (int cell : cells) {
                if (reach.per().isEmpty() || partsDone.add(partOf(reach.per(), cell))) {
                    members(reach, cell).forEach(onlooker::accept);
                }
            }
        }
    }

    boolean appliesAt(Planned step, int cell) {
        return step.fact().on().includes(topology.cell(cell).kind());
    }
}
