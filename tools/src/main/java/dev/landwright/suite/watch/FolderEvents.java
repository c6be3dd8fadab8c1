package dev.landwright.suite.watch;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.load.PackSources;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;

/** The system's word that something happened in the folders of some packs, as far as it gives any. Thread-safe. */
final class FolderEvents implements AutoCloseable {
    private final List<Path> packs;
    private final Runnable listener;
    private final List<DirectoryWatcher> watchers = new ArrayList<>();
    private boolean closed;

    FolderEvents(List<Path> packs, Runnable listener) {
        this.packs = packs;
        this.listener = listener;
        renew();
    }

    /** Listens to the folders that are at those paths now. */
    synchronized void renew() {
        stop();
        if (!closed) {
            packs.forEach(this::watch);
        }
    }

    private void watch(Path pack) {
        try {
            Path real = pack.toRealPath();
            // A zip is replaced rather than written to, so the folder around it is watched.
            Path root = Files.isDirectory(real) ? real : requireNonNull(real.getParent());
            DirectoryWatcher watcher = DirectoryWatcher.builder()
                    .path(root)
                    .fileTreeVisitor(packFoldersOf(root))
                    .fileHashing(false)
                    .listener(event -> listener.run())
                    .build();
            watchers.add(watcher);
            Future<?> unused = watcher.watchAsync(task -> {
                Thread thread = new Thread(task, "pack watcher");
                thread.setDaemon(true);
                thread.start();
            });
        } catch (IOException | UncheckedIOException goneOrRefused) {
            // The dates of the files still show each change.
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

    private void stop() {
        try {
            for (DirectoryWatcher watcher : watchers) {
                watcher.close();
            }
            watchers.clear();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        stop();
    }
}
