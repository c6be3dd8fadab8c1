package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.base.Splitter;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The exact words for mistakes that authors make. Each case is a title, a file added to the pack, "---", and the message. */
class MistakesTest {
    @TestFactory
    Stream<DynamicTest> inRules() throws IOException {
        return cases("rules.txt", "rules/mine.drl");
    }

    @TestFactory
    Stream<DynamicTest> inCatalogs() throws IOException {
        return cases("catalogs.txt", "catalogs/mine.yaml");
    }

    @Test
    void problemsInRulesAndCatalogsComeTogether() {
        assertThat(problemsWith(
                                new SourceFile(
                                        "rules/mine.drl",
                                        "rule \"Mine\" when $l : Location(wod > 1) then tags.add($l, \"Dry\"); end"),
                                new SourceFile("catalogs/mine.yaml", "tags: {Dry: {descripton: Dry.}}"))
                        .problems())
                .extracting(Problem::file)
                .containsExactly("catalogs/mine.yaml", "rules/mine.drl");
    }

    @Test
    void aFileThatIsNotYamlCausesNoFurtherProblems() {
        assertThatThrownBy(() -> Heath.edited("families:", "families: ["))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        fault -> assertThat(fault.problems()).hasSize(1));
    }

    private static Stream<DynamicTest> cases(String list, String path) throws IOException {
        return Splitter.on("### ")
                .omitEmptyStrings()
                .splitToStream(Files.readString(Path.of("src/test/resources/mistakes", list)))
                .map(text -> {
                    int title = text.indexOf('\n');
                    int divider = text.indexOf("---\n");
                    SourceFile mistaken = new SourceFile(path, text.substring(title + 1, divider));
                    return DynamicTest.dynamicTest(
                            text.substring(0, title),
                            () -> assertThat(problemsWith(mistaken))
                                    .hasMessage(text.substring(divider + 4).stripTrailing()));
                });
    }

    private static ProblemException problemsWith(SourceFile... added) {
        PackSources files = PackSources.of(
                Stream.concat(Heath.FILES.all().stream(), Stream.of(added)).toList());
        return catchThrowableOfType(ProblemException.class, () -> Engine.load(files));
    }
}
