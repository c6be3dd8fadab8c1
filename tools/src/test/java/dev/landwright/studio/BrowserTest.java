package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.json.JsonFormat;
import dev.landwright.world.World;
import dev.landwright.world.stored.StoredWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The page in a real browser: one session and one studio for all the tests. */
class BrowserTest {
    private static final String MARKUP = "<script>window.ran=1</script><img src=x onerror=ran=1>";
    private static final String MAP = "#map-view .map";

    @TempDir
    private static Path folder;

    private static Browser browser;
    private static ModFolder mod;
    private static Studio studio;
    private static Client api;

    /** Here and not once for the class, so that each test is counted as skipped where there is no browser. */
    @BeforeEach
    void start() throws IOException {
        if (browser == null) {
            browser = Browser.open();
            mod = ModFolder.in(folder.resolve("mod"));
            mod.save("rules/mod.test.yaml", """
                    cases:
                      Clay lies on flat ground:
                        expect: {gates: ClayBank}
                        table:
                          - [clayPotential, slopeAvg, holds]
                          - [90, 0, yes]
                    """);
            mod.save("catalogs/fame.yaml", """
                    play:
                      holdings:
                        fame: {name: Fame, min: -99, forHost: true}
                      triggers:
                        Gossip: {name: Gossip, during: [LookAround], chance: 0.5, effects: {gives: {fame: -3}}}
                      endings:
                        Famous: {name: Known to all, won: true, when: fame >= 50}
                    """);
            studio = Studio.start(
                    new Studio.Options(mod.path(), namedWithMarkup(), null, null, 0, 4), Throwable::printStackTrace);
            api = new Client(studio);
        }
    }

    /** A generated world as finished Locations, with markup in every name. */
    private static Path namedWithMarkup() throws IOException {
        World world = Engine.builtIn()
                .generate(WorldRequest.defaults().withLocations(200))
                .world();
        JsonNode locations =
                Client.JSON.readTree(JsonFormat.text(StoredWorld.of(world).locations()));
        for (JsonNode location : locations) {
            ((ObjectNode) location)
                    .put("name", location.get("name").asText() + MARKUP)
                    .retain("locationId", "name", "kind", "neighbourLocationIds", "facts", "centroid", "polygon");
        }
        return Files.writeString(folder.resolve("markup.json"), "{\"locations\": " + locations.toPrettyString() + "}");
    }

    @AfterEach
    void thePageRaisedNoError() {
        if (browser != null) {
            assertThat(browser.errors()).isEmpty();
        }
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
        if (studio != null) {
            studio.close();
        }
    }

    private static void open(String query) {
        browser.visit(studio.address() + "?world=continent&locations=" + Founding.LOCATIONS + "&" + query);
    }

    private static String query() {
        return browser.address().substring(studio.address().length());
    }

    @Test
    void aTemplatesFunnelGivesItsCounts() {
        open("template=ArchiveRuin");

        browser.awaitText("#inspector", "with a chance of 50%");
    }

    @Test
    void aClickExplainsALocationAndTheAddressBringsItBack() throws Exception {
        open("");
        browser.awaitText("#inspector", "The start is");
        browser.click(MAP);
        browser.awaitText("#inspector", "Shut out");
        assertThat(browser.text("#inspector h2"))
                .isEqualTo(
                        api.get("world/explain/location" + query()).get("name").asText());

        browser.click("#inspector [data-key='gate closed'] button");
        browser.awaitText("#inspector", "did not fire");
        JsonNode why = api.get("world/explain/feature" + query());
        String failed = why.findValue("conditions")
                .valueStream()
                .filter(each -> !each.get("holds").asBoolean())
                .findFirst()
                .orElseThrow()
                .get("condition")
                .asText();
        assertThat(browser.text("#inspector mark")).contains(failed);
        assertThat(browser.text("#inspector .source"))
                .contains(why.at("/gate/0/name").asText());

        String shown = browser.text("#inspector");
        browser.visit(browser.address());
        browser.awaitText("#inspector", shown);
    }

