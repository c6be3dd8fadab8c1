package dev.landwright.suite;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.landwright.suite.TestResult.Status;
import java.util.List;

/** How a run went; the tests are in the order of their files and lines. */
public record TestReport(int passed, int failed, int skipped, List<TestResult> tests) {
    public static TestReport of(List<TestResult> tests) {
        Multiset<Status> counts = HashMultiset.create(Lists.transform(tests, TestResult::status));
        return new TestReport(
                counts.count(Status.PASSED), counts.count(Status.FAILED), counts.count(Status.SKIPPED), tests);
    }
}
