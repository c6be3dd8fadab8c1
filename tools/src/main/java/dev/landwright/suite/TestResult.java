package dev.landwright.suite;

import dev.landwright.explain.RuleTrace;
import java.util.List;

/**
 * How one test went. A row of a table is a test of its own.
 *
 * @param failures one for each claim that did not hold
 */
public record TestResult(String file, int line, String name, Status status, List<Failure> failures) {
    public enum Status {
        PASSED,
        FAILED,
        SKIPPED
    }

    /**
     * A claim that did not hold.
     *
     * @param rules those at fault: each fired and should not have, or came nearest to firing
     * @param notes what else may help, in sentences
     */
    public record Failure(String expected, String actual, List<RuleTrace> rules, List<String> notes) {}
}
