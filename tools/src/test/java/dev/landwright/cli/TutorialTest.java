package dev.landwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class TutorialTest {
    @Test
    void everyStepWorksAsShown(@TempDir Path here) throws IOException {
        String page = Files.readString(Path.of("../docs/tutorial.md"));
        Reader reader = new Reader(here);

        reader.follow(page);

        assertThat(reader.commandsRun())
                .isEqualTo(page.lines()
                        .filter(line -> line.startsWith("$ landwright"))
                        .count())
                .isPositive();
    }
}
