package dev.landwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class TutorialTest {
    private static final Pattern NAMED_FILE = Pattern.compile("(?ms)^```\\w+\n(?:#|//) \\S+\n.*?^```");

    @ParameterizedTest
    @ValueSource(strings = {"for-authors.md", "for-designers.md", "tutorial.md"})
    void everyStepWorksAsShown(String name, @TempDir Path here) throws IOException {
        String page = Files.readString(Path.of("../docs", name));
        Reader reader = new Reader(here);

        reader.follow(page);

        assertThat(reader.commandsRun())
                .isEqualTo(page.lines()
                        .filter(line -> line.startsWith("$ landwright"))
                        .count())
                .isPositive();
    }

    @Test
    void theFilesOfTheReferencePagesMakeAWorldWithWhatTheyPromise(@TempDir Path here) throws IOException {
        TestFiles.write(here.resolve("content/pack.yaml"), "pack: {id: shown, name: Shown, base: built-in}");
        TestFiles.write(here.resolve("content/shown.test.yaml"), """
                worlds:
                  As the pages say:
                    seeds: 1
                    set: {abundance: sparse}
                    expect:
                      features: {Orchard: 3, OldWall: 1, LostTomb: 1, Waystone: 3, Beacon: 2, OreVein: 4}
                """);
        Reader reader = new Reader(here);
        for (String name : List.of("locations.md", "placement.md", "spans.md", "parameters.md", "data.md")) {
            NAMED_FILE
                    .matcher(Files.readString(Path.of("../docs", name)))
                    .results()
                    .forEach(block -> reader.follow(block.group()));
        }

        Run run = Run.of("test", "--pack", here);

        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
    }
}
