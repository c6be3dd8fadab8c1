package dev.landwright.suite.watch;

import dev.landwright.pack.load.PackSources;
import dev.landwright.pack.load.StackPaths;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Waits for changes to the folders and zips of a stack. A change is one in the text of their files, compared once all has
 * been quiet for a moment. So an editor's renames, backups and lock files do not count. One thread may wait while others
 * look or close it.
 *
 * <p>The system's events only make it quick. They end when a folder is replaced, and some mounted drives send none, so it
 * also looks at the files' dates by itself.
 */
public final class PackWatcher implements AutoCloseable {
    private static final long QUIET_MILLIS = 5;
    /** An editor may empty a file or move it away before it writes it, and git does so with many. */
    private static final long QUIET_MILLIS_AFTER_A_LOSS = 150;

    private static final long LOOK_MILLIS = 500;

    /**
     * The stack as it was read once.
     *
     * @param files throws whatever kept it from being read
     * @param texts of a stack that cannot be read, its problems, so that breaking it and mending it are both changes
     */
    public record Reading(Supplier<PackSources> files, List<String> texts) {}

    private final StackPaths paths;
    private final Semaphore events = new Semaphore(0);
    private final FolderEvents folders;
    private volatile boolean closed;
    private Stamps stamps;
    private Reading last;

    /** Changes from now on count. */
    public PackWatcher(StackPaths given) {
        // A working folder that is replaced stays the old one for a relative path.
        paths = given.absolute();
        folders = new FolderEvents(paths.all(), events::release);
        stamps = Stamps.of(paths.all());
        last = read();
    }

    /** Blocks until the pack differs from its last reading. False once the watcher is closed. */
    public boolean awaitChange() throws InterruptedException {
        while (!closed) {
            boolean told = events.tryAcquire(LOOK_MILLIS, TimeUnit.MILLISECONDS);
            awaitQuiet(told ? QUIET_MILLIS : 0);
            Stamps now = Stamps.of(paths.all());
            if (!told && now.equals(stamps)) {
                continue;
            }
            if (!told || now.hasLostSince(stamps)) {
                told |= awaitQuiet(QUIET_MILLIS_AFTER_A_LOSS);
                now = Stamps.of(paths.all());
            }
            if (!told || !now.folders().equals(stamps.folders())) {
                folders.renew();
            }
            stamps = now;
            if (look() && !closed) {
                return true;
            }
        }
        return false;
    }

    /** Whether any event came. */
    private boolean awaitQuiet(long millis) throws InterruptedException {
        boolean any = false;
        while (!closed && events.tryAcquire(millis, TimeUnit.MILLISECONDS)) {
            events.drainPermits();
            any = true;
        }
        return any;
    }

    /** Reads the files now, and says whether they differ from the last reading. */
    public synchronized boolean look() {
        Reading now = read();
        boolean differs = !now.texts.equals(last.texts);
        if (differs) {
            last = now;
        }
        return differs;
    }

    public synchronized Reading last() {
        return last;
    }

    private Reading read() {
        try {
            PackSources files = paths.read();
            return new Reading(
                    () -> files,
                    Stream.concat(Stream.of(files), files.mods().stream())
                            .flatMap(pack -> pack.all().stream())
                            .flatMap(file -> Stream.of(
                                    file.path(), file.text(), file.faults().toString()))
                            .toList());
        } catch (RuntimeException unreadable) {
            return new Reading(
                    () -> {
                        throw unreadable;
                    },
                    List.of(String.valueOf(unreadable.getMessage())));
        }
    }

    @Override
    public void close() {
        closed = true;
        events.release();
        folders.close();
    }
}
