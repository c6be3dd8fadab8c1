package dev.landwright.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    @Test
    void aWriteThatFailsLeavesEveryEarlierFileWhole(@TempDir Path folder) throws IOException {
        Path first = Files.writeString(folder.resolve("a.json"), "old a");
        Path second = Files.writeString(folder.resolve("b.json"), "old b");
        AtomicFiles.Content fillsTheDisk = out -> {
            out.write(new byte[100_000]);
            throw new IOException("No space left on device");
        };

        assertThatThrownBy(() -> AtomicFiles.writeAll(Map.of(first, out -> out.write('x'), second, fillsTheDisk)))
                .hasMessage(second + ": Cannot write this: No space left on device.");
        assertThat(first).hasContent("old a");
        assertThat(second).hasContent("old b");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.json", "b.json");
    }
}
