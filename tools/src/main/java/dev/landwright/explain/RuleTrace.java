package dev.landwright.explain;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.landwright.rules.Conclusion;
import dev.landwright.rules.Rule;
import dev.landwright.wording.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What one rule made of one subject.
 *
 * @param source the lines of the file from {@code at.line()} to {@code at.endLine()}; none for a row of a table
 * @param conclusions its statements after {@code then}
 * @param forbids whether it keeps out the template that was asked about, wherever it fires
 * @param conditions in the order written; empty where the facts that it saw are gone, as for a synergy in a world
 * @param factors how each computed factor came about, if it fired
 */
public record RuleTrace(
        String name,
        Span at,
        List<String> source,
        List<String> conclusions,
        boolean forbids,
        boolean fired,
        List<ConditionTrace> conditions,
        List<String> factors) {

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
                at.inTable()
                        ? List.of()
                        : IntStream.rangeClosed(at.line(), at.endLine())
                                .mapToObj(rule.position().source()::line)
                                .toList(),
                rule.actions().stream().map(Rule.Action::toString).toList(),
                false,
                true,
                List.of(),
                List.of());
    }

    RuleTrace judged(boolean matched, List<ConditionTrace> verdicts) {
        return new RuleTrace(name, at, source, conclusions, forbids, matched, List.copyOf(verdicts), factors);
    }

    RuleTrace forbidding() {
        return new RuleTrace(name, at, source, conclusions, true, fired, conditions, factors);
    }

    /** The conclusions may be those of other rules too. */
    RuleTrace concluding(List<Conclusion> found) {
        List<String> worked = found.stream()
                .filter(conclusion -> conclusion.rule().name().equals(name) && conclusion.working() != null)
                .map(RuleTrace::factorOf)
                .distinct()
                .toList();
        return new RuleTrace(name, at, source, conclusions, forbids, fired, conditions, worked);
    }

    private static String factorOf(Conclusion conclusion) {
        Conclusion.Working working = requireNonNull(conclusion.working());
        double computed = (Double) conclusion.arguments().get(0);
        String parts = working.read().entrySet().stream()
                .map(read -> read.getKey() + " was " + Evidence.shown(read.getValue()))
                .collect(joining(", ", " (", ")"));
        return "the factor " + working.factor()
                + (Double.isFinite(computed) ? " was " + Numbers.text(computed) : " overflowed")
                + (working.factor().parts().isEmpty() ? "" : parts)
                + (computed == conclusion.factor() ? "" : ", which counts as " + Numbers.text(conclusion.factor()));
    }

    public List<ConditionTrace> failed() {
        return conditions.stream().filter(verdict -> !verdict.holds()).toList();
    }
}
