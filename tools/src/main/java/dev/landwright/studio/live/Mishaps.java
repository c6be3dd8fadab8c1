package dev.landwright.studio.live;

import com.google.common.base.Throwables;
import dev.landwright.problem.Problem;
import java.util.function.Consumer;

/** Words a failure that no file of the user's is at fault for. */
public final class Mishaps {
    private Mishaps() {}

    public static boolean isLackOfMemory(Throwable failure) {
        return Throwables.getCausalChain(failure).stream().anyMatch(OutOfMemoryError.class::isInstance);
    }

    /** {@code bugs} hears of any failure but a lack of memory. */
    public static Problem problemOf(Throwable failure, Consumer<Throwable> bugs) {
        if (isLackOfMemory(failure)) {
            return Problem.of(
                    "This needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB of memory that Java was given. Use a smaller world or fewer games, or start the studio with for example LANDWRIGHT_OPTS=-Xmx4g.");
        }
        bugs.accept(failure);
        return Problem.of("Landwright itself failed. The terminal that runs the studio has the details.");
    }
}
