package dev.landwright.suite;

import dev.landwright.problem.ProblemException;
import dev.landwright.rules.Phase;
import dev.landwright.source.Position;
import dev.landwright.suite.format.Written;
import java.util.List;

/** One test, ready to be run under any rules. */
interface Trial {
    Written written();

    default String name() {
        return written().name();
    }

    default Position position() {
        return written().position();
    }

    /** Throws a {@link ProblemException} if the test asks for something that cannot be. */
    List<Check> run(TestBench bench);

    /** Whether rules of the phase can change its outcome though no claim is about them. */
    default boolean reaches(Phase phase) {
        return false;
    }

    /** Whether the fact has its default in it. */
    default boolean leavesUnstated(String fact) {
        return false;
    }
}
