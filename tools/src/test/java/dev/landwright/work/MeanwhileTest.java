package dev.landwright.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.problem.ProblemException;
import org.junit.jupiter.api.Test;

class MeanwhileTest {
    @Test
    void theWorkIsDoneOnAnotherThread() {
        assertThat(Meanwhile.start(Thread::currentThread).get()).isNotSameAs(Thread.currentThread());
    }

    @Test
    void aFaultAndALackOfMemoryReachTheCallerAsTheyWereThrown() {
        ProblemException fault = new ProblemException("No.");
        OutOfMemoryError exhausted = new OutOfMemoryError();

        assertThatThrownBy(Meanwhile.run(() -> {
                    throw fault;
                })::run)
                .isSameAs(fault);
        assertThatThrownBy(Meanwhile.run(() -> {
                    throw exhausted;
                })::run)
                .isSameAs(exhausted);
    }
}
