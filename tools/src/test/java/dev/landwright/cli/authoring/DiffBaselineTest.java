package dev.landwright.cli.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.landwright.cli.Run;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** .ci/checkout tries the same through the launcher. */
class DiffBaselineTest {
    @TempDir
    Path checkout;

    @BeforeEach
    void writePack() throws IOException {
        for (String file : List.of("rules/a.drl", "catalogs/b.yaml", "content/pack.yaml")) {
            Files.createDirectories(checkout.resolve(file).getParent());
            Files.writeString(checkout.resolve(file), "früher");
        }
    }

    @Test
    void theCheckoutsOwnFilesAreComparedWithTheLastCommit() throws Exception {
        git("init");
        git("add", ".");
        git(
                "-c",
                "user.name=test",
                "-c",
                "user.email=test@example.org",
                "-c",
                "commit.gpgsign=false",
                "commit",
                "-m",
                "Pack");
        Files.writeString(checkout.resolve("rules/a.drl"), "edited");
        Files.writeString(checkout.resolve("rules/new.drl"), "added");
        git("add", ".");

        for (Optional<Path> pack : List.of(Optional.of(checkout.resolve("rules/..")), Optional.<Path>empty())) {
            DiffBaseline baseline = DiffBaseline.usualFor(pack, Optional.of(checkout));

            assertThat(baseline.name()).matches("the pack as last committed \\(\\p{XDigit}+\\)");
            assertThat(baseline.files().all())
                    .extracting(SourceFile::text)
                    .containsExactly("früher", "früher", "früher");
        }
    }

    @Test
    void withNoCommitItAsksForABaseline() throws Exception {
        git("init");

        assertThatThrownBy(() -> DiffBaseline.usualFor(Optional.of(checkout), Optional.of(checkout)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("--against");
    }

    @Test
    void anyOtherPackIsComparedWithTheBuiltInOneAndTheJsonSaysSo(@TempDir Path folder) throws IOException {
        Path mod = folder.resolve("mod");
        Run.of("init", mod);

        Run run = Run.of("diff", "--pack", mod, "--seeds", 1, "--locations", 200, "--out", folder, "--json");

        JsonNode report = new ObjectMapper().readTree(run.out());
        assertThat(report.get("against").asText()).isEqualTo("the built-in pack");
        assertThat(report.get("edits")).isNotEmpty();
    }

    private void git(String... arguments) throws Exception {
        ProcessBuilder git = new ProcessBuilder(arguments).directory(checkout.toFile());
        git.command().add(0, "git");
        assertThat(git.start().waitFor()).isZero();
    }
}
