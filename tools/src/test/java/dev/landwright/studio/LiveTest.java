package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.landwright.pack.WorldPlan;
import dev.landwright.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
@Tag("slow")
class LiveTest {
    private ModFolder mod;
    private Studio studio;
    private Client api;

    @BeforeEach
    void writeMod(@TempDir Path folder) throws IOException {
        mod = ModFolder.in(folder.resolve("my mod"));
    }

    private void start() {
        studio = Studio.start(new Studio.Options(mod.path(), null, null, 200, 0, 4), Throwable::printStackTrace);
        api = new Client(studio);
    }

    @AfterEach
    void stop() {
        studio.close();
    }

    private void awaitPack(String text) throws Exception {
        while (!api.get("pack").toString().contains(text)) {
            Thread.sleep(50);
        }
        assertThat(api.get("pack").get("problems")).isEmpty();
    }

    @Test
    void everyFolderOfAStackIsFollowed() throws Exception {
        ModFolder other = ModFolder.in(mod.path().resolveSibling("other"));
        other.save("content/pack.yaml", "pack: {id: other, name: Other, base: built-in}");
        studio = Studio.start(
                new Studio.Options(
                        null,
                        null,
                        null,
                        new WorldPlan(200, null, null, null),
                        0,
                        4,
                        Map.of(),
                        List.of(other.path(), mod.path()),
                        ""),
                Throwable::printStackTrace);
        api = new Client(studio);
        assertThat(api.get("pack").get("mods").findValuesAsText("id")).containsExactly("other", "mod");

        mod.save("catalogs/mod.yaml", "override: {play: {holdings: {food: {name: Victuals}}}}");
        awaitPack("Victuals");
        other.save("content/pack.yaml", "pack: {id: other, name: Other, version: 7.7, base: built-in, after: mod}");
        awaitPack("7.7");

        assertThat(api.get("pack").get("mods").findValuesAsText("id")).containsExactly("mod", "other");
    }

    @Test
    void savesReachWorldsAndGamesAndKeepTheGroundWhereTheyCan() throws Exception {
        start();
        JsonNode first = api.get("world/map");
        String game = "games/" + api.post("games", "{}").get("gameId").asText();
        api.post(game + "/advance", "{'ticks': 5}");

        String template = first.get("features")
                .get(first.get("features").size() - 1)
                .get("templateId")
                .asText();

        for (int burst = 5; burst >= 0; burst--) {
            mod.save(ModFolder.RULES, ModFolder.forbidding(template, "fertility >= " + burst * 20));
        }
        mod.save("catalogs/mod.yaml", "override: {play: {holdings: {food: {name: Victuals}}}}\n");
        awaitPack("Victuals");
        JsonNode second = api.get("world/map");
        assertThat(second.at("/changes/removed").findValuesAsText("template")).contains(template);
        assertThat(second.get("features").findValuesAsText("templateId")).doesNotContain(template);
        assertThat(second.get("groundId")).isEqualTo(first.get("groundId"));
        assertThat(api.get(game).get("overview").toString()).contains("Victuals", "\"tick\":5");

        mod.save("catalogs/mod.yaml", "override: {terrain: {continent: {landShare: 0.3}}}\n");
        awaitPack("landShare");
        assertThat(api.get("world/map").get("groundId")).isNotEqualTo(first.get("groundId"));
    }

