package dev.landwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.TestFiles;
import dev.landwright.engine.Engine;
import dev.landwright.map.Png;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rule of writing, as each command keeps it. */
class WritingTest {

    @TempDir
    static Path made;

    @TempDir
    Path folder;

    @BeforeAll
    static void generate() {
        assertThat(Run.of("generate", "--locations", 150, "--out", made).exitCode())
                .isZero();
        assertThat(Run.of("init", made.resolve("mod")).exitCode()).isZero();
    }

    private Run run(String line) {
        return Run.of(Stream.of(line.split(" ", -1))
                .map(word -> word.replace("DIR", folder.toString()).replace("MADE", made.toString()))
                .toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        generate --locations 150 --out DIR                                  | world.json world.geojson map.png
        sweep --locations 150 --seeds 1 --out DIR                           | sweep.html sweep.csv sweep.json
        diff --pack MADE/mod --locations 150 --seeds 1 --out DIR            | diff.png
        test --pack MADE/mod --no-seeds --junit DIR/a.xml --lcov DIR/a.info | a.xml a.info
        export MADE/world.json --to tiled --out DIR                         | world.tmx classes.tsx locations.json
        export MADE/world.json --to ids --out DIR                           | locations.png locations.csv world.yaml
        schema --out DIR                                                    | catalog.schema.json world.schema.json
        citadel show --size 1 --shape compact --png DIR/a.png               | a.png
        """)
    @Tag("slow")
    void aCommandReplacesItsOwnOutputAndNothingElse(String line, String outputs) throws IOException {
        assertThat(List.of(run(line), run(line)))
                .allSatisfy(run -> assertThat(run.exitCode()).as(run.err()).isZero());

        for (String name : outputs.split(" ", -1)) {
            Path file = folder.resolve(name);
            Path other = made.resolve(
                    name.equals("world.json") ? "world.geojson" : name.equals("a.png") ? "map.png" : "world.json");
            Files.copy(other, file, StandardCopyOption.REPLACE_EXISTING);

            Run refused = run(line);

            assertThat(refused.exitCode()).isEqualTo(1);
            assertThat(refused.err()).contains(name, "left as it is");
            assertThat(file).hasSameBinaryContentAs(other);
            Files.delete(file);
        }
    }

    @Test
    void aCitadelIsNotSettledIntoAWorld() throws IOException {
        Path world = Files.copy(made.resolve("world.json"), folder.resolve("w.json"));

        assertThat(run("citadel settle --out DIR/w.json").exitCode()).isEqualTo(1);
        assertThat(world).hasSameBinaryContentAs(made.resolve("world.json"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPacksLinkLeadsNoSchemaOutOfIt() throws IOException {
        TestFiles.write(folder.resolve("pack/content/pack.yaml"), "pack: {id: p, name: P, base: built-in}");
        Path outside = Files.createDirectory(folder.resolve("outside"));
        Files.createSymbolicLink(folder.resolve("pack/schemas"), outside);

        assertThat(run("schema --pack DIR/pack").err()).contains("outside the folder");
        assertThat(outside).isEmptyDirectory();
    }

    private static ProcessBuilder process(Object... args) {
        return new ProcessBuilder(Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java"),
                                "-XX:TieredStopAtLevel=1",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Main.class.getName()),
                        Stream.of(args))
                .map(Object::toString)
                .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "HUP"})
    @DisabledOnOs(OS.WINDOWS)
    @Tag("slow")
    void aSignalSavesTheGame(String signal) throws IOException, InterruptedException {
        Path save = folder.resolve("g.json");
        Process play =
                process("play", made.resolve("world.json"), "--save", save).start();
        try {
            play.getOutputStream().write("wait 5\nme\n".getBytes(StandardCharsets.UTF_8));
            play.getOutputStream().flush();
            assertThat(play.inputReader(StandardCharsets.UTF_8).lines().anyMatch(line -> line.contains("tick 5> me")))
                    .isTrue();
            new ProcessBuilder("sh", "-c", "kill -" + signal + " " + play.pid())
                    .start()
                    .waitFor();
            assertThat(play.waitFor(1, TimeUnit.MINUTES)).isTrue();
        } finally {
            play.destroyForcibly();
        }

        assertThat(Engine.builtIn().openSave(save).overview().tick()).isEqualTo(5);
    }

    @Test
    void aScriptWhoseSaveFailsExitsWithOne() throws IOException, InterruptedException {
        Path script = Files.writeString(folder.resolve("script"), "save " + folder.resolve("script"));

        assertThat(process("play", made.resolve("world.json"))
                        .redirectInput(script.toFile())
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isEqualTo(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aResultThatCannotBeWrittenExitsWithOne() throws IOException, InterruptedException {
        Process full = process("--help").redirectOutput(new File("/dev/full")).start();

        assertThat(full.errorReader(StandardCharsets.UTF_8).readLine()).startsWith("Cannot write the result");
        assertThat(full.waitFor()).isEqualTo(1);
    }

    @Test
    void aMapsOwnFilesAreNeverReplaced() throws IOException {
        // Even a picture that Landwright once drew is an input, when a world.yaml names it.
        Path picture = folder.resolve("map.png");
        BufferedImage heights = new BufferedImage(64, 64, BufferedImage.TYPE_BYTE_GRAY);
        IntStream.range(0, 64 * 64)
                .forEach(pixel -> heights.getRaster().setSample(pixel % 64, pixel / 64, 0, pixel % 64 * 4));
        TestFiles.write(picture, out -> Png.write(heights, Png.Subject.MAP, out));
        TestFiles.write(folder.resolve("world.yaml"), "layers: {elevation: map.png}");
        byte[] before = Files.readAllBytes(picture);

        assertThat(run("generate --world DIR --out DIR").err()).contains("map.png: This is an input of the command");
        assertThat(run("generate --world DIR --out DIR/out --export-world DIR").err())
                .contains("world.yaml: This is an input");
        assertThat(picture).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("map.png", "world.yaml");
    }
}
