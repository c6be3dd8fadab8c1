package dev.landwright.studio.live;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Multimap;
import dev.landwright.check.CheckReport;
import dev.landwright.check.PackCheck;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.suite.Suites;
import dev.landwright.suite.TestResult;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What {@code check} and {@code test} say of a pack that loads. Tests over seeds are too slow for each save.
 *
 * @param failed the tests that did, with the reasons
 */
public record Review(List<Problem> problems, List<Problem> warnings, int passed, int skipped, List<TestResult> failed) {

    /** Runs one step at a time, and {@code pause} before each. */
    static Review of(Engine landwright, Runnable pause) {
        CheckReport check = PackCheck.of(landwright.pack().files(), pause);
        SortedSet<Problem> problems = new TreeSet<>(check.problems());
        Multimap<TestResult.Status, TestResult> results = ArrayListMultimap.create();
        try {
            if (!landwright.pack().stack().own(PackSources::suites).isEmpty()) {
                pause.run();
                Suites.of(landwright).skippingSeeds().tests().forEach(test -> {
                    pause.run();
                    TestResult result = test.run().get();
                    results.put(result.status(), result);
                });
            }
        } catch (ProblemException fault) {
            problems.addAll(fault.problems());
        }
        return new Review(
                List.copyOf(problems),
                check.warnings(),
                results.get(TestResult.Status.PASSED).size(),
                results.get(TestResult.Status.SKIPPED).size(),
                List.copyOf(results.get(TestResult.Status.FAILED)));
    }
}
