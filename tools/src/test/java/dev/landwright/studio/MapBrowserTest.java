package dev.landwright.studio;

import static dev.landwright.studio.MapPage.MAP;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.json.JsonFormat;
import dev.landwright.world.World;
import dev.landwright.world.stored.StoredWorld;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The map, its inspector and the address, in a real browser. */
@Tag("slow")
class MapBrowserTest {
    private static final String MARKUP = "<script>window.ran=1</script><img src=x onerror=ran=1>";

    @TempDir
    private static Path folder;

    private static Browser browser;
    private static ModFolder mod;
    private static MapPage page;
    private static Client api;

    /** Here and not once for the class, so that each test is counted as skipped where there is no browser. */
    @BeforeEach
    void start() throws IOException {
        if (page == null) {
            browser = Browser.open();
            mod = ModFolder.in(folder.resolve("mod"));
            mod.save(ModFolder.RULES, ModFolder.forbidding("ClayBank", "land, slopeAvg > 6"));
            Studio.Options options = new Studio.Options(mod.path(), null, null, 300, 0, 4);
            page = new MapPage(browser, Studio.start(options, Throwable::printStackTrace));
            api = new Client(page.studio());
        }
    }

    @AfterEach
    void thePageRaisedNoError() {
        if (page != null) {
            assertThat(browser.errors()).isEmpty();
        }
    }

    @AfterAll
    static void stop() {
        if (page != null) {
            page.close();
        }
    }

    /** A generated world as finished Locations, with markup in every name. */
    private static String namedWithMarkup() throws IOException {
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
        return "{\"locations\": " + locations.toPrettyString() + "}";
    }

    @Test
    void aTemplatesFunnelGivesItsCounts() {
        page.open("template=ArchiveRuin");

        browser.awaitText("#inspector", "with a chance of 50%");
    }

