package dev.landwright.problem;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** Writes files so that a kill or a full disk leaves the earlier ones whole. */
public final class AtomicFiles {
    /** Makes a file's bytes. It need not close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;

        /** For content that is wanted in memory. */
        static byte[] bytesOf(Content content) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try {
                content.writeTo(bytes);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            return bytes.toByteArray();
        }

        /** As UTF-8. */
        static Content of(String text) {
            return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
        }
    }

    private AtomicFiles() {}

    public static void write(Path file, String text) {
        write(file, Content.of(text));
    }

    public static void write(Path file, Content content) {
        writeAll(Map.of(file, content));
    }

    /** Replaces no file until all of them have been written out, and makes any missing folders. */
    public static void writeAll(Map<Path, Content> files) {
        Map<Path, Path> drafts = new LinkedHashMap<>();
        Path current = Path.of("");
        try {
            for (Map.Entry<Path, Content> file : files.entrySet()) {
                current = file.getKey();
                Path draft = current.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".tmp");
                drafts.put(current, draft);
                writeDraft(draft, file.getValue());
            }
            for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
                current = draft.getKey();
                Files.move(draft.getValue(), current, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException failure) {
            throw FileFaults.writing(current.toString(), failure);
        } finally {
            drafts.values().forEach(draft -> draft.toFile().delete());
        }
    }

    private static void writeDraft(Path draft, Content content) throws IOException {
        Path folder = requireNonNull(draft.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16)) {
            content.writeTo(out);
        }
        try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            written.force(false);
        }
    }
}
