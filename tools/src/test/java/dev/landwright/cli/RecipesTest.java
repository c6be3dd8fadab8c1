package dev.landwright.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each section of the page of recipes, written over the pack of its first section, must pass check and its own tests. To
 * run a few, put a part of their headings in the environment variable RECIPE.
 */
class RecipesTest {
    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everyRecipeWorksAsShown() throws IOException {
        List<String> sections = Splitter.on("\n## ").splitToList(Files.readString(Path.of("../docs/recipes.md")));
        return sections.stream()
                .skip(2)
                .filter(recipe -> heading(recipe).contains(System.getenv().getOrDefault("RECIPE", "")))
                .map(recipe -> dynamicTest(heading(recipe), () -> cook(sections.get(1), recipe)));
    }

    private void cook(String pack, String recipe) throws IOException {

        Path here = Files.createTempDirectory(folder, "recipe");
        new Reader(here).follow(pack + recipe);

        for (String command : List.of("check", "test")) {
            Run run = Run.of(command, "--pack", here);
            assertThat(run.exitCode())
                    .as("%s%n%s%s", command, run.err(), run.out())
                    .isZero();
        }
    }

    private static String heading(String section) {
        return section.lines().findFirst().orElseThrow();
    }
}
