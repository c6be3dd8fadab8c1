package dev.landwright.studio;

import static dev.landwright.studio.MapPage.MAP;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.landwright.pack.WorldPlan;
import dev.landwright.translate.Pseudo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Mods, parameters, languages, tiles, the seam, starts and hand edits, in a real browser. */
@Tag("slow")
class ChoicesBrowserTest {
    private static final String PLANET = "tiles=hex:30x20&wrap=true";

    @TempDir
    private static Path folder;

    private static Browser browser;
    private static ModFolder mod;
    private static MapPage page;

    /** Here and not once for the class, so that each test is counted as skipped where there is no browser. */
    @BeforeEach
    void start() throws IOException {
        if (page == null) {
            browser = Browser.open();
            mod = ModFolder.in(folder.resolve("mod"));
            mod.save("content/lang/qps.xlf", Pseudo.FILES.get("content/lang/qps.xlf"));
            mod.save("catalogs/mod.yaml", """
                    parameters:
                      ore: {name: Ore, description: Whether there is ore., choices: {none: 0, some: 1}, default: some}
                    """);
            mod.save(ModFolder.RULES, ModFolder.forbidding("OreVein", "ore == 0"));
            ModFolder stacked = new ModFolder(folder.resolve("stacked"));
            stacked.save("content/pack.yaml", """
                    pack: {id: wide, name: Wide, version: 1.2.0, base: mod}
                    override: {features: {ClayBank: {minSpacing: 7}}}
                    """);
            Studio.Options options = new Studio.Options(
                    mod.path(),
                    null,
                    null,
                    new WorldPlan(300, null, null, null),
                    0,
                    4,
                    Map.of(),
                    List.of(stacked.path()),
                    "");
            page = new MapPage(browser, Studio.start(options, Throwable::printStackTrace));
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

    @Test
    void theModsMenuAndTheInspectorSayWhatAModSet() {
        page.open("template=ClayBank");
        assertThat(browser.text("#inspector")).contains("Changed by mods", "wide sets 7");

        browser.click("[data-key='mods summary']");

        assertThat(browser.text("[data-key='mod wide']"))
                .contains("1.2.0", "features.ClayBank.minSpacing", "wide sets 7", "in place of");
    }

    @Test
    void aParameterRemakesTheWorld() {
        page.open("template=OreVein");
        assertThat(browser.text("#map-view .controls")).doesNotContain("open at 0 Locations");

        browser.click("[data-key='parameters summary']");
        page.choose("set ore", "none");

        page.awaitAddress("set", "ore=none");
        assertThat(browser.text("#map-view .controls")).contains("open at 0 Locations");
    }

    @Test
    void aLanguageReachesTheLegendAndTheInspector() {
        page.open("");
        assertThat(browser.text("#map-view")).doesNotContain("«");

        page.choose("Language", "qps");

        page.awaitAddress("lang", "qps");
        assertThat(browser.text("#map-view .controls button.line")).startsWith("«");
        assertThat(browser.text("#inspector td .link")).startsWith("«");
    }

    @Test
    void tilesAreChosenInTheLayoutMenuAndFoundByColumnAndRow() {
        page.open("");
        browser.click("[data-key='layout summary']");
        page.choose("Shape of Locations", "square");
        page.awaitAddress("tiles", "square:48x30");
        page.enter("Columns", "24");
        page.awaitAddress("tiles", "square:24x30");
        page.choose("East and west edges meet", "true");
        page.awaitAddress("wrap", "true");
        assertThat(browser.text("#inspector")).contains("720Locations");

        page.search("12, 7");

        browser.awaitText("#inspector", "column 12, row 7");
    }

    @Test
    void aWrappedWorldHasNoEdge() {
        page.open(PLANET);
        page.search("0, 10");
        browser.awaitText("#inspector", "column 0, row 10");
        browser.type("m", Keys.ARROW_LEFT);
        browser.awaitText("#inspector", "column 29, row 10");
        String last = browser.text("#inspector h2");
        assertThat(page.nameAt(-93, 0)).isEqualTo(last);

        // At zoom 0 the world is 256 pixels round.
        page.open(PLANET + "&see=0,19000,0");
        String name = page.nameAt(-40, 0);
        assertThat(page.nameAt(216, 0)).isNotEmpty().isEqualTo(name);
        browser.pointAt(MAP, 216, 0).click().perform();
        browser.awaitText("#inspector h2", name);
        assertThat(
                        browser.run(
                                "return document.querySelector('#map-view path[stroke=\"#14181c\"]').getAttribute('d').split('M').length - 1"))
                .as("outlines of the selection")
                .matches(copies -> (Long) copies >= 2);
        assertThat(browser.run("""
                        const rows = [...document.querySelectorAll('#map-view canvas.leaflet-tile')]
                          .map(tile => tile.getContext('2d').getImageData(0, 74, 512, 1).data).filter(row => row.some(Boolean));
                        return rows.length >= 2 && rows.every(row => row.every((value, at) => at % 4 < 3 || value > 0));
                        """))
                .as("the equator is painted from side to side")
                .isEqualTo(true);
    }

    @Test
    void startsHaveScoresAndShares() throws Exception {
        Studio.Options options = new Studio.Options(Path.of("../examples/hexlands"), null, null, null, 0, 4);
        try (Studio studio = Studio.start(options, Throwable::printStackTrace)) {
            MapPage hexlands = new MapPage(browser, studio);
            hexlands.open("tiles=hex:48x30&starts=2");
            browser.click("[data-key='layout summary']");
            hexlands.enter("Starts", "3");
            hexlands.awaitAddress("starts", "3");
            JsonNode second =
                    new Client(studio).get("world/map" + hexlands.query()).at("/starts/1");
            assertThat(browser.text("#inspector .wide tr:nth-child(2) td:nth-child(2)"))
                    .isEqualTo(String.valueOf(second.at("/scores/land").asInt()));
            assertThat(browser.text("#inspector .wide")).contains("Worst, of the best");

            hexlands.choose("Colour by", "share");
            hexlands.awaitAddress("colour", "share");
            browser.click(
                    "#map-view .controls [data-key='" + second.get("locationId").asText() + "']");

            browser.awaitText("#inspector .chip", "start 2");
            hexlands.nameAt(0, 0);
            assertThat(browser.text(".readout")).contains("share of start 2");
            // Or it would go on calling a studio that has stopped.
            browser.visit("about:blank");
        }
    }

    @Test
    void aLocationIsNamedAndAFeaturePinnedAndUnpinned() throws Exception {
        Path file = folder.resolve("stacked/content/by-hand.yaml");
        page.open("");
        browser.type("s");
        browser.awaitText("#inspector .chip", "start");
        String own = browser.text("#inspector h2");
        browser.click("[data-key='by hand summary']");

        page.enter("Name", "Bath: <b>&");
        browser.awaitText("#inspector h2", "Bath: <b>&");
        assertThat(page.nameAt(0, 0)).isEqualTo("Bath: <b>&");
        page.settle();
        page.choose("Feature to pin", "OreVein");
        browser.clickButton("#inspector", "Pin it");
        browser.awaitText("#inspector .card", "OreVein");
        assertThat(Files.readString(file)).contains("Bath: <b>&", "OreVein");

        page.settle();
        browser.clickButton("#inspector", "Unpin");
        browser.await(() -> assertThat(browser.text("#inspector")).doesNotContain("is pinned"));
        page.enter("Name", "");
        browser.awaitText("#inspector h2", own);
        assertThat(Files.exists(file) ? Files.readString(file) : "").doesNotContain("Bath", "OreVein");
    }
}
