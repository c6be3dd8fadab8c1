package dev.landwright.studio.live;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class RightOfWayTest {
    private final RightOfWay way = new RightOfWay();

    @Test
    void aReviewWaitsForAsLongAsAMapIsOwed() {
        way.urgently(() -> {
                    CompletableFuture<Void> review = CompletableFuture.runAsync(() -> way.giveWay(() -> true));
                    Uninterruptibles.sleepUninterruptibly(600, MILLISECONDS);
                    assertThat(review).isNotDone();
                    return review;
                })
                .join();
    }

    @Test
    void aReviewThatIsOvertakenEnds() {
        assertThatThrownBy(() -> way.giveWay(() -> false)).isInstanceOf(CancellationException.class);
    }
}
