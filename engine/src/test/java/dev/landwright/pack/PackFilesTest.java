package dev.landwright.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.landwright.Heath;
import dev.landwright.TestFiles;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackFilesTest {
    @TempDir
    Path temporary;

    private Path copyOfHeath(UnaryOperator<String> path, UnaryOperator<String> text) {
        Path folder = temporary.resolve("my päck");
        Heath.FILES
                .all()
                .forEach(file -> TestFiles.write(folder.resolve(path.apply(file.path())), text.apply(file.text())));
        return folder;
    }

    @Test
    void filesAsWindowsSavesThemAreTheSamePack() {
        Path folder = copyOfHeath(
                path -> path.replace(".yaml", ".yml").replace(".drl", ".DRL"),
                text -> "\uFEFF" + text.replace("\n", "\r\n"));

        assertThat(Engine.load(folder).pack().contentHash())
                .isEqualTo(Heath.ENGINE.pack().contentHash());
    }

    @Test
    void letterCaseInPathsChangesNothing() {
        Path folder = copyOfHeath(path -> path.toUpperCase(Locale.ROOT), text -> text);

        assertThat(Engine.load(folder).pack().contentHash())
                .isEqualTo(Heath.ENGINE.pack().contentHash());
    }

    @Test
    void editorsBackupsAreNotPartOfThePack() {
        Path folder = copyOfHeath(path -> path, text -> text);
        Stream.of(
                        "start.drl~",
                        "start.drl.bak",
                        ".#start.drl",
                        "#start.drl#",
                        ".start.drl.swp",
                        "._start.drl",
                        "~$start.drl",
                        ".history/start.drl")
                .forEach(name -> TestFiles.write(folder.resolve("rules").resolve(name), "not a rule"));

        assertThat(Engine.load(folder).pack().contentHash())
                .isEqualTo(Heath.ENGINE.pack().contentHash());
    }

    @Test
    void noIsANameAndYesIsTrue() {
        Engine engine = Heath.edited("tags:\n", "tags:\n  no: {description: on}\n");

        assertThat(engine.pack().catalog().tags().get("no").description()).isEqualTo("on");
        assertThat(Heath.edited("coverage: true", "coverage: Yes")
                        .pack()
                        .catalog()
                        .facts()
                        .get("wood")
                        .coverage())
                .isTrue();
    }

    @Test
    void anotherEncodingIsNamedAsTheCauseAtItsLine() throws IOException {
        Path folder = copyOfHeath(path -> path, text -> text);
        Files.writeString(folder.resolve("rules/mine.drl"), "// One\r\n\r\n// Järva\r\n", StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> PackSources.read(folder))
                .hasMessageStartingWith(
                        "rules/mine.drl:3:5: This is not UTF-8 text. Save the file again with the encoding set to UTF-8.");
    }

    @Test
    void aLinkCannotReachOutsideThePack() throws IOException {
        Path folder = copyOfHeath(path -> path, text -> text);
        Files.createSymbolicLink(
                folder.resolve("catalogs/secret.yaml"), Files.writeString(temporary.resolve("secret"), "password"));
        Files.createSymbolicLink(folder.resolve("rules/elsewhere"), temporary);

        assertThat(catchThrowableOfType(ProblemException.class, () -> PackSources.read(folder))
                        .problems())
                .extracting(Problem::file)
                .containsExactly("catalogs/secret.yaml", "rules/elsewhere");
    }

    @Test
    void aFileOverTheLimitIsRefusedUnread() throws IOException {
        Path folder = copyOfHeath(path -> path, text -> text);
        Files.write(folder.resolve("rules/huge.drl"), new byte[SourceFile.MAX_BYTES + 1]);

        assertThatThrownBy(() -> PackSources.read(folder))
                .hasMessage("rules/huge.drl: The file is over the limit of 8 MB for text.");
    }
}
