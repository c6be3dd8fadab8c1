package dev.landwright.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.landwright.problem.ProblemException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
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

        assertThatThrownBy(Meanwhile.start(() -> {
                    throw fault;
                })::get)
                .isSameAs(fault);
        assertThatThrownBy(() -> Meanwhile.all(() -> {
                    throw exhausted;
                }))
                .isSameAs(exhausted);
    }

    @Test
    void resultsAndFaultsFollowTheOrderOfTheItemsAndNotOfTheirEnds() {
        CountDownLatch secondEnded = new CountDownLatch(1);

        assertThatThrownBy(() -> Meanwhile.each(List.of("first", "second"), 2, item -> {
                    if (item.equals("first")) {
                        Uninterruptibles.awaitUninterruptibly(secondEnded);
                    }
                    secondEnded.countDown();
                    throw new ProblemException(item);
                }))
                .hasMessage("first");
        assertThat(Meanwhile.each(List.of(3, 1, 2), item -> item * 10)).containsExactly(30, 10, 20);
    }
}
