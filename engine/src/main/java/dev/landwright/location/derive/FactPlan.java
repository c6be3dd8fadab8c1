package dev.landwright.location.derive;

import dev.landwright.expression.Formula;
import dev.landwright.facts.FactTable;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FactOrder;
import dev.landwright.source.Problems;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Facts made ready to derive: compiled, and each after those that it reads. */
public final class FactPlan {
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

    private final FactTable table;
    private final Map<String, Planned> steps = new LinkedHashMap<>();

    public FactPlan(Map<String, FactDefinition> facts) {
        table = new FactTable(facts.keySet());
        for (FactDefinition fact : FactOrder.of(facts, new Problems())) {
            Formula formula = fact.formula();
            steps.put(
                    fact.id(),
                    new Planned(
                            fact,
                            table.indexOf(fact.id()),
                            formula == null ? null : formula.compile(table::indexOf),
                            fact.reads().stream().map(table::indexOf).toList(),
                            formula != null && formula.looksAround()));
        }
    }

    FactTable table() {
        return table;
    }

    Collection<Planned> steps() {
        return steps.values();
    }

    /** Throws {@link IllegalArgumentException} for a name that is not a fact. */
    Planned step(String fact) {
        return Objects.requireNonNull(steps.get(table.names().get(table.indexOf(fact))));
    }
}
