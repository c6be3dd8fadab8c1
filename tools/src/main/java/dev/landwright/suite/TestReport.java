package dev.landwright.suite;

import java.util.List;
import java.util.function.ToIntFunction;

/** How a run went; the tests are in the order of their files and lines. */
public record TestReport(int passed, int failed, int skipped, List<TestResult> tests) {
    static TestReport of(List<TestResult> tests) {
        ToIntFunction<TestResult.Status> count = status ->
                (int) tests.stream().filter(test -> test.status() == status).count();
        return new TestReport(
                count.applyAsInt(TestResult.Status.PASSED),
                count.applyAsInt(TestResult.Status.FAILED),
                count.applyAsInt(TestResult.Status.SKIPPED),
                tests);
    }
}
