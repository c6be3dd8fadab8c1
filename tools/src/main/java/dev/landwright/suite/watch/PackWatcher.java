package dev.landwright.suite.watch;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.load.PackSources;
import dev.landwright.pack.load.StackPaths;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Waits for changes to the folders and zips of a stack. A change is one in the text of their files, compared once all has
 * been quiet for a moment. So a burst of saves counts once, and an editor's renames, backups and lock files count not
 * at all. One thread may wait while any other closes it.
 */
public final class PackWatcher implements AutoCloseable {
    private static final long QUIET_MILLIS = 80;

    private final StackPaths paths;
    private final List<DirectoryWatcher> watchers = new ArrayList<>();
    private final Semaphore events = new Semaphore(0);
    private volatile boolean closed;
    private List<String> seen;

    /** Changes from now on count. Throws a {@link ProblemException} if the folder cannot be watched. */
    public PackWatcher(StackPaths paths) {
        this.paths = paths;
        seen = contents();
        try {
            paths.all().forEach(this::watch);
        } catch (ProblemException refused) {
            close();
            throw refused;
        }
    }

    private void watch(Path folder) {
        try {
            Path real = folder.toRealPath();
            // A zip is replaced rather than written to, so the folder around it is watched.
            Path root = Files.isDirectory(real) ? real : requireNonNull(real.getParent());
            DirectoryWatcher watcher = DirectoryWatcher.builder()
                    .path(root)
                    .fileTreeVisitor(packFoldersOf(root))
                    .fileHashing(false)
                    .listener(event -> events.release())
                    .build();
            watchers.add(watcher);
            CompletableFuture<Void> watching = watcher.watchAsync(task -> {
                Thread thread = new Thread(task, "pack watcher");
                thread.setDaemon(true);
                thread.start();
            });
            if (watching.isCompletedExceptionally()) {
                watching.join();
            }
        } catch (IOException | CompletionException failure) {
            throw new ProblemException(
                    Problem.in(folder.toString(), "This folder cannot be watched: " + failure.getMessage()));
        }
    }

    /** Not the whole folder, which may also hold a build or a repository. */
    private static FileTreeVisitor packFoldersOf(Path root) {
        return (start, onFolder, onFile) -> {
            List<Path> folders = PackSources.foldersIn(root);
            if (start.equals(root)) {
                onFolder.call(root);
            }
            for (Path top : start.equals(root) ? folders : List.of(start)) {
                if (Files.exists(top) && folders.stream().anyMatch(top::startsWith)) {
                    FileTreeVisitor.DEFAULT_FILE_TREE_VISITOR.recursiveVisitFiles(top, onFolder, onFile);
                }
            }
        };
    }

    /** Blocks until the pack differs from what it was when this last returned. False once the watcher is closed. */
    public boolean awaitChange() throws InterruptedException {
        while (!closed) {
            events.acquire();
            while (!closed && events.tryAcquire(QUIET_MILLIS, TimeUnit.MILLISECONDS)) {
                events.drainPermits();
            }
            List<String> now = contents();
            if (!closed && !now.equals(seen)) {
                seen = now;
                return true;
            }
        }
        return false;
    }

    /** A pack that cannot be read is known by its problems, so that breaking it and mending it are both changes. */
    private List<String> contents() {
        try {
            PackSources files = paths.read();
            return Stream.concat(Stream.of(files), files.mods().stream())
                    .flatMap(pack -> pack.all().stream())
                    .flatMap(file -> Stream.of(file.path(), file.text()))
                    .toList();
        } catch (ProblemException unreadable) {
            return List.of(String.valueOf(unreadable.getMessage()));
        }
    }

    @Override
    public void close() {
        closed = true;
        events.release();
        try {
            for (DirectoryWatcher watcher : watchers) {
                watcher.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
