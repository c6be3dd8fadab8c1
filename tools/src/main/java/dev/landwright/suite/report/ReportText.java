package dev.landwright.suite.report;

import static java.util.stream.Collectors.joining;

import dev.landwright.explain.Span;
import dev.landwright.explain.TraceText;
import dev.landwright.suite.Coverage;
import dev.landwright.suite.Mutations;
import dev.landwright.suite.TestReport;
import dev.landwright.suite.TestResult;
import dev.landwright.wording.Numbers;
import java.util.List;

/** Words test results for a terminal. Every line ends with a line feed. */
public final class ReportText {
    private static final int MOST_FAILURES_SHOWN = 25;

    private ReportText() {}

    /** The failures and the totals; with {@code verbose}, also a line for every test. */
    public static String of(TestReport report, boolean verbose) {
        StringBuilder text = new StringBuilder();
        int failures = 0;
        for (TestResult test : report.tests()) {
            boolean failed = test.status() == TestResult.Status.FAILED;
            if (failed && (++failures <= MOST_FAILURES_SHOWN || verbose)) {
                text.append(heading(test)).append(failures(test).indent(2)).append('\n');
            } else if (verbose) {
                text.append(heading(test));
            }
        }
        if (failures > MOST_FAILURES_SHOWN && !verbose) {
            text.append(failures - MOST_FAILURES_SHOWN).append(" more failed; --verbose shows them all.\n");
        }
        return text + Numbers.count(report.tests().size(), "test") + ": " + report.passed() + " passed, "
                + report.failed() + " failed" + (report.skipped() > 0 ? ", " + report.skipped() + " skipped" : "")
                + ".\n";
    }

    private static String heading(TestResult test) {
        return test.status().name().substring(0, 4) + " " + test.file() + ":" + test.line() + ": " + test.name() + "\n";
    }

    /** What was expected, what was found and the rules at fault, for each claim of the test that did not hold. */
    public static String failures(TestResult test) {
        StringBuilder text = new StringBuilder();
        for (TestResult.Failure failure : test.failures()) {
            text.append("expected: ").append(failure.expected()).append('\n');
            text.append("  actual: ").append(failure.actual()).append('\n');
            failure.rules().forEach(rule -> text.append(TraceText.full(rule)));
            failure.notes().forEach(note -> text.append("note: ").append(note).append('\n'));
        }
        return text.toString();
    }

    /** Each gap, and the totals. */
    public static String of(Coverage coverage) {
        StringBuilder text = new StringBuilder();
        for (Coverage.OfRule rule : coverage.rules()) {
            boolean asked = rule.fired() + rule.notFired() > 0;
            if (!rule.covered()) {
                text.append(rule.at() + ": rule \"" + rule.name() + "\" "
                        + (!asked ? "is in no test" : rule.fired() == 0 ? "never fired" : "always fired") + ".\n");
            }
            rule.conditions().stream()
                    .filter(condition -> asked && !condition.covered())
                    .forEach(condition -> text.append(place(condition.at())
                            + condition.condition()
                            + (condition.held() == 0 ? " never held.\n" : " never failed.\n")));
        }
        List<Coverage.OfCondition> conditions = coverage.rules().stream()
                .flatMap(rule -> rule.conditions().stream())
                .toList();
        return text + "Coverage " + Numbers.text(coverage.percent()) + "%: "
                + coverage.rules().stream().filter(Coverage.OfRule::covered).count() + " of "
                + Numbers.count(coverage.rules().size(), "rule")
                + " both fired and did not; "
                + conditions.stream().filter(Coverage.OfCondition::covered).count() + " of "
                + Numbers.count(conditions.size(), "condition") + " both held and failed.\n";
    }

    /** Each change that no test noticed, and the totals. */
    public static String of(Mutations mutations) {
        return mutations.unnoticed().stream()
                        .map(change -> place(change.at()) + "unnoticed: " + change + "\n")
                        .collect(joining())
                + "Mutation score " + Numbers.text(mutations.percent()) + "%: the tests noticed " + mutations.noticed()
                + " of "
                + Numbers.count(mutations.made(), "change") + ".\n";
    }

    private static String place(Span at) {
        return at.withColumn() + ": ";
    }
}
