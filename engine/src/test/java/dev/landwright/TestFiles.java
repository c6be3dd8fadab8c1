package dev.landwright;

import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.files.FileKind;
import java.nio.file.Path;
import java.util.Optional;

/** Makes the files that a test begins with. */
public final class TestFiles {

    private TestFiles() {}

    public static void write(Path file, String text) {
        write(file, AtomicFiles.Content.of(text));
    }

    public static void write(Path file, AtomicFiles.Content content) {
        AtomicFiles.write(Destination.of(file, new FileKind(any -> Optional.empty())), content);
    }
}
