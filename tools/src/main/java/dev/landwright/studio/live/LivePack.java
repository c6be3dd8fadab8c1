package dev.landwright.studio.live;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.landwright.diff.Edit;
import dev.landwright.diff.Edits;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.pack.load.StackPaths;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.suite.watch.PackWatcher;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A pack that loads again whenever its files are saved, and keeps the last one that loaded. Thread-safe. */
public final class LivePack implements AutoCloseable {
    /** The map is what the author is waiting for, so checks and tests leave it the processor for this long. */
    private static final long REVIEW_DELAY_MILLIS = 700;

    private final @Nullable PackWatcher watcher;
    private final Map<String, String> parameters;
    private final Consumer<Throwable> bugs;
    private final List<Consumer<PackStatus>> listeners = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService reviewer = new ScheduledThreadPoolExecutor(
            1,
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("review").build(),
            new ThreadPoolExecutor.DiscardPolicy());
    private volatile @Nullable Engine landwright;
    private volatile PackStatus status;

    /**
     * For authors, a pack that is broken from the start waits to be mended. For others
     * it throws a {@link ProblemException}, and the pack is neither watched nor reviewed.
     */
    public LivePack(StackPaths paths, Map<String, String> parameters, boolean forAuthors, Consumer<Throwable> bugs) {
        this.parameters = parameters;
        this.bugs = bugs;
        watcher = !paths.all().isEmpty() && forAuthors ? new PackWatcher(paths) : null;
        status = new PackStatus("", List.of(), "", watcher != null, 0, 0, List.of(), List.of(), null);
        if (!forAuthors) {
            reviewer.shutdown();
        }
        load(paths, 0);
        if (!forAuthors && !status.problems().isEmpty()) {
            throw new ProblemException(status.problems());
        }
        if (watcher != null) {
            PackWatcher saves = watcher;
            Thread thread = new Thread(() -> follow(saves, paths), "reload");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Throws a {@link ProblemException} if the pack has never loaded. */
    public Engine landwright() {
        Engine loaded = landwright;
        if (loaded == null) {
            throw new ProblemException(status.problems());
        }
        return loaded;
    }

    public PackStatus status() {
        return status;
    }

    /** Tells the listener of the status now, and of each later one until the result is run. */
    public synchronized Runnable listen(Consumer<PackStatus> listener) {
        listeners.add(listener);
        listener.accept(status);
        return () -> listeners.remove(listener);
    }

    private void follow(PackWatcher saves, StackPaths paths) {
        try {
            while (saves.awaitChange()) {
                load(paths, System.currentTimeMillis());
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void load(StackPaths paths, long savedAt) {
        Engine before = landwright;
        try {
            PackSources files = paths.read();
            Engine loaded = before == null ? Engine.load(files).withParameters(parameters) : before.reload(files);
            landwright = loaded;
            String name = loaded.pack().catalog().pack().name();
            publish(old -> new PackStatus(
                    name,
                    loaded.pack().mods(),
                    loaded.pack().contentHash(),
                    old.watched(),
                    old.revision() + 1,
                    savedAt,
                    List.of(),
                    List.of(),
                    null));
            Future<?> unused = reviewer.schedule(() -> review(loaded), REVIEW_DELAY_MILLIS, TimeUnit.MILLISECONDS);
            // While the page's request makes the world, on another core.
            loaded.compileRules();
            List<Edit> edits = before == null ? List.of() : Edits.between(before, loaded);
            publish(old -> old.edited(edits));
        } catch (RuntimeException | OutOfMemoryError failure) {
            List<Problem> problems = problemsOf(failure);
            publish(old -> old.broken(savedAt, problems));
        }
    }

    private void review(Engine loaded) {
        if (isWanted(loaded)) {
            Review review = reviewOf(loaded);
            publish(old -> isWanted(loaded) ? old.reviewed(review) : old);
        }
    }

    private boolean isWanted(Engine loaded) {
        return loaded == landwright && !reviewer.isShutdown();
    }

    private Review reviewOf(Engine loaded) {
        try {
            return Review.of(loaded, () -> isWanted(loaded));
        } catch (RuntimeException | OutOfMemoryError failure) {
            return new Review(problemsOf(failure), List.of(), 0, 0, List.of());
        }
    }

    /** A fault of Landwright's own must not end the watching, or pass unseen. */
    private List<Problem> problemsOf(Throwable failure) {
        return failure instanceof ProblemException fault ? fault.problems() : List.of(Mishaps.problemOf(failure, bugs));
    }

    private synchronized void publish(UnaryOperator<PackStatus> change) {
        status = change.apply(status);
        listeners.forEach(listener -> listener.accept(status));
    }

    @Override
    public void close() {
        if (watcher != null) {
            watcher.close();
        }
        reviewer.shutdown();
    }
}
