package dev.landwright.suite;

import dev.landwright.explain.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * Which rules the tests saw both fire and not fire, and which conditions both hold and fail. A test counts for a rule
 * only if it makes a claim that the rule has a say in.
 *
 * @param percent of all those outcomes, two for each rule and each condition, rounded down to a tenth
 * @param rules in the order of their files and lines
 */
public record Coverage(double percent, List<OfRule> rules) {
    /** How many tests saw each outcome. A rule without conditions always fires, and is covered once it has. */
    public record OfRule(String name, Span at, int fired, int notFired, List<OfCondition> conditions) {
        public boolean covered() {
            return fired > 0 && (notFired > 0 || conditions.isEmpty());
        }
    }

    /** How many tests saw each outcome. */
    public record OfCondition(String condition, Span at, int held, int failed) {
        public boolean covered() {
            return held > 0 && failed > 0;
        }
    }

    static Coverage of(List<OfRule> rules) {
        List<Integer> outcomes = new ArrayList<>();
        for (OfRule rule : rules) {
            outcomes.addAll(
                    rule.conditions().isEmpty() ? List.of(rule.fired()) : List.of(rule.fired(), rule.notFired()));
            rule.conditions().forEach(condition -> outcomes.addAll(List.of(condition.held(), condition.failed())));
        }
        return new Coverage(percent(outcomes.stream().filter(count -> count > 0).count(), outcomes.size()), rules);
    }

    static double percent(long part, long whole) {
        return whole == 0 ? 100 : Math.floor(1000.0 * part / whole) / 10;
    }
}
