package dev.landwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.landwright.TestFiles;
import dev.landwright.check.Mods;
import dev.landwright.cli.options.PackOption;
import dev.landwright.diff.Edits;
import dev.landwright.engine.Engine;
import dev.landwright.pack.catalog.Manifest;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.scaffold.Scaffold;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuthoringCommandsTest {
    private static final String IRONWAY = "../examples/ironway";

    @TempDir
    Path folder;

    private static JsonNode json(Run run) throws IOException {
        assertThat(run.exitCode()).as(run.err()).isZero();
        return new ObjectMapper().readTree(run.out());
    }

    @Test
    void theSecondPackIsCleanAndMakesAWorldWithNoStory() throws IOException {
        assertThat(json(Run.of("check", "--strict", "--json", "--pack", IRONWAY))
                        .get("templates")
                        .asInt())
                .isEqualTo(Engine.load(Path.of(IRONWAY))
                        .pack()
                        .catalog()
                        .features()
                        .size());

        assertThat(Run.of("test", "--pack", IRONWAY, "--min-coverage", 100).exitCode())
                .isZero();

        JsonNode summary = json(Run.of("generate", "--json", "--pack", IRONWAY, "--locations", 200, "--out", folder));

        assertThat(summary.get("features").asInt()).isPositive();
        assertThat(summary.get("startLocationId").isNull()).isTrue();
    }

    @Test
    void aNewModIsCleanAndFullyTested() {
        Path mod = folder.resolve("Ann's mod: #1");

        assertThat(Run.of("init", mod).exitCode()).isZero();

        assertThat(LoadedPack.load(PackSources.read(mod)).catalog().pack())
                .extracting(Manifest::id, Manifest::name)
                .containsExactly("ann-s-mod-1", "Ann's mod: #1");
        assertThat(Run.of("check", "--strict", "--pack", mod).exitCode()).isZero();
        Run test = Run.of("test", "--pack", mod, "--min-coverage", 100);
        assertThat(test.exitCode()).as(test.out()).isZero();
    }

    @Test
    void whatTheNewModsCommentsSuggestWorks() {
        String manifest = Scaffold.mod("a").files().get("content/pack.yaml");
        String examples = manifest.substring(manifest.indexOf("# override:")).replaceAll("(?m)^# ?", "");
        String rule =
                "rule \"Deep Forest is nearly all trees\" when $l : Location(forestCoverage >= 80) then classes.match($l, \"DeepForest\"); end";

        assertThat(Engine.load(Mods.of(examples, rule)).pack().catalog().features())
                .doesNotContainKey("WitchPath");
    }

    @Test
    void aCopyDefinesWhatTheBuiltInPackDoes() {
        assertThat(Run.of("init", folder.resolve("mine"), "--copy").exitCode()).isZero();
        Engine copy = Engine.load(folder.resolve("mine"));

        assertThat(copy.pack().catalog().pack().id()).isEqualTo("mine");
        assertThat(copy.pack().files().suites())
                .hasSize(PackSources.builtIn().suites().size() - 1);
        assertThat(Run.of("check", "--strict", "--pack", folder.resolve("mine")).exitCode())
                .isZero();
        assertThat(Edits.between(Engine.builtIn(), copy)).isEmpty();
    }

    @Test
    void aTemplateWithNoGateIsNamedByGenerateAndExplained() {
        TestFiles.write(folder.resolve("content/pack.yaml"), """
                pack: {id: a, name: A, base: built-in}
                features:
                  Aardvark: {name: n, description: d, family: Food, rarity: common, kinds: land-inland, weights: {fertility: 1}}
                """);
        assertThat(Run.of("generate", "--pack", folder, "--locations", 150, "--out", folder)
                        .out())
                .contains("Not placed Aardvark");
        assertThat(Run.of("explain", folder.resolve("world.json"), "--pack", folder, "--feature", "Aardvark")
                        .out())
                .contains("No rule allows it anywhere.");
    }

    @Test
    void aPackIsFoundFromItsOwnFoldersOnly() {
        TestFiles.write(folder.resolve("content/pack.yaml"), "pack: {id: a, name: A}");
        assertThat(PackOption.around(folder.resolve("rules/gates"))).contains(Path.of("../.."));
        assertThat(PackOption.around(folder.resolve("out"))).isEmpty();
    }

    @Test
    void testsOutsideThePacksFoldersAreWarnedOf() {
        TestFiles.write(folder.resolve("content/pack.yaml"), "pack: {id: a, name: A}");
        TestFiles.write(folder.resolve("tests/ore.test.yaml"), "cases:");
        assertThat(Run.of("check", "--pack", folder).err())
                .contains("tests: warning: The tests in this folder are not read.");
    }

    @Test
    void initOverwritesNothing() {
        TestFiles.write(folder.resolve("README.md"), "mine");

        Run run = Run.of("init", folder);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("This folder already holds README.md.");
        assertThat(folder.toFile().list()).containsExactly("README.md");
    }

    @Test
    void aWarningFailsOnlyAStrictCheck() {
        TestFiles.write(
                folder.resolve("content/pack.yaml"), "pack: {id: a, name: A}\nfamilies: {Idle: {name: Idle}}\n");

        assertThat(Run.of("check", "--pack", folder).exitCode()).isZero();
        Run strict = Run.of("check", "--strict", "--pack", folder);
        assertThat(strict.exitCode()).isEqualTo(1);
        assertThat(strict.err()).contains("content/pack.yaml:2:12: warning: No template is of the family Idle.");
        assertThat(strict.out()).contains("no problems, 1 warning.");
    }

    @Test
    void factsGivesEachFactsSpreadOnItsOwnSurface() throws IOException {
        JsonNode survey =
                json(Run.of("facts", "gradient", "rainfall", "--json", "--pack", IRONWAY, "--locations", 200));
        JsonNode gradient = survey.at("/facts/0");

        assertThat(gradient.at("/spread/count").asInt())
                .isPositive()
                .isLessThan(survey.get("locations").asInt());
        assertThat(survey.at("/facts/1/spread/count")).isEqualTo(survey.get("locations"));
        assertThat(gradient.at("/spread/max").asDouble())
                .isGreaterThan(gradient.at("/spread/median").asDouble());
        assertThat(gradient.get("readBy").toString())
                .contains("fact coal", "template Viaduct", "A port needs a level shore");
        assertThat(Run.of("facts", "gradeint", "--pack", IRONWAY, "--locations", 60)
                        .err())
                .contains("Did you mean \"gradient\"?");
        assertThat(Run.of("facts", "--pack", IRONWAY, "--locations", 60).out())
                .contains("seaFront", "MainLine", "startHops");
    }

    @Test
    void sweepShowsProgressAndWritesItsThreeFiles() {
        Run run = Run.of("sweep", "--seeds", "1..2", "--pack", IRONWAY, "--locations", 100, "--out", folder);

        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).contains("2/2");
        assertThat(run.out()).contains("Ironway: 2 worlds from 2 seeds", " --pack " + IRONWAY + " --locations 100");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("sweep.html", "sweep.csv", "sweep.json");
        assertThat(Run.of("sweep", "--seeds", "many").exitCode()).isEqualTo(2);
    }

    @Test
    void aPackDoesNotDifferFromItself() {
        Run run = Run.of(
                "diff", "--pack", IRONWAY, "--against", IRONWAY, "--seeds", 4, "--locations", 100, "--out", folder);

        assertThat(run.out())
                .startsWith("Against the pack in " + IRONWAY)
                .contains("The two packs define the same things.", "Seed 4: no change.");
        assertThat(folder.resolve("diff.png")).isNotEmptyFile();
    }
}
