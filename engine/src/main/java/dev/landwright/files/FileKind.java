package dev.landwright.files;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A kind of file that Landwright writes, with the way to tell an earlier one from a file that only has its name.
 *
 * @param objection why a file that exists, and is not empty, may not be replaced; empty if it may
 */
public record FileKind(Objection objection) {

    /** For what is only ever written anew. */
    public static final FileKind NEW = never("This file exists already");

    private static final int HEAD_BYTES = 16 << 10;

    @FunctionalInterface
    public interface Objection {
        Optional<String> to(Path file) throws IOException;
    }

    /** Replaces no file, for this reason. */
    public static FileKind never(String reason) {
        return new FileKind(file -> Optional.of(reason));
    }

    /** Known by how it begins. The pattern sees each byte as one character, and its dot matches them all. */
    public static FileKind beginning(String noun, String pattern) {
        Pattern head = Pattern.compile(pattern, Pattern.DOTALL);
        return new FileKind(file -> {
            try (InputStream in = Files.newInputStream(file)) {
                return head.matcher(new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1))
                                .lookingAt()
                        ? Optional.empty()
                        : Optional.of("This is not " + noun + " that Landwright wrote");
            }
        });
    }

    /** Known by its whole content, which must have one of these SHA-256 digests. */
    public static FileKind unchanged(Collection<String> digests, String otherwise) {
        return new FileKind(file -> digests.contains(digestOf(file)) ? Optional.empty() : Optional.of(otherwise));
    }

    /** Of the bytes of a file, for {@link #unchanged}. */
    public static String digest(byte[] bytes) {
        return Hashing.sha256().hashBytes(bytes).toString();
    }

    public static String digestOf(Path file) {
        try {
            return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
        } catch (IOException failure) {
            throw FileFaults.reading(file.toString(), failure);
        }
    }

    /** A file must pass as both kinds. */
    public FileKind and(FileKind other) {
        return new FileKind(file -> {
            Optional<String> first = objection.to(file);
            return first.isPresent() ? first : other.objection.to(file);
        });
    }

    /** This kind, but for the files that the run reads, under any of their names. */
    public FileKind sparing(Collection<Path> inputs) {
        return new FileKind(file -> {
                    for (Path input : inputs) {
                        if (Files.exists(input) && Files.isSameFile(input, file)) {
                            return Optional.of("This is an input of the command");
                        }
                    }
                    return Optional.empty();
                })
                .and(this);
    }
}
