package dev.landwright.work;

import com.google.common.base.Throwables;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Work that goes on beside the caller's. */
public final class Meanwhile {
    private Meanwhile() {}

    /** Starts it. The result waits for it, and throws what it threw, so that a fault is reported as on the caller's thread. */
    public static <T> Supplier<T> start(Supplier<T> work) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work);
        return () -> {
            try {
                return result.join();
            } catch (CompletionException failed) {
                Throwables.throwIfUnchecked(failed.getCause());
                throw failed;
            }
        };
    }

    /** The same for work that has no result. */
    public static Runnable run(Runnable work) {
        return start(() -> {
            work.run();
            return true;
        })::get;
    }
}
