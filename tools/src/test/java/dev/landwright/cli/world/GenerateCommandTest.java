package dev.landwright.cli.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.TestFiles;
import dev.landwright.cli.Main;
import dev.landwright.cli.Run;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.Feature;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateCommandTest {
    @TempDir
    static Path folder;

    private static Path pack;
    private static Run first;

    @BeforeAll
    static void generateFromACopyOfTheBuiltInPack() {
        pack = copyOfThePack("my pack");
        first = generate(pack, "first");
    }

    private static Path copyOfThePack(String name) {
        PackSources.builtIn()
                .all()
                .forEach(file -> TestFiles.write(folder.resolve(name).resolve(file.path()), file.text()));
        return folder.resolve(name);
    }

    private static Run generate(Path from, String out) {
        return Run.of("generate", "--pack", from, "--seed", 5, "--locations", 200, "--out", folder.resolve(out));
    }

    private static World world(String out) {
        return WorldDocument.read(folder.resolve(out).resolve("world.json"));
    }

    @Test
    void writesThreeFilesAndASummary() {
        assertThat(first.exitCode()).isZero();
        assertThat(first.err()).isEqualToIgnoringNewLines("Using the pack in " + pack + ".");
        assertThat(first.out())
                .contains(
                        "seed 5: a valid world",
                        "Start      "
                                + world("first")
                                        .location(world("first").startLocationId())
                                        .name());
        assertThat(folder.resolve("first").toFile().list())
                .containsExactlyInAnyOrder("world.json", "world.geojson", "map.png");
        assertThat(folder.resolve("first/world.json"))
                .content(StandardCharsets.UTF_8)
                .doesNotContain(folder.toString());
    }

    @Test
    void replacesNoFileThatIsNotItsOwn() {
        for (String name : List.of("world.json", "world.geojson", "map.png")) {
            Path mine = folder.resolve("my " + name).resolve(name);
            TestFiles.write(mine, "{\"locations\": []}");

            assertThat(Run.of("generate", "--out", mine.getParent()).err()).contains(name, "left as it is");
            assertThat(mine).hasContent("{\"locations\": []}");
        }
    }

    @Test
    @Tag("slow")
    void anotherProcessWithAnotherLocaleAndOneCoreWritesTheSameBytes() throws IOException, InterruptedException {
        ProcessBuilder process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:ActiveProcessorCount=1",
                        "-Duser.language=tr",
                        "-Duser.country=TR",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "generate",
                        "--seed=5",
                        "--locations=200",
                        "--out=second")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        process.environment().put("LC_ALL", "C");

        assertThat(process.start().waitFor()).isZero();
        for (String file : List.of("world.json", "world.geojson", "map.png")) {
            assertThat(folder.resolve("second").resolve(file))
                    .hasSameBinaryContentAs(folder.resolve("first").resolve(file));
        }
    }

    @Test
    void anEditedThresholdAndANewFactTagAndTemplateChangeTheNextRun() throws IOException {
        Path edited = copyOfThePack("edited");
        Path gates = edited.resolve("rules/gates/natural-resource.drl");
        Files.writeString(gates, Files.readString(gates).replace("fertility >= 55", "fertility > 100"));
        Files.writeString(edited.resolve("catalogs/salt.yaml"), """
                facts:
                  salt: {group: ground, description: Salt., formula: seaAdjacency}
                tags:
                  Salty: {description: By the sea.}
                features:
                  SaltPan: {name: Salt Pan, description: Salt., family: Mineral, rarity: common, kinds: [land-coastal], weights: {salt: 1}}
                """);
        Files.writeString(edited.resolve("rules/salt.drl"), """
                rule "Salty" when $l : Location(salt > 10) then tags.add($l, "Salty"); end
                rule "Pans" when $l : Location(tags contains "Salty") then placement.allow($l, "SaltPan"); end
                """);

        assertThat(generate(edited, "after").exitCode()).isZero();
        assertThat(world("first").features()).extracting(Feature::templateId).contains("WildGrainPatch");
        assertThat(world("after").features())
                .extracting(Feature::templateId)
                .contains("SaltPan")
                .doesNotContain("WildGrainPatch");
    }

    @Test
    void aFaultyPackWritesNothing() throws IOException {
        Path broken = copyOfThePack("broken");
        Files.writeString(
                broken.resolve("rules/mine.drl"),
                "rule \"Mine\" when $l : Location(fertilty > 1) then tags.add($l, \"Fertile\"); end");

        Run run = generate(broken, "never");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err())
                .contains("rules/mine.drl:1:32: Location has no fact \"fertilty\". Did you mean \"fertility\"?");
        assertThat(folder.resolve("never")).doesNotExist();
    }

    @Test
    void wrongUsageExitsWithTwo() {
        assertThat(Run.of("generate", "--locations", 0).exitCode()).isEqualTo(2);
        assertThat(Run.of("generate", "--seed", "x").exitCode()).isEqualTo(2);
    }

    @Test
    void validatePassesTheWorldAndCatchesADamagedOne() throws IOException {
        Path world = folder.resolve("first/world.json");
        Path damaged = Files.writeString(
                folder.resolve("damaged.json"),
                Files.readString(world).replaceFirst("\"capacity\":\\d", "\"capacity\":9"));

        assertThat(Run.of("validate", world, "--json").out()).contains("\"valid\" : true");
        Run refused = Run.of("validate", damaged, "--json");
        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(refused.out()).contains("\"problems\"", "states a capacity of 9");
    }
}
