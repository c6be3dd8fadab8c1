package dev.landwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.landwright.TestFiles;
import dev.landwright.engine.Engine;
import dev.landwright.explain.Explainer;
import dev.landwright.explain.ExplanationText;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.Fairness;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each command says of several starts. */
class StartsCommandsTest {
    private static final Path PACK = Path.of("../engine/src/test/resources/packs/rivals");

    @TempDir
    static Path folder;

    private static Path file = Path.of("");
    private static String summary = "";

    @BeforeAll
    static void generate() {
        summary = run("generate", "--starts", 4, "--locations", 400, "--seed", 2, "--out", folder)
                .out();
        file = folder.resolve("world.json");
    }

    private static Run run(Object... args) {
        return Run.of(Stream.concat(Stream.of(args), Stream.of("--pack", PACK)).toArray());
    }

    private static Path mod(String name, String base, String text) {
        TestFiles.write(
                folder.resolve(name + "/content/pack.yaml"),
                "pack: {id: " + name + ", name: Mod, base: " + base + "}\n" + text);
        return folder.resolve(name);
    }

    @Test
    void theSummaryAndTheOverviewStateTheFairness() {
        World world = WorldDocument.read(file);
        String land = Fairness.of(world.starts()).get(0).toString();

        assertThat(summary)
                .contains("Starts     4: " + String.join(", ", world.startLocationIds()), "Fairness   " + land);
        assertThat(run("explain", file).out()).contains(land).contains(world.startLocationIds());
        assertThat(run("validate", file).exitCode()).isZero();
    }

    @Test
    void explainSaysWhyALocationIsOrIsNotAStart() {
        World world = WorldDocument.read(file);
        Explainer explainer = new Explainer(Engine.load(PackSources.read(PACK)), world);
        String second = world.startLocationIds().get(1);
        List<String> pages = world.starts().get(1).share().stream()
                .map(id -> ExplanationText.of(explainer.location(id), false))
                .toList();

        assertThat(ExplanationText.of(explainer.location(second), false))
                .contains("It is start 2 of 4", "Hearth@" + second)
                .containsPattern("resources +\\d+ within 2 hops; the best start has \\d+. It counts .*Iron@");
        assertThat(pages)
                .anyMatch(page -> page.contains("It fails 1 condition. It lies in the share of " + second)
                        && page.contains("soil >= 30"))
                .anyMatch(page -> page.contains("The start " + second + " is 1 hop away, and starts keep 5 apart."))
                .anyMatch(page -> page.contains("because it is water"));
    }

    @Test
    void aSweepReportsTheWorstAgainstTheBest() throws IOException {
        Path out = folder.resolve("sweep");
        Run sweep = run("sweep", "--starts", 4, "--locations", 400, "--seeds", "2", "--out", out);
        Fairness land = Fairness.of(WorldDocument.read(file).starts()).get(0);

        assertThat(sweep.out()).containsPattern("land .* " + (int) land.worst() + " +" + (int) land.best() + " +2\n");
        assertThat(new JsonMapper()
                        .readTree(out.resolve("sweep.json").toFile())
                        .at("/fairness/0/percent/min")
                        .asDouble())
                .isEqualTo(land.percent());
        assertThat(out.resolve("sweep.html")).content().contains("Fairness of the starts");
        assertThat(out.resolve("sweep.csv")).content().contains("land.worst,land.best");
    }

    @Test
    void aBudgetFarAboveEveryCountDoesNotSetTheScaleOfTheSweepsPage() throws IOException {
        Path out = folder.resolve("scale");
        run("sweep", "--starts", 4, "--locations", 400, "--seeds", "2", "--out", out);
        JsonNode templates =
                new JsonMapper().readTree(out.resolve("sweep.json").toFile()).get("templates");
        double most = 0;
        double budget = 0;
        for (JsonNode each : templates) {
            most = Math.max(most, each.at("/count/max").asDouble());
            budget = Math.max(budget, each.get("budget").asDouble());
        }
        Matcher scale = Pattern.compile(">0 to (\\d+)<").matcher(Files.readString(out.resolve("sweep.html")));

        assertThat(budget).isGreaterThan(2 * most);
        assertThat(scale.find()).isTrue();
        assertThat(Double.parseDouble(scale.group(1))).isBetween(most, 2 * most);
    }

    @Test
    void anIdTextureReadsBackWithAsManyStarts() {
        Path ids = folder.resolve("ids");
        run("export", file, "--to", "ids", "--out", ids);

        assertThat(Engine.load(PACK)
                        .open(ids)
                        .terrain()
                        .orElseThrow()
                        .provide(1, 400)
                        .starts())
                .hasValue(4);
    }

    @Test
    void aDiffNamesTheStartsThatMoved() {
        Path mod = mod("moved", "rivals", "override: {story: {start: {score: 0 - soil}}}");

        assertThat(run(
                                "diff",
                                "--mod",
                                mod,
                                "--starts",
                                4,
                                "--locations",
                                400,
                                "--seeds",
                                "2",
                                "--out",
                                folder.resolve("diff"))
                        .out())
                .containsPattern("a start was L\\d+ and is L\\d+")
                .containsPattern("\\d+ Locations changed share")
                .contains("fairness was land ");
    }

    @Test
    void aSuiteAssertsFairnessAndWhatEachShareHolds() {
        Path mod = mod("tested", "rivals", "");
        TestFiles.write(mod.resolve("rules/starts.test.yaml"), """
                worlds:
                  Fair: {seeds: 2, locations: 400, starts: 4, expect: {starts: 4, fairness: {land: 85..100%, resources: 85..}}}
                  One in each share: {seeds: 2, locations: 400, starts: 4, per: share, expect: {starts: 1, families: {Home: 1}}}
                  Unfair: {seeds: 2, locations: 400, starts: 4, expect: {fairness: {land: ..50%}}}
                """);
        Run test = run("test", "--mod", mod);

        assertThat(test.exitCode()).isEqualTo(1);
        assertThat(test.out())
                .contains("Unfair", "fairness in land", "2 passed")
                .containsPattern("seed 2: (9\\d|8[5-9]|100)");
    }

    @Test
    void checkFindsWhatCannotGoRoundOrBeToppedUp() {
        Path mod = mod("checked", "rivals", """
                world: {starts: 6}
                story: {start: {fairness: {finery: {within: 3, families: {Luxury: 1}, least: 1}}}}
                """);
        Run check = run("check", "--mod", mod);

        assertThat(check.out() + check.err())
                .contains(
                        "gives each of 6 starts 1 of its own, but lists 4 templates",
                        "Nothing can raise a start that is behind in finery");
    }

    @Test
    @Tag("slow")
    void eachFactionBeginsAtItsOwnStartAndFoundsItsCoreThere() {
        Path out = folder.resolve("valenar");
        assertThat(Run.of("generate", "--starts", 4, "--out", out).exitCode()).isZero();
        Path own = out.resolve("world.json");
        List<String> starts = WorldDocument.read(own).startLocationIds();

        for (int start = 1; start <= 4; start++) {
            Path save = out.resolve("save" + start + ".json");
            assertThat(Run.of("play", own, "--start", start, "--auto", "--save", save)
                            .exitCode())
                    .isZero();
            assertThat(save)
                    .content()
                    .containsPattern("\"core\" ?: ?\\{\\s*\"locationId\" ?: ?\"" + starts.get(start - 1));
        }
        assertThat(Run.of("play", own, "--start", 5).err()).contains("This world has 4 starts");
    }
}
