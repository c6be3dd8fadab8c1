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
    void aSavedRuleChangesTheMapAndABrokenOneLeavesIt() throws Exception {
        open("template=ClayBank");
        browser.awaitText("#tests-button", "1 test passed");
        browser.awaitText(".controls", "Its gate is open at");
        Object before = browser.drawing(MAP);

        mod.save(ModFolder.RULES, ModFolder.forbidding("ClayBank", "land"));
        browser.awaitText(".controls", "Its gate is open at 0 Locations");
        browser.awaitText("#changes-button", "removed");
        browser.awaitText("#tests-button", "1 test failed");
        Object banned = browser.drawing(MAP);
        assertThat(banned).isNotEqualTo(before);

        mod.save(ModFolder.RULES, ModFolder.forbidding("ClayBank", "fertilty > 1"));
        browser.awaitText("#drawer", "rules/mod.drl:3:19");
        assertThat(browser.text("#drawer mark")).isEqualTo("fertilty");
        assertThat(browser.text("#status")).contains("last good world");
        assertThat(browser.drawing(MAP)).isEqualTo(banned);

        mod.save(ModFolder.RULES, "");
        browser.awaitText("#changes-button", "added");
        browser.awaitText("#tests-button", "1 test passed");
        assertThat(browser.text("#drawer")).isEmpty();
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
    }
}
