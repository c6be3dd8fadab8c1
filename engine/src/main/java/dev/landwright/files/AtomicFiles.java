package dev.landwright.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Writes files so that a kill or a full disk leaves the earlier ones whole. */
public final class AtomicFiles {
    /** Makes a file's bytes. It must leave the stream open. */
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

    public static void write(Destination file, Content content) {
        writeAll(Map.of(file, content));
    }

    /** Replaces no file until all of them have been written out, and makes any missing folders. */
    public static void writeAll(Map<Destination, Content> files) {
        Map<Destination, DraftFile> drafts = new LinkedHashMap<>();
        Set<Path> targets = new HashSet<>();
        try {
            forEach(files, (file, content) -> {
                Path target = file.approvedTarget();
                if (!targets.add(target)) {
                    throw file.refusal("Two of the outputs would go here");
                }
                DraftFile draft = new DraftFile(target);
                drafts.put(file, draft);
                draft.write(content);
            });
            // In this order, a rival is seen either by its draft or by what it has written.
            forEach(drafts, (file, draft) -> {
                if (draft.sweepAndFindRival() || !file.approvedTarget().equals(draft.target())) {
                    throw file.refusal("Another program is writing this file");
                }
            });
            forEach(drafts, (file, draft) -> draft.replaceTarget());
        } finally {
            drafts.values().forEach(DraftFile::close);
        }
    }

    private interface Action<T> {
        void run(Destination file, T value) throws IOException;
    }

    private static <T> void forEach(Map<Destination, T> files, Action<T> action) {
        files.forEach((file, value) -> {
            try {
                action.run(file, value);
            } catch (IOException failure) {
                throw FileFaults.writing(file.path().toString(), failure);
            }
        });
    }
}
