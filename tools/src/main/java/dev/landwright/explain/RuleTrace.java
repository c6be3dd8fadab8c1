package dev.landwright.explain;

import dev.landwright.rules.Rule;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What one rule made of one subject.
 *
 * @param source the lines of the file from {@code at.line()} to {@code at.endLine()}
 * @param conclusions its statements after {@code then}
 * @param conditions in the order written; empty where the facts that it saw are gone, as for a synergy in a world
 */
public record RuleTrace(
        String name,
        Span at,
        List<String> source,
        List<String> conclusions,
        boolean fired,
        List<ConditionTrace> conditions) {

    /** Fewest failed conditions first, and among those the narrowest miss. */
    public static final Comparator<RuleTrace> NEAREST = Comparator.comparingInt(
                    (RuleTrace trace) -> trace.failed().size())
            .thenComparingDouble(trace ->
                    trace.conditions().stream().mapToDouble(ConditionTrace::gap).sum());

    /** A rule that is known to have fired. */
    static RuleTrace ofFired(Rule rule) {
        Span at = Span.of(rule);
        return new RuleTrace(
                rule.name(),
                at,
                IntStream.rangeClosed(at.line(), at.endLine())
                        .mapToObj(rule.position().source()::line)
                        .toList(),
                rule.actions().stream().map(Rule.Action::toString).toList(),
                true,
                List.of());
    }

    RuleTrace judged(boolean matched, List<ConditionTrace> verdicts) {
        return new RuleTrace(name, at, source, conclusions, matched, List.copyOf(verdicts));
    }

    public List<ConditionTrace> failed() {
        return conditions.stream().filter(verdict -> !verdict.holds()).toList();
    }
}
