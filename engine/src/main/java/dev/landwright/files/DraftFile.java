package dev.landwright.files;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/**
 * The hidden file beside a target in which its next content is gathered. It is locked for as long as it is open, so
 * another process can tell a write that is under way from what a killed one left.
 */
final class DraftFile implements AutoCloseable {

    private static final String PREFIX = ".landwright-";

    /** A process must not try its own locks: to close any channel of a file gives up all of them. */
    private static final String OWN_PREFIX = PREFIX + UUID.randomUUID() + "-";

    private final Path target;
    private final Path folder;
    private final String suffix;
    private final Path path;
    private final FileChannel channel;

    DraftFile(Path target) throws IOException {
        this.target = target;
        folder = Files.createDirectories(requireNonNull(target.getParent()));
        suffix = "-" + Integer.toHexString(String.valueOf(target.getFileName()).hashCode()) + ".tmp";
        path = folder.resolve(OWN_PREFIX + UUID.randomUUID() + suffix);
        channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        asFarAsAllowed(channel::lock);
    }

    void write(AtomicFiles.Content content) throws IOException {
        PosixFileAttributeView own = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (own != null && Files.exists(target)) {
            PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
            asFarAsAllowed(() -> own.setPermissions(old.permissions()));
            asFarAsAllowed(() -> own.setGroup(old.group()));
            asFarAsAllowed(() -> own.setOwner(old.owner()));
        }
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
        content.writeTo(out);
        out.flush();
        channel.force(false);
    }

    /** Deletes the folder's abandoned drafts, and says whether another process is writing this one's target. */
    boolean sweepAndFindRival() {
        List<Path> underWay = new ArrayList<>();
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            Path other = folder.resolve(name);
            if (name.startsWith(PREFIX)
                    && name.endsWith(".tmp")
                    && !name.startsWith(OWN_PREFIX)
                    && Files.isRegularFile(other)) {
                asFarAsAllowed(() -> {
                    try (FileChannel tried =
                            FileChannel.open(other, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
                        if (tried.tryLock() == null) {
                            underWay.add(other);
                        } else {
                            Files.delete(other);
                        }
                    }
                });
            }
        }
        return underWay.stream().anyMatch(other -> other.toString().endsWith(suffix));
    }

    void replaceTarget() throws IOException {
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    Path target() {
        return target;
    }

    @Override
    public void close() {
        asFarAsAllowed(channel::close);
        asFarAsAllowed(() -> Files.deleteIfExists(path));
    }

    private interface Nicety {
        void run() throws IOException;
    }

    private static void asFarAsAllowed(Nicety nicety) {
        try {
            nicety.run();
        } catch (IOException | OverlappingFileLockException notHere) {
            // Some file systems have no locks or permissions, and only the superuser may give a file away.
        }
    }
}
