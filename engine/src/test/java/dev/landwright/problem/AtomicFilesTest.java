package dev.landwright.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.files.FileKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {

    private static final FileKind NOTE = FileKind.beginning("a note", "note");

    @TempDir
    Path folder;

    private static void write(Path file, String text) {
        AtomicFiles.write(Destination.of(file, NOTE), AtomicFiles.Content.of(text));
    }

    private Path existing(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aWriteThatFailsLeavesEveryEarlierFileWhole() throws IOException {
        Path first = existing("a.json", "note a");
        Path second = existing("b.json", "note b");
        AtomicFiles.Content fillsTheDisk = out -> {
            out.write(new byte[100_000]);
            throw new IOException("No space left on device");
        };

        assertThatThrownBy(() -> AtomicFiles.writeAll(Map.of(
                        Destination.of(first, NOTE),
                        out -> out.write('x'),
                        Destination.of(second, NOTE),
                        fillsTheDisk)))
                .hasMessage(second + ": Cannot write this: No space left on device.");
        assertThat(first).hasContent("note a");
        assertThat(second).hasContent("note b");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.json", "b.json");
    }

    @Test
    void onlyAFileOfTheSameKindOrAnEmptyOneIsReplaced() throws IOException {
        Path letter = existing("letter", "Dear all");
        write(existing("note", "note 1"), "note 2");
        write(existing("empty", ""), "note 3");

        assertThatThrownBy(() -> write(letter, "note"))
                .hasMessageContaining("This is not a note that Landwright wrote");
        assertThatThrownBy(() -> write(folder, "note")).hasMessageContaining("This is a folder");
        assertThat(letter).hasContent("Dear all");
        assertThat(folder.resolve("note")).hasContent("note 2");
        assertThat(folder.resolve("empty")).hasContent("note 3");
    }

    @Test
    void aFileThatArrivesDuringTheWorkIsSpared() {
        Path file = folder.resolve("late");

        assertThatThrownBy(() -> AtomicFiles.write(Destination.of(file, NOTE), out -> existing("late", "mine")))
                .hasMessageContaining("left as it is");
        assertThat(file).hasContent("mine");
    }

    @Test
    void twoOutputsMayNotShareAFile() {
        AtomicFiles.Content note = AtomicFiles.Content.of("note");

        assertThatThrownBy(() -> AtomicFiles.writeAll(Map.of(
                        Destination.of(folder.resolve("a"), NOTE),
                        note,
                        Destination.of(folder.resolve("./a"), NOTE),
                        note)))
                .hasMessageContaining("Two of the outputs would go here");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsFollowedAndThePermissionsStay() throws IOException {
        Path file =
                Files.setPosixFilePermissions(existing("real", "note 1"), PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));

        write(link, "note 2");
        write(Files.createSymbolicLink(folder.resolve("loose"), Path.of("new/later")), "note 3");

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("note 2");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(folder.resolve("new/later")).hasContent("note 3");
        assertThatThrownBy(() -> Destination.of(link, NOTE.sparing(List.of(file))))
                .hasMessageContaining("an input");
        assertThatThrownBy(() -> write(Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop")), "note"))
                .hasMessageContaining("circle");
    }

    @Test
    void aReadOnlyFileIsSpared() throws IOException {
        Path file = existing("kept", "note 1");
        assertThat(file.toFile().setReadOnly()).isTrue();

        assertThatThrownBy(() -> write(file, "note 2")).hasMessageContaining("read-only");
        assertThat(file).hasContent("note 1");
    }

    @Test
    void aWriterInAnotherProcessIsRespectedUntilItIsKilledAndThenClearedAway()
            throws IOException, InterruptedException {
        Path file = existing("shared", "note 1");
        Process stalled = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Stalled.class.getName(),
                        file.toString())
                .start();
        try {
            assertThat(stalled.getInputStream().read()).isEqualTo('!');
            assertThatThrownBy(() -> write(file, "note 2"))
                    .hasMessageContaining("Another program is writing this file");
        } finally {
            stalled.destroyForcibly().waitFor();
        }
        assertThat(folder.toFile().list()).hasSize(2);
        assertThat(file).hasContent("note 1");

        write(folder.resolve("other"), "note");

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("shared", "other");
    }

    static final class Stalled {
        private Stalled() {}

        public static void main(String[] args) {
            AtomicFiles.write(Destination.of(Path.of(args[0]), NOTE), out -> {
                System.out.print('!');
                System.out.flush();
                out.write(System.in.read());
            });
        }
    }
}
