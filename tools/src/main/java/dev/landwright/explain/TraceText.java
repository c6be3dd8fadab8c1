package dev.landwright.explain;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import java.util.List;

/** Words a {@link RuleTrace} for a terminal. Every line ends with a line feed. */
public final class TraceText {
    private TraceText() {}

    /** Whether the rule fired; then what each condition met if it did, or each failed one under its source if not. */
    public static String full(RuleTrace rule) {
        StringBuilder text =
                new StringBuilder("rule \"" + rule.name() + "\" " + resultOf(rule) + " (" + rule.at() + ")\n");
        if (rule.fired()) {
            List<?> shown = rule.conditions().isEmpty() ? rule.conclusions() : rule.conditions();
            Iterables.concat(shown, rule.factors())
                    .forEach(each -> text.append("  ").append(each).append('\n'));
        } else if (rule.failed().isEmpty()) {
            text.append("  Each condition holds, but not for the same match.\n");
        }
        rule.failed()
                .forEach(verdict -> text.append(
                        (rule.forbids() ? "does not hold: " + verdict : underlined(rule, verdict)).indent(2)));
        return text.toString();
    }

    private static String resultOf(RuleTrace rule) {
        if (rule.forbids()) {
            return rule.fired() ? "fired, and forbids it" : "did not fire, so does not forbid it";
        }
        return rule.fired() ? "fired" : "did not fire";
    }

    private static String underlined(RuleTrace rule, ConditionTrace verdict) {
        Span at = verdict.at();
        if (!rule.at().contains(at)) {
            return at.withColumn() + ": " + verdict + " (inherited)\n";
        }
        if (at.inTable()) {
            return at + ": " + verdict + "\n";
        }
        String line = rule.source().get(at.line() - rule.at().line()).replace('\t', ' ');
        int margin = line.length() - line.stripLeading().length();
        int end = at.endLine() == at.line()
                ? at.endColumn()
                : line.stripTrailing().length() + 1;
        return at + ":" + at.column() + ": " + (verdict.isSearch() ? verdict.found() : verdict) + "\n"
                + "    " + line.strip() + "\n"
                + "    " + " ".repeat(at.column() - 1 - margin) + "^".repeat(Math.max(1, end - at.column())) + "\n";
    }

    /** On one line: the conditions of a rule that fired, or the failed ones of a rule that did not. */
    static String brief(RuleTrace rule) {
        List<ConditionTrace> shown = rule.fired() ? rule.conditions() : rule.failed();
        return shown.stream().map(ConditionTrace::toString).collect(joining("; ")) + " ("
                + (rule.fired() || shown.isEmpty() ? rule.at() : shown.get(0).at()) + ")";
    }
}
