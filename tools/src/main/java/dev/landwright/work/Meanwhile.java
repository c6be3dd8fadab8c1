package dev.landwright.work;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;

/** Work that goes on beside the caller's. */
public final class Meanwhile {
    private Meanwhile() {}

    /** Starts it. The result waits for it, and throws what it threw, so that a fault is reported as on the caller's thread. */
    public static <T> Supplier<T> start(Supplier<T> work) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work);
        return () -> awaited(result);
    }

    /** Runs them on all cores, beginning them in this order, and throws what the first in that order threw. */
    public static void all(Runnable... jobs) {
        each(List.of(jobs), job -> {
            job.run();
            return job;
        });
    }

    /** Runs the task for each item, on all cores. The results are in the order of the items. */
    public static <I, T> List<T> each(List<I> items, Function<I, T> task) {
        return each(items, Runtime.getRuntime().availableProcessors(), task);
    }

    /** A thread takes one item at a time, so that all end together however uneven the items are. */
    public static <I, T> List<T> each(List<I> items, int threads, Function<I, T> task) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<T>> running = items.stream()
                    .map(item -> CompletableFuture.supplyAsync(() -> task.apply(item), pool))
                    .toList();
            return running.stream().map(Meanwhile::awaited).toList();
        } finally {
            pool.shutdownNow();
            Uninterruptibles.awaitTerminationUninterruptibly(pool);
        }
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