    @Test
    void theCoreCanBeFoundedWithNothingButTheRoutesOfAGame() {
        Founding founding = Founding.under(Engine.builtIn());
        open("view=play&seed=" + founding.seed());
        browser.awaitText("#dossier", "you are here");
        for (String activity : founding.activities()) {
            String before = browser.text("#play-view .controls");
            browser.clickButton("#dossier", activity);
            browser.await(() -> assertThat(browser.text("#play-view .controls")).isNotEqualTo(before));
        }

        browser.awaitText("#founded", "The Core is founded");
        assertThat((String)
                        browser.run("return performance.getEntriesByType('resource').map(each => each.name).join()"))
                .contains("/dossier")
                .doesNotContain("/api/world/", "/api/world?", "/save");
        browser.click("#founded button");
        browser.awaitText("#citadel-view", "the citadel of the game in play");
    }

    @Test
    void playShowsPricesRisksQuestsOwnersAndTheEnding() throws Exception {
        String game = "games/rivals";
        api.post(
                "games",
                "{'gameId': 'rivals', 'sides': [{'factionId': 'red', 'characterIds': ['ann']},"
                        + " {'factionId': 'blue', 'characterIds': ['bo']}]}");
        browser.visit(studio.address());
        browser.run("localStorage.setItem('landwright game',"
                + " JSON.stringify({gameId: 'rivals', character: 'ann', world: null, journal: []}))");
        browser.visit(studio.address() + "?view=play");
        browser.awaitText("#dossier", "Risk: Gossip, 50%: Fame −3");
        assertThat(browser.text("#play-view .controls")).contains("Known to all", "Next: ");

        api.post(
                game + "/edit?character=ann",
                "{'edits': [{'characterId': 'bo', 'effects': {'control': 'Claimed'}}, {'effects': {'knowledge': 'Surveyed',"
                        + " 'gives': {'fame': 50}, 'keeps': {'k': {'name': 'Plenty', 'add': {'FoodOutput': 9000}}}}}]}");
        browser.visit(studio.address() + "?view=play");
        browser.awaitText("#ending", "Victory: Known to all");
        browser.awaitText("#dossier", "held by blue");
        browser.clickButton("#dossier", "Channels");
        browser.awaitText("#dossier", "capped from 9,");
        browser.clickButton("#dossier", "The land");
        browser.awaitText("#dossier", " tick");
        api.send("DELETE", game, "");
        browser.run("localStorage.clear()");
    }

    @Test
    void markupInANameStaysText() {
        browser.visit(studio.address());
        browser.awaitText("#inspector", MARKUP);
        browser.type("/", "<script>");
        browser.awaitText("#found", MARKUP);
        browser.type(Keys.ENTER);
        browser.awaitText("#inspector h2", MARKUP);
        browser.click(MAP);
        browser.awaitText(".readout", MARKUP);

        assertThat(browser.text("#pack-name")).isEqualTo("<i>Mod</i>");
        assertThat(browser.run("return [window.ran, document.querySelector('body script, main img[src=x], h1 i')]"))
                .isEqualTo(Arrays.asList(null, null));
    }

    @Test
    void theMapAndTheCitadelWorkFromTheKeyboard() {
        open("");
        browser.awaitText("#inspector", "The start is");
        browser.type("s");
        browser.awaitText("#inspector .chip", "start");
        String start = browser.text("#inspector h2");
        browser.type("m", Keys.ARROW_LEFT);
        browser.await(() -> assertThat(browser.text("#inspector h2")).isNotEqualTo(start));
        browser.type("/", "fertility", Keys.ENTER);
        browser.await(() -> assertThat(browser.address()).endsWith("colour=fact:fertility"));

        browser.type("3");
        browser.awaitText("#citadel-view", "To reach level 2");
        int fogged = browser.text(".plot.fog").length();
        browser.type(".");
        browser.awaitText("#citadel-view", "To reach level 3");
        assertThat(browser.text(".plot.fog").length()).isLessThan(fogged);
        browser.type(",");
        browser.awaitText("#citadel-view", "1 more SCANNER_ARRAY");
        browser.clickButton("#citadel-view", "Scanner array");
        browser.awaitText(".building", "SC");
        assertThat(browser.text("#citadel-view")).doesNotContain("1 more SCANNER_ARRAY");

        open("view=citadel&size=06&roll=" + Long.MAX_VALUE);
        browser.awaitText("#citadel-view", "To reach level 2");
    }
}
