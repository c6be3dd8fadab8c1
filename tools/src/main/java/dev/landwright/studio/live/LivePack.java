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
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A pack that loads again whenever its files are saved, and keeps the last one that loaded. Thread-safe. */
public final class LivePack implements AutoCloseable {
    /** Saves that follow one another more closely are reported together. */
    private static final long BURST_MILLIS = 500;

    private final @Nullable PackWatcher watcher;
    private final Map<String, String> parameters;
    private final Consumer<Throwable> bugs;
    private final List<Consumer<PackStatus>> listeners = new CopyOnWriteArrayList<>();
    private final RightOfWay way = new RightOfWay();
    private final ExecutorService reviewer = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("review").build(),
            new ThreadPoolExecutor.DiscardPolicy());
    private final Object loading = new Object();
    private PackWatcher.@Nullable Reading read;
    private long idleSince;
    private volatile @Nullable Revision revision;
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
        if (watcher == null) {
            load(paths::read, 0, false);
        } else {
            PackWatcher saves = watcher;
            read = saves.last();
            load(read.files(), 0, false);
            Thread thread = new Thread(() -> follow(saves), "reload");
            thread.setDaemon(true);
            thread.start();
        }
        if (!forAuthors && !status.problems().isEmpty()) {
            throw new ProblemException(status.problems());
        }
    }

    /** Throws a {@link ProblemException} if the pack has never loaded. */
    public Engine landwright() {
        return revision().landwright();
    }

    Revision revision() {
        Revision loaded = revision;
        if (loaded == null) {
            throw new ProblemException(status.problems());
        }
        return loaded;
    }

    RightOfWay way() {
        return way;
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

    /** Loads the files as they are now, if they have changed, without waiting to be told. */
    public void catchUp() {
        if (watcher != null) {
            watcher.look();
            loadLast(watcher, false);
        }
    }

    private void follow(PackWatcher saves) {
        try {
            while (saves.awaitChange()) {
                loadLast(saves, true);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void loadLast(PackWatcher saves, boolean mayJoinBurst) {
        synchronized (loading) {
            PackWatcher.Reading last = saves.last();
            if (!last.equals(read)) {
                read = last;
                long now = System.currentTimeMillis();
                load(last.files(), now, mayJoinBurst && now - idleSince < BURST_MILLIS);
                idleSince = mayJoinBurst ? System.currentTimeMillis() : 0;
            }
        }
    }

    private void load(Supplier<PackSources> files, long savedAt, boolean inBurst) {
        Revision before = revision;
        try {
            Engine loaded = way.urgently(() -> before == null
                    ? Engine.load(files.get()).withParameters(parameters)
                    : before.landwright().reload(files.get()));
            int number = status.revision() + 1;
            Revision now = new Revision(loaded, number, inBurst && before != null ? before.burst() : number);
            revision = now;
            publish(old -> old.loaded(loaded.pack(), savedAt));
            if (before == null) {
                // Beside the first world's terrain. After an edit, the world compiles no more than it lacks.
                reviewer.execute(loaded::compileRules);
            }
            reviewer.execute(() -> review(before, now));
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            List<Problem> problems = problemsOf(failure);
            publish(old -> old.broken(savedAt, problems));
        }
    }

    private void review(@Nullable Revision before, Revision loaded) {
        BooleanSupplier wanted =
                () -> status.revision() == loaded.number() && status.problems().isEmpty() && !reviewer.isShutdown();
        Consumer<UnaryOperator<PackStatus>> tell =
                change -> publish(old -> wanted.getAsBoolean() ? change.apply(old) : old);
        try {
            way.giveWay(wanted);
            if (before != null) {
                List<Edit> edits = Edits.between(before.landwright(), loaded.landwright());
                tell.accept(old -> old.edited(edits));
            }
            Review review = Review.of(loaded.landwright(), () -> way.giveWay(wanted));
            tell.accept(old -> old.reviewed(review));
        } catch (CancellationException overtaken) {
            // A later save has its own review.
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            Review failed = new Review(problemsOf(failure), List.of(), 0, 0, List.of());
            tell.accept(old -> old.reviewed(failed));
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
