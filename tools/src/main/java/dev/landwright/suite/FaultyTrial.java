package dev.landwright.suite;

import dev.landwright.problem.ProblemException;
import dev.landwright.suite.format.Faulty;
import java.util.List;

/** Fails once for each of its problems, so that no report can leave a mistyped test out. */
record FaultyTrial(Faulty written) implements Trial {
    @Override
    public List<Check> run(TestBench bench) {
        throw new ProblemException(written.problems());
    }
}