    @Test
    void aClickExplainsALocationAndTheAddressBringsItBack() throws Exception {
        page.open("");
        browser.awaitText("#inspector", "The start is");
        browser.click(MAP);
        browser.awaitText("#inspector", "Shut out");
        assertThat(browser.text("#inspector h2"))
                .isEqualTo(api.get("world/explain/location" + page.query())
                        .get("name")
                        .asText());

        browser.click("#inspector [data-key='gate closed'] > div > :last-child button");
        browser.awaitText("#inspector", "did not fire");
        JsonNode why = api.get("world/explain/feature" + page.query());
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
    void aNewWorldIsOfferedAndMarkupInItsNamesStaysText() throws IOException {
        page.open("");
        mod.save("content/worlds/markup.json", namedWithMarkup());
        browser.pointAt("#world-choice", 0, 0).perform();
        page.choose("World", "markup.json");
        browser.awaitText("#inspector", MARKUP);
        browser.click("#search");
        browser.type("<script>");
        browser.awaitText("#found", MARKUP);
        browser.type(Keys.ENTER);
        browser.awaitText("#inspector h2", MARKUP);
        assertThat(page.nameAt(0, 0)).contains(MARKUP);

        assertThat(browser.text("#pack-name")).isEqualTo("<i>Mod</i>");
        assertThat(browser.run("return [window.ran, document.querySelector('body script, main img[src=x], h1 i')]"))
                .isEqualTo(Arrays.asList(null, null));
    }

    @Test
    void theMapWorksFromTheKeyboard() {
        page.open("");
        browser.type("s");
        browser.awaitText("#inspector .chip", "start");
        String start = browser.text("#inspector h2");
        browser.type("m", Keys.ARROW_LEFT);
        browser.await(() -> assertThat(browser.text("#inspector h2")).isNotEqualTo(start));
        browser.type("/", "fertility", Keys.ENTER);
        page.awaitAddress("colour", "fact:fertility");
    }

    @Test
    void aFailedRequestLeavesTheAddressWithTheMap() {
        page.open("seed=1");
        browser.run("window.working = fetch; window.fetch = () => Promise.reject(new TypeError('Failed to fetch'))");

        page.enter("Seed", "2");

        browser.awaitText("#notice", "The studio does not answer.");
        assertThat(List.of(page.query(), page.valueOf("Seed"), browser.text("#inspector h2")))
                .containsExactly("?seed=1", "1", "Seed 1");

        browser.run("window.fetch = working");
        page.enter("Seed", "two");
        browser.awaitText("#notice", "whole number");
        assertThat(page.query()).isEqualTo("?seed=1");
        assertThat(browser.errors()).isNotEmpty().allMatch(error -> error.contains("status of 400"));

        page.choose("Template", "ClayBank");
        page.awaitAddress("template", "ClayBank");
        assertThat(browser.run("return document.getElementById('notice').hidden"))
                .isEqualTo(true);
    }

    @Test
    void aLinkThatCannotBeShownSaysWhyAndOffersAWayOn() {
        browser.visit(page.studio().address() + "?world=gone");
        browser.awaitText("#blank", "There is no world \"gone\"");

        browser.clickButton("#blank", "Use the usual choices");

        browser.awaitText("#inspector h2", "Seed 1");
        assertThat(browser.errors()).allMatch(error -> error.contains("status of 422"));
    }

    @Test
    void aClickWhileASeedLoadsSelectsNothingAndTheHoverTextFollows() {
        page.open("seed=1");
        browser.run("const working = fetch, held = new Promise(go => window.release = go);"
                + "window.fetch = (...all) => held.then(() => working(...all))");
        browser.type("]");
        String before = page.nameAt(0, 0);
        browser.click(MAP);
        assertThat(page.query()).isEqualTo("?seed=1");

        browser.run("release()");

        browser.awaitText("#inspector h2", "Seed 2");
        assertThat(page.query()).isEqualTo("?seed=2");
        assertThat(browser.text(".readout")).doesNotStartWith(before).startsWith(page.nameAt(0, 0));
    }

    @Test
    void linksAndBackKeepZoomAndPosition() {
        page.open("");
        String whole = page.nameAt(90, 60);
        browser.type("s");
        browser.awaitText("#inspector .chip", "start");
        String atStart = page.query();
        browser.pointAt(MAP, 100, 100)
                .clickAndHold()
                .moveByOffset(-60, -20)
                .moveByOffset(-60, -20)
                .pause(200)
                .release()
                .perform();
        browser.await(() -> assertThat(page.query()).isNotEqualTo(atStart));
        String link = page.query();
        List<String> seen = List.of(page.nameAt(0, 0), page.nameAt(200, 150));

        browser.type("]");
        page.awaitAddress("seed", "2");
        browser.run("history.back()");
        browser.awaitText("#inspector .chip", "start");
        assertThat(page.query()).isEqualTo(link);
        assertThat(List.of(page.nameAt(0, 0), page.nameAt(200, 150))).isEqualTo(seen);
        browser.run("history.back()");
        browser.awaitText("#inspector h2", "Seed 1");
        assertThat(page.nameAt(90, 60)).isEqualTo(whole);

        page.open(link.substring(1));
        assertThat(List.of(page.nameAt(0, 0), page.nameAt(200, 150))).isEqualTo(seen);
    }

    @Test
    void typingInAMenuReachesTheEntryThatIsTyped() {
        page.open("");
        browser.type("t");
        browser.await(() -> assertThat(browser.run("return document.activeElement.dataset.key"))
                .isEqualTo("Template"));
        browser.typeInMenu("ore", page::settle);
        page.awaitAddress("template", "OreVein");

        browser.type(Keys.ESCAPE, "c");
        browser.await(() -> assertThat(browser.run("return document.activeElement.dataset.key"))
                .isEqualTo("Colour by"));
        browser.typeInMenu("reg", page::settle);
        page.awaitAddress("colour", "region");
    }

    @Test
    void theLegendCountsAsTheInspectorDoesAndANearestMissIsBroughtIntoView() throws Exception {
        JsonNode funnel = api.get("world/explain/template?template=ClayBank");
        page.open("template=ClayBank&see=0,0,40");
        assertThat(browser.text("#map-view .controls"))
                .contains(
                        "Wrong kind of Location" + funnel.at("/stages/0/lost"),
                        "Gate closed" + funnel.at("/stages/1/lost"));
        JsonNode miss = funnel.at("/nearestToGate/0");

        browser.click("#inspector [data-key='" + miss.get("locationId").asText() + "']");

        browser.awaitText("#inspector", "Not at " + miss.get("locationName").asText());
        assertThat(page.nameAt(0, 0)).isEqualTo(miss.get("locationName").asText());
    }

    @Test
    void aBanHasCrossesWhereItHoldsAndFactsHaveAllTheirDecimals() throws Exception {
        JsonNode steep = landWhere(6, 100);
        String at = "location=" + steep.get("locationId").asText();
        page.open(at + "&template=ClayBank");
        assertThat(browser.text(".rule:has(.chip.bad)"))
                .contains("forbids it", "✕land", "✕slopeAvg > 6")
                .doesNotContain("✓");
        page.open(at);
        assertThat(browser.text("#inspector")).contains("The rule \"Ban\" (rules/mod.drl:1) forbids it");
        page.open(at + "&tab=facts");
        assertThat(browser.text("#inspector [data-key='slopeAvg']"))
                .contains(steep.at("/facts/slopeAvg").asText());

        page.open("template=ClayBank&location="
                + landWhere(0, 6).get("locationId").asText());
        assertThat(browser.text("#inspector")).contains("does not forbid it", "✓slopeAvg > 6 does not hold");
    }

    private static JsonNode landWhere(double leastSlope, double mostSlope) throws Exception {
        return api.get("world")
                .get("locations")
                .valueStream()
                .filter(each -> each.get("kind").asText().equals("land-inland"))
                .filter(each -> each.at("/facts/slopeAvg").asText().matches("\\d+\\.\\d{3}"))
                .filter(each -> each.at("/facts/slopeAvg").asDouble() > leastSlope
                        && each.at("/facts/slopeAvg").asDouble() < mostSlope)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void searchFindsProvincesAreasAndRegions() throws Exception {
        JsonNode map = api.get("world/map");
        for (String level : List.of("province", "area", "region")) {
            JsonNode division = map.at("/" + level + "s/1");
            page.open("");

            page.search(division.get("name").asText());

            page.awaitAddress("colour", level + ":" + division.get("id").asText());
            assertThat(page.address()).containsKey("see");
        }
    }

    @Test
    void everyPanelCanBeReachedInHalfAScreen() {
        for (int width : List.of(640, 984, 1060, 1280)) {
            browser.resize(width, 720);
            page.open("template=ClayBank");

            assertThat(browser.run("""
                            return [...document.querySelectorAll('#map-view > *, header :is(button, select, summary), footer button')]
                              .filter(each => each.checkVisibility())
                              .filter(each => {
                                const box = each.getBoundingClientRect();
                                return box.right > innerWidth || box.bottom > innerHeight || each.matches('aside, section') && box.width < 200;
                              })
                              .map(each => each.outerHTML.slice(0, 80))
                            """)).as("cut off at %d px", width).isEqualTo(List.of());
        }
    }

    @Test
    void aReportCoversNoPanelInHalfAScreen() {
        browser.resize(640, 720);
        page.open("template=ClayBank");
        browser.click("#problems-button");

        assertThat(browser.run("""
                        const [panel, drawer, bar] = ['inspector', 'drawer', 'status'].map(id => document.getElementById(id).getBoundingClientRect());
                        return [panel.height > 150, panel.bottom <= drawer.top + 1, drawer.height > 40, drawer.bottom <= bar.top + 1]
                        """)).isEqualTo(List.of(true, true, true, true));
        browser.resize(1280, 860);
    }
}
