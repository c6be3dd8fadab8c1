package dev.landwright.work;

import com.google.common.base.Throwables;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Work that goes on beside the caller's. */
public final class Meanwhile {
    private Meanwhile() {}

    /** Starts it. The result waits for it, and throws what it threw, so that a fault is reported as on the caller's thread. */
    public static <T> Supplier<T> start(Supplier<T> work) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work);
        return () -> awaited(result);
    }

    /** The same for work that has no result. */
    public static Runnable run(Runnable work) {
        CompletableFuture<Void> result = CompletableFuture.runAsync(work);
        return () -> awaited(result);
    }

    private static <T> T awaited(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException failed) {
            Throwables.throwIfUnchecked(Objects.requireNonNull(failed.getCause()));
            throw failed;
        }
    }
}
