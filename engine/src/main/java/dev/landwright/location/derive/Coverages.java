package dev.landwright.location.derive;

import dev.landwright.facts.Facts;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.wording.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** One Location's coverages, as they are brought back to the sum that they had at generation. */
final class Coverages {
    /** Each value is rounded as it is stored, so a sum is never exact. */
    private static final double ROUNDING = 0.01;

    private final List<FactDefinition> facts;
    private final Map<String, Double> values = new LinkedHashMap<>();
    private final double whole;

    Coverages(List<FactDefinition> facts, Facts generated, ToDoubleFunction<FactDefinition> wanted) {
        this.facts = facts;
        facts.forEach(fact -> values.put(fact.id(), fact.clamp(wanted.applyAsDouble(fact))));
        whole = facts.stream().mapToDouble(fact -> generated.get(fact.id())).sum();
    }

    /** What they fall short by; negative if they are too much. */
    double gap() {
        return whole - values.values().stream().mapToDouble(value -> value).sum();
    }

    /** The values by fact. Those that are held give way only when the others can do no more. */
    Map<String, Double> balanced(Predicate<FactDefinition> held) {
        if (gap() > 0) {
            spreadOver(held.negate().and(FactDefinition::fillsIn));
        }
        spreadOver(held.negate());
        spreadOver(fact -> true);
        values.replaceAll((fact, value) -> Numbers.stored(value));
        return values;
    }

    /** In proportion, or evenly if all are 0. A round that leaves a gap has taken one to the end of its range. */
    private void spreadOver(Predicate<FactDefinition> chosen) {
        for (int round = 0; round < values.size() && Math.abs(gap()) > ROUNDING; round++) {
            double gap = gap();
            List<FactDefinition> movable = facts.stream()
                    .filter(chosen)
                    .filter(fact -> valueOf(fact) != (gap > 0 ? fact.max() : fact.min()))
                    .toList();
            double total = movable.stream().mapToDouble(this::valueOf).sum();
            for (FactDefinition fact : movable) {
                double share = total > 0 ? valueOf(fact) / total : 1.0 / movable.size();
                values.put(fact.id(), fact.clamp(valueOf(fact) + gap * share));
            }
        }
    }

    private double valueOf(FactDefinition fact) {
        return values.getOrDefault(fact.id(), 0.0);
    }
}
