package dev.landwright.cli.archive;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Lies beside the jar, so that it is as well protected as the code that it stands for, and goes when that goes. A process
 * of its own makes it, which no command waits for.
 */
public final class ClassArchive {
    /** The launchers set this to the jar. */
    private static final String PROPERTY = "landwright.archive";

    private final Path jar;
    private final Path archive;

    /** Says for which jar and which Java the last attempt was made, so that one that failed is not repeated. */
    private final Path stamp;

    ClassArchive(Path jar) throws IOException {
        this.jar = jar.toRealPath();
        archive = Path.of(jar.toAbsolutePath() + ".jsa");
        stamp = Path.of(archive + ".stamp");
    }

    /** Starts to make the archive if a launcher wants one and it is out of date. Never fails. */
    public static void renewLater() {
        String jar = System.getProperty(PROPERTY, "");
        try {
            if (!jar.isEmpty() && new ClassArchive(Path.of(jar)).isOwed()) {
                String whole = Path.of(jar).toAbsolutePath().toString();
                java(Path.of(System.getProperty("java.io.tmpdir")), "-cp", whole, ClassArchive.class.getName(), whole);
            }
        } catch (IOException | InvalidPathException unavailable) {
            // Commands only start more slowly without it.
        }
    }

    /** Makes the archive of the jar that is named, or waits for whoever is making it. */
    public static void main(String[] args) throws IOException, InterruptedException {
        new ClassArchive(Path.of(args[0])).renew();
    }

    boolean isOwed() throws IOException {
        if (!Files.isWritable(archive.resolveSibling("."))) {
            return false;
        }
        try (FileChannel held = openStamp()) {
            return held.tryLock() != null && !isStamped(held);
        }
    }

    private void renew() throws IOException, InterruptedException {
        try (FileChannel held = openStamp()) {
            held.lock();
            if (isStamped(held)) {
                return;
            }
            byte[] identity = identity();
            Files.deleteIfExists(archive);
            Path work = Files.createTempDirectory("landwright");
            try {
                dump(work);
            } finally {
                held.truncate(0).write(ByteBuffer.wrap(identity), 0);
                MoreFiles.deleteRecursively(work, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        }
    }

    /** In two steps, because a Java that dumps its own classes as it exits sometimes crashes. */
    private void dump(Path work) throws IOException, InterruptedException {
        Path draft = Path.of(archive + ".tmp");
        String code = jar.toString();
        try {
            if (java(work, "-XX:DumpLoadedClassList=classes", "-cp", code, Rehearsal.class.getName())
                                    .waitFor()
                            == 0
                    && java(
                                            work,
                                            "-Xshare:dump",
                                            "-XX:SharedClassListFile=classes",
                                            "-XX:SharedArchiveFile=" + draft,
                                            "-cp",
                                            code)
                                    .waitFor()
                            == 0) {
                // Java crashes on an archive that is cut short, so not even a power cut may leave one.
                draft.toFile().setWritable(true);
                try (FileChannel whole = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    whole.force(true);
                }
                Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private FileChannel openStamp() throws IOException {
        return FileChannel.open(stamp, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    private boolean isStamped(FileChannel held) throws IOException {
        byte[] identity = identity();
        ByteBuffer found = ByteBuffer.allocate(identity.length);
        held.read(found, 0);
        return Arrays.equals(found.array(), identity);
    }

    private byte[] identity() throws IOException {
        return (jar + " " + Files.size(jar) + " " + Files.getLastModifiedTime(jar) + " "
                        + System.getProperty("java.home") + " " + System.getProperty("java.vm.version") + "\n")
                .getBytes(StandardCharsets.UTF_8);
    }

    private static Process java(Path folder, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC"));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }
}