    @Test
    void parametersAreListedChosenAndKeptThroughASave() throws Exception {
        String catalog = """
                parameters: {banks: {description: Clay., choices: {none: 0, some: 1, much: 3}, default: some}}
                override: {features: {ClayBank: {budget: 10 * banks}}}
                """;
        mod.save("catalogs/mod.yaml", catalog);
        studio = Studio.start(
                new Studio.Options(
                        mod.path(),
                        null,
                        null,
                        new WorldPlan(400, null, null, null),
                        0,
                        4,
                        Map.of("banks", "much"),
                        List.of(),
                        ""),
                Throwable::printStackTrace);
        api = new Client(studio);

        assertThat(api.get("parameters").get(0).toString()).contains("\"much\":3", "\"usual\":1", "\"value\":3");
        assertThat(api.get("world").get("features").findValuesAsText("templateId"))
                .contains("ClayBank");
        assertThat(api.get("world?set=banks=none").get("features").findValuesAsText("templateId"))
                .doesNotContain("ClayBank");
        assertThat(api.send("GET", "world?set=banks=7", "").problem()).startsWith("422 banks cannot be");
        assertThat(api.send("GET", "world?set=banks", "").status()).isEqualTo(400);

        String game = "games/"
                + api.post("games", "{'set': {'banks': 1}}").get("gameId").asText();
        mod.save("catalogs/mod.yaml", catalog.replace("Clay.", "Loam."));
        awaitPack("Loam");
        assertThat(api.get(game + "/save").at("/pack/parameters/banks").asDouble())
                .isEqualTo(1);
        assertThat(api.get("world").at("/pack/parameters/banks").asDouble()).isEqualTo(3);
    }

    @Test
    void aPackThatLoadsButMakesNoWorldLeavesTheLastOneToThePageAlone() throws Exception {
        start();
        JsonNode good = api.get("world/map");

        mod.save(ModFolder.RULES, ModFolder.forbidding("OvergrownRuin", "land"));
        awaitPack("Ban");

        JsonNode stale = api.get("world/map");
        assertThat(stale.get("features")).isEqualTo(good.get("features"));
        assertThat(stale.get("problems").toString()).contains("start");
        assertThat(api.send("GET", "world", "").status()).isEqualTo(422);
        assertThat(api.send("POST", "games", "{}").status()).isEqualTo(422);
    }

    @Test
    void changesAreReportedWithAllTheEditsThatMadeThem() throws Exception {
        start();
        api.get("world/map");
        mod.save(ModFolder.RULES, ModFolder.forbidding("ClayBank", "land"));
        awaitPack("Ban");
        mod.save("catalogs/mod.yaml", "override: {play: {holdings: {food: {name: Victuals}}}}");
        awaitPack("Victuals");

        JsonNode map = api.get("world/map");

        assertThat(map.get("saves").asInt()).isEqualTo(2);
        assertThat(map.get("edits").findValuesAsText("subject"))
                .containsExactly("play.holdings.food.name", "rule \"Ban\"");
        assertThat(map.at("/changes/removed").findValuesAsText("template")).contains("ClayBank");
    }

    @Test
    void aPackThatIsBrokenFromTheStartWaitsToBeMended() throws Exception {
        mod.save(ModFolder.RULES, ModFolder.forbidding("ClayBank", "fertilty > 1"));
        start();
        assertThat(studio.prepare()).extracting(Problem::line).containsExactly(3);

        mod.save(ModFolder.RULES, "");
        awaitPack("\"revision\":1");

        assertThat(studio.prepare()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkAmongTheSampleWorldsIsNotOffered() throws Exception {
        Path worlds = Files.createDirectories(mod.path().resolve("content/worlds/own"))
                .getParent();
        Files.createSymbolicLink(
                worlds.resolve("linked"), Files.createDirectory(mod.path().resolveSibling("elsewhere")));
        start();

        assertThat(api.get("worlds")).hasToString("[\"continent\",\"own\"]");
        assertThat(api.send("GET", "world?world=linked", "").problem()).startsWith("422 There is no world");
    }

    @Test
    void aMistypedTestFailsBesideThoseThatPass() throws Exception {
        mod.save("rules/mod.test.yaml", "cases:\n  Sound: {deny: {tags: Unearned}}\n  Slip: {expcet: {}}\n");
        mod.save("catalogs/mod.yaml", "tags: {Unearned: {description: No rule gives it.}}\n");
        start();
        awaitPack("\"passed\"");

        JsonNode review = api.get("pack").get("review");
        assertThat(review.get("passed").asInt()).isEqualTo(1);
        assertThat(review.get("failed").findValuesAsText("name")).containsExactly("Slip");
        assertThat(review.get("problems").toString()).contains("expcet");
    }
}
