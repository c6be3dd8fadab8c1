package dev.landwright.suite.watch;

import dev.landwright.pack.load.PackSources;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the file system says of a stack without a file being opened. A folder is known by what tells it from its replacement. */
record Stamps(Map<Path, Stamp> files, Map<Path, String> folders) {

    record Stamp(long size, FileTime modified, String identity) {}

    static Stamps of(List<Path> packs) {
        Stamps stamps = new Stamps(new HashMap<>(), new HashMap<>());
        for (Path pack : packs) {
            try {
                Path root = pack.toRealPath();
                Files.walkFileTree(root, stamps.visitorOf(root));
            } catch (IOException gone) {
                // Its absence is its stamp, and reading it gives the reason.
            }
        }
        return stamps;
    }

    /** Whether a file has gone, or has become empty. */
    boolean hasLostSince(Stamps earlier) {
        return !files.keySet().containsAll(earlier.files.keySet())
                || files.entrySet().stream()
                        .anyMatch(file ->
                                file.getValue().size == 0 && !file.getValue().equals(earlier.files.get(file.getKey())));
    }

    private SimpleFileVisitor<Path> visitorOf(Path root) {
        return new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                if (!folder.equals(root) && (!isInPack(folder) || PackSources.isIgnored(pathOf(folder) + "/"))) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                folders.put(folder, String.valueOf(attributes.fileKey()));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (file.equals(root)
                        || (isInPack(file) && (attributes.isSymbolicLink() || PackSources.isRead(pathOf(file))))) {
                    files.put(
                            file,
                            new Stamp(
                                    attributes.size(),
                                    attributes.lastModifiedTime(),
                                    String.valueOf(attributes.fileKey())));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                return FileVisitResult.CONTINUE;
            }

            private boolean isInPack(Path entry) {
                return PackSources.isPackFolder(
                        root.relativize(entry).getName(0).toString());
            }

            private String pathOf(Path entry) {
                return root.relativize(entry).toString().replace(File.separatorChar, '/');
            }
        };
    }
}
