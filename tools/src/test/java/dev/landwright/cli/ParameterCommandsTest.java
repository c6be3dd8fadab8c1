package dev.landwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.TestFiles;
import dev.landwright.world.WorldDocument;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParameterCommandsTest {
    private static final String CATALOG = """
            pack: {id: mines, name: Mines}
            terrain: {covers: {grass: Grass.}, biomes: {plain: {temperature: 9, moisture: 50, cover: {grass: 100}}}}
            parameters:
              ore: {description: How much there is., choices: {poor: 0.5, fair: 1, rich: 2}, default: fair}
              steepest: {description: The worst slope for a mine., min: 0, max: 100, default: 100}
            facts:
              slope: {group: land, description: Slope., measure: slope.mean}
              usual: {group: land, description: The mean slope., formula: mean(slope per province where land)}
            families: {Works: {name: Works}}
            rarities: {usual: {}}
            features:
              Mine:
                {name: Mine, description: A mine., family: Works, rarity: usual, kinds: [land-inland, land-coastal],
                 weights: {slope: 1}, count: {number: 4 * ore}}
            """;

    @TempDir
    Path pack;

    @BeforeEach
    void writePack() {
        TestFiles.write(pack.resolve("content/pack.yaml"), CATALOG);
        TestFiles.write(
                pack.resolve("rules/mine.drl"),
                "rule \"Mine\" when $l : Location(slope >= usual, slope <= steepest) then placement.allow($l, \"Mine\"); end");
    }

    private Run run(String command, Object... more) {
        List<Object> arguments = new ArrayList<>(List.of(command, "--pack", pack));
        if (List.of("generate", "sweep", "diff").contains(command)) {
            arguments.addAll(List.of("--locations", 150, "--out", pack.resolve("out")));
        }
        arguments.addAll(List.of(more));
        return Run.of(arguments.toArray());
    }

    @Test
    void aWorldIsMadeValidatedAndExplainedByItsOwnValues() {
        Path world = pack.resolve("out/world.json");

        assertThat(run("generate", "--set", "ore=Rich", "--set", "steepest = 90")
                        .out())
                .contains("Set        ore=rich, steepest=90", "Features   8,");
        assertThat(run("validate", world).exitCode()).isZero();
        Run explained = run(
                "explain",
                world,
                "--location",
                WorldDocument.read(world).features().get(0).locationId());
        assertThat(explained.out())
                .containsPattern("ore +2 +chosen for this world, as ore=rich")
                .contains("mean(slope per province where land)");
        assertThat(explained.err()).doesNotContain("changed", "edited");
        assertThat(run("facts", "ore", "--set", "ore=poor").out())
                .contains("One of poor: 0.5, fair: 1, rich: 2.", "median 0.5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            generate | ore                | takes a name and a value
            generate | ores=rich          | Did you mean "ore"?
            generate | steepest=1,5       | with a decimal point
            sweep    | ore=poor,../rich   | Choose one of: poor, fair, rich.
            diff     | ore=poor,fair,rich | diff compares two values
            studio   | ore=3              | Choose one of: poor, fair, rich.
            """)
    void aWrongSettingIsWrongUsageAndNothingIsWritten(String command, String setting, String message) {
        Run run = run(command, "--set", setting);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(pack.resolve("out")).doesNotExist();
    }

    @Test
    void sweepAndDiffCompareSettings() {
        assertThat(run("sweep", "--seeds", "1..2", "--set", "ore=poor,rich", "--set", "steepest=99")
                        .out())
                .containsPattern("ore +poor +rich")
                .containsPattern("Mine +2.0 +8.0");
        assertThat(pack.resolve("out/ore=rich/sweep.html")).exists();
        assertThat(run("sweep", "--seeds", "1", "--set", "steepest=0").out())
                .contains("--set steepest=0 && landwright explain");
        assertThat(run("diff", "--seeds", "1", "--set", "ore=poor,rich").out())
                .contains("Against the same pack with ore=poor.", "2 Features before, 8 after")
                .containsPattern("ore.*poor.*rich");
        assertThat(run("diff", "--seeds", "1", "--set", "ore=rich", "--against", pack)
                        .out())
                .contains("Seed 1: no change.");
    }

    @Test
    void checkKnowsTheirRangesAndWhetherTheyAreRead() {
        assertThat(run("check").exitCode()).isZero();

        TestFiles.write(
                pack.resolve("content/pack.yaml"),
                CATALOG.replace("number: 4 * ore", "oneIn: ore")
                        .replace(
                                "parameters:",
                                "parameters:\n  idle: {description: Unread., min: 0, max: 1, default: 0}"));
        TestFiles.write(
                pack.resolve("rules/never.drl"),
                "rule \"Never\" when $l : Location(ore > 2) then placement.forbid($l, \"Mine\"); end");
        Run run = run("check");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err() + run.out())
                .contains(
                        "Under --set ore=poor: oneIn must be from 1", "Nothing reads the parameter idle", "never.drl:1")
                .doesNotContain("steepest.");
    }

    @Test
    void testsSetThemAndCatchAMutantThatIgnoresThem() {
        TestFiles.write(pack.resolve("rules/mine.test.yaml"), """
                cases:
                  Too steep: {given: {set: {steepest: 10}, facts: {slope: 10.001}}, deny: {gates: Mine}}
                  At the limit: {given: {set: {steepest: 10}, facts: {slope: 10, usual: 10}}, expect: {gates: Mine}}
                  Below the mean:
                    given: {derive: usual, facts: {slope: 10}, neighbours: {near: {facts: {slope: 10.002}}, far: {provinceId: other}}}
                    deny: {gates: Mine}
                worlds:
                  Rich: {seeds: 1, locations: 150, set: {ore: rich}, expect: {total: 8, valid: true}}
                  Fair: {seeds: 1, locations: 150, expect: {total: 4}}
                """);
        Run run = run("test", "--mutate");
        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();

        TestFiles.write(
                pack.resolve("rules/slip.test.yaml"),
                "cases: {Slip: {given: {set: {ore: lots}}, deny: {gates: Mine}}}");
        Run slip = run("check");
        assertThat(slip.err() + slip.out()).contains("slip.test.yaml:1:", "Choose one of");
    }
}
