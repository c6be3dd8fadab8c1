package dev.landwright.location.derive;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.landwright.expression.Formula;
import dev.landwright.facts.FactTable;
import dev.landwright.facts.matched.Numbered;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FactOrder;
import dev.landwright.source.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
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
            boolean looksAround) {
        double @Nullable [] measureIn(Map<String, double[]> measures) {
            String measure = fact.measure();
            return measure == null ? null : measures.get(measure);
        }
    }

    final FactTable table;
    final Topology topology;
    final List<Planned> steps = new ArrayList<>();
    private final Noise noise;
    private final long seed;

    FactPlan(Map<String, FactDefinition> facts, Noise noise, long seed, Topology topology) {
        this.noise = noise;
        this.seed = seed;
        this.topology = topology;
        table = new FactTable(facts.keySet());
        for (FactDefinition fact : FactOrder.of(facts, new Problems())) {
            Formula formula = fact.formula();
            steps.add(new Planned(
                    fact,
                    table.indexOf(fact.id()),
                    formula == null ? null : formula.compile(table::indexOf),
                    fact.reads().stream().map(table::indexOf).toList(),
                    formula != null && formula.looksAround()));
        }
    }

    /** A cell as formulas see it, given the facts of every cell. */
    Formula.Subject subjectAt(int cell, IntFunction<Numbered> factsOf) {
        Numbered own = factsOf.apply(cell);
        return new Formula.Subject() {
            @Override
            public double number(int index) {
                return own.number(index);
            }

            @Override
            public double noise(String purpose) {
                return noise.unit(seed, purpose, topology.cell(cell).id(), "");
            }

            @Override
            public List<Formula.Subject> neighbours() {
                return Lists.transform(Ints.asList(topology.neighbours(cell)), each -> subjectAt(each, factsOf));
            }
        };
    }

    boolean appliesAt(Planned step, int cell) {
        return step.fact().on().includes(topology.cell(cell).kind());
    }
}
