package dev.landwright.studio.live;

import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Keeps checks and tests off the processor while the author waits for a map. Thread-safe. */
final class RightOfWay {
    /** Time for the page to ask for its map, and to paint it. */
    private static final long CLEAR_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    private int underWay;
    private long clearAt = System.nanoTime();

    <T> T urgently(Supplier<T> work) {
        count(1);
        try {
            return work.get();
        } finally {
            count(-1);
        }
    }

    private synchronized void count(int more) {
        underWay += more;
        clearAt = System.nanoTime() + CLEAR_NANOS;
        notifyAll();
    }

    /** Blocks until nothing has been urgent for a while. Throws a {@link CancellationException} once the caller's work is not wanted. */
    synchronized void giveWay(BooleanSupplier wanted) {
        try {
            while (wanted.getAsBoolean()) {
                long left = underWay > 0 ? CLEAR_NANOS : clearAt - System.nanoTime();
                if (left <= 0) {
                    return;
                }
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        throw new CancellationException();
    }
}
