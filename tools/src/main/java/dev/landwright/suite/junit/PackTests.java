package dev.landwright.suite.junit;

import dev.landwright.Landwright;
import dev.landwright.engine.Engine;
import dev.landwright.problem.ProblemException;
import dev.landwright.suite.Suites;
import dev.landwright.suite.TestResult;
import dev.landwright.suite.report.ReportText;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/** A pack's suites as dynamic tests, to return from a {@code @TestFactory} method: one container for each file. */
public final class PackTests {
    private PackTests() {}

    /** Throws a {@link ProblemException} if there is no test. One that is mistyped fails. */
    public static Stream<DynamicNode> of(Landwright landwright) {
        return of(Suites.of(landwright), Engine.of(landwright).pack().stack()::onDisk);
    }

    /** For chosen tests, such as {@code Suites.of(landwright).withoutSeeds()}. */
    public static Stream<DynamicNode> of(Suites suites) {
        return of(suites, file -> Optional.empty());
    }

    private static Stream<DynamicNode> of(Suites suites, Function<String, Optional<Path>> onDisk) {
        return suites.tests().stream()
                .collect(Collectors.groupingBy(Suites.Test::file, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(file -> DynamicContainer.dynamicContainer(
                        file.getKey(),
                        file.getValue().stream()
                                .map(test ->
                                        DynamicTest.dynamicTest(test.name(), source(test, onDisk), () -> run(test)))));
    }

    /** Lets an IDE jump from a result to the test's line. */
    private static @Nullable URI source(Suites.Test test, Function<String, Optional<Path>> onDisk) {
        return onDisk.apply(test.file())
                .map(file -> URI.create(file.toUri() + "?line=" + test.line()))
                .orElse(null);
    }

    private static void run(Suites.Test test) {
        TestResult result = test.run().get();
        Assumptions.assumeTrue(
                result.status() != TestResult.Status.SKIPPED,
                "Assertions over seeds are skipped, or its map is not at hand.");
        if (result.status() == TestResult.Status.FAILED) {
            throw new AssertionError(
                    test.file() + ":" + test.line() + ": " + test.name() + "\n" + ReportText.failures(result));
        }
    }
}
