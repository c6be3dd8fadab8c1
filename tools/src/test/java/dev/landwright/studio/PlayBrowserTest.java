package dev.landwright.studio;

import static dev.landwright.studio.PlayPage.PANEL;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.landwright.engine.Engine;
import dev.landwright.pack.WorldPlan;
import dev.landwright.wording.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class PlayBrowserTest {
    private static final String PLAY = "view=play&locations=" + Founding.LOCATIONS;
    private static final String FAME = """
            play:
              holdings:
                fame: {name: Fame, min: -99, forHost: true}
              triggers:
                Gossip: {name: Gossip, during: [LookAround], chance: 0.5, effects: {gives: {fame: -3}}}
              endings:
                Famous: {name: Known to all, won: true, when: fame >= 50}
            """;

    private static final String GERMAN = """
            <xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
              <file datatype="plaintext" original="mod" source-language="en" target-language="de"><body>
                <trans-unit id="activity/Look around"><source>Look around</source><target>Umsehen</target></trans-unit>
                <trans-unit id="state/Scouted"><source>Scouted</source><target>Erkundet</target></trans-unit>
              </body></file>
            </xliff>
            """;

    @TempDir
    private static Path folder;

    private static ModFolder mod;

    private static Browser browser;
    private static PlayPage page;

    @BeforeEach
    void start() throws IOException {
        if (browser == null) {
            browser = Browser.open();
            mod = ModFolder.in(folder.resolve("mod"));
            mod.save("catalogs/fame.yaml", FAME);
            mod.save("content/lang/de.xlf", GERMAN);
            page = PlayPage.in(browser, mod.path());
        }
    }

    @AfterEach
    void thePageRaisedNoError() {
        if (browser != null) {
            page.assertNoErrors();
        }
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
            page.close();
        }
    }

    @Test
    void aFoundingUsesOnlyTheRoutesOfAGameAndLeadsToItsCitadel() throws Exception {
        Founding founding = Founding.under(Engine.builtIn());
        page.begin(PLAY + "&site=rolled&seed=" + founding.seed());
        browser.awaitText(PANEL, "0 of 4");
        founding.activities().forEach(page::press);

        assertThat(browser.text(PANEL)).contains("4 of 4", "Build your citadel");
        assertThat(browser.text("#play-view")).doesNotContainPattern("L\\d{3}|\\bf\\d\\b|[A-Z]_[A-Z]");
        assertThat((String)
                        browser.run("return performance.getEntriesByType('resource').map(each => each.name).join()"))
                .contains("/dossier")
                .doesNotContain("/api/world/", "/api/world?", "/save", "/truth");
        page.press("Citadel");
        browser.awaitText("#citadel-view", "the citadel of the game in play");

        String beyond = landBeyondAnUnsafeNeighbour(page.game());
        page.visit(PLAY + "&at=" + beyond);
        browser.awaitText("#dossier", "route from your Core: Blocked");
        JsonNode control =
                page.api().get(page.game() + "/dossier?location=" + beyond).get("control");
        assertThat(browser.text("#dossier > :first-child"))
                .contains(control.findValue("text").asText());
    }

    private static String landBeyondAnUnsafeNeighbour(String game) throws Exception {
        List<String> near = page.api().get(game + "/dossier").findValuesAsText("locationId");
        String unsafe =
                page.api().get(game + "/dossier").at("/approaches/0/locationId").asText();
        String edit =
                "{'edits': [{'locationId': '%s', 'effects': {'knowledge': '%s', 'keeps': {'k': {'name': 'Peril', 'add': {'RouteSafety': -9000}}}}}]}";
        page.api().post(game + "/edit", edit.formatted(unsafe, "Secured"));
        String beyond = page
                .api()
                .get(game + "/dossier?location=" + unsafe)
                .get("approaches")
                .findValuesAsText("locationId")
                .stream()
                .filter(id -> !near.contains(id))
                .findFirst()
                .orElseThrow();
        page.api().post(game + "/edit", edit.formatted(beyond, "Scouted"));
        return beyond;
    }

    @Test
    void noProgressIsLostWithoutAQuestion() throws Exception {
        page.begin(PLAY);
        browser.awaitText(PANEL, "Tick 0");
        assertThat(page.asksBeforeClosing()).isFalse();
        page.press("Wait 1 tick");
        assertThat(page.asksBeforeClosing()).isTrue();

        page.press("Next seed");
        browser.awaitText(PANEL, "This game goes on as it began");
        mod.save("catalogs/fame.yaml", FAME.replace("when:", "description: Be heard of., when:"));
        browser.awaitText(PANEL, "Be heard of.");
        browser.visit(browser.address());
        page.press("New game");
        page.press("Cancel");
        page.press("Undo");
        assertThat(browser.text(PANEL)).contains("Tick 0");
        page.press("Redo");
        assertThat(browser.text(PANEL)).contains("Tick 1");

        page.press("New game");
        String save = page.savedBy("Save it first").toString();
        browser.awaitText(PANEL, "Tick 0");
        page.open("{}");
        assertThat(browser.text("#notice")).contains("save");
        page.open(save);
        browser.awaitText(PANEL, "Tick 1");
        page.visit(PLAY + "&seed=3");
        page.press("New game");
        assertThat(browser.text("#question")).contains("the game that you opened");
    }

    @Test
    void aTabFollowsAnotherAndNeverActsOnAStaleGame() throws Exception {
        page.begin(PLAY);
        browser.awaitText(PANEL, "Tick 0");
        browser.run("window.other = open(location.href)");
        browser.await(() -> assertThat(
                        browser.run("const b = other.document.querySelector('.waits button'); b?.click(); return !!b"))
                .isEqualTo(true));
        browser.awaitText(PANEL, "Tick 1");
        browser.run("other.close()");

        page.api().post(page.game() + "/advance", "{'ticks': 1}");
        page.press("Wait 100 ticks");
        assertThat(browser.text("#notice")).contains("changed since this tab showed it");
        assertThat(browser.text(PANEL + " h2")).isEqualTo("Tick 2");

        page.api().post(page.game() + "/advance", "{'ticks': 1}");
        assertThat(page.savedBy("Save")).isEmpty();
        assertThat(page.savedBy("Save").findValue("tick").asInt()).isEqualTo(3);
        assertThat(page.asksBeforeClosing()).isFalse();
    }

    @Test
    void aSecondClickNeverLandsOnAnotherActivity() {
        page.begin(PLAY);
        browser.awaitText("#dossier", "Look around");
        Object drift = browser.run("""
                const button = (name) => [...document.querySelectorAll('#dossier button')].find(each => each.textContent === name);
                const { x, y } = button('Look around').getBoundingClientRect();
                const click = (name) => button(name).dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1, clientX: x, clientY: y }));
                click('Look around');
                button('Scout the approach').click();
                return (async () => {
                  while (!button('Forage')) await new Promise(go => setTimeout(go, 10));
                  click('Forage');
                  return Math.round(button('Look around').getBoundingClientRect().y - y);
                })()""");

        assertThat(drift).isEqualTo(0L);
        assertThat(browser.text("#dossier")).contains("Look around✓ done");
        page.press("Undo");
        assertThat(browser.text(PANEL + " h2")).isEqualTo("Tick 0");
    }

    @Test
    void eachFactionHasItsOwnViewAndEnding() throws Exception {
        page.begin(PLAY + "&factions=2");
        browser.awaitText("#dossier", "Risk: Gossip, 50%: Fame −3");
        assertThat(browser.text(PANEL)).contains("Known to all", "Fame at least 50: now 0", "Next: ");
        page.press("Look around");
        assertThat(browser.text("#dossier")).contains("In all: ", "Brings: Vigour +");

        page.choose("Play as", "Blue");
        assertThat(browser.text("#play-view")).doesNotContain("Forage", "Look around: done");

        String game = page.game();
        page.api()
                .post(
                        game + "/edit?character=Amber",
                        "{'edits': [{'characterId': 'Blue', 'effects': {'control': 'Claimed'}}, {'effects': {'knowledge': 'Surveyed', 'gives': {'fame': 60},"
                                + " 'keeps': {'k': {'name': 'Plenty', 'add': {'FoodOutput': 9000}}}}}]}");
        page.choose("Play as", "Amber");
        assertThat(browser.text("#ending")).contains("Victory: Known to all");
        assertThat(browser.text("#dossier")).contains("held by Blue");
        page.press("Channels");
        assertThat(browser.text("#dossier")).contains("capped from 9,");

        Object byClass = browser.drawing("#play-view .map");
        page.choose("Colour by", "fertility");
        assertThat(browser.drawing("#play-view .map")).isNotEqualTo(byClass);
    }

    @Test
    void aLongWaitStopsAtTheEnding(@TempDir Path other) throws IOException {
        ModFolder doomed = ModFolder.in(other);
        doomed.save("catalogs/nerve.yaml", """
                play:
                  holdings:
                    nerve: {name: Nerve, start: 3, max: 3}
                  triggers:
                    Dread: {name: Dread, every: 7, effects: {gives: {nerve: -1}}}
                  endings:
                    Broken: {name: Broken, won: false, when: nerve <= 0}
                """);
        try (PlayPage game = PlayPage.in(browser, doomed.path())) {
            game.begin(PLAY);
            game.press("Wait 10 ticks");
            game.press("Wait 1,000 ticks");
            browser.awaitText("#ending", "Broken");
            assertThat(browser.text(PANEL + " h2")).startsWith("Tick 21");

            game.press("Undo");
            assertThat(browser.text(PANEL + " h2")).isEqualTo("Tick 10");
            game.press("Redo");
            game.press("Wait 100 ticks");
            assertThat(browser.text(PANEL + " h2")).startsWith("Tick 121");
            browser.visit("about:blank");
        }
    }

    @Test
    void theDossierAndTheJournalFollowTheLanguage() {
        page.begin(PLAY);
        page.press("Look around");
        page.visit(PLAY + "&lang=de");
        browser.awaitText(PANEL, "Umsehen: done");
        assertThat(browser.text("#dossier")).contains("Erkundet");
    }

    @Test
    void theFactionsOfAnotherGameBeginAtItsStarts() throws Exception {
        try (PlayPage hexlands = PlayPage.in(browser, Path.of("../examples/hexlands"))) {
            hexlands.begin("view=play&tiles=hex:48x30&starts=2&party=2");
            browser.awaitText("#dossier", "you are here");
            JsonNode starts =
                    hexlands.api().get("world?tiles=hex:48x30&starts=2").get("startLocationIds");
            String first = browser.text("#dossier h2");
            hexlands.choose("Play as", "Blue-2");

            assertThat(browser.text("#play-view")).doesNotContain(first);
            assertThat(hexlands.api()
                            .get(hexlands.game() + "/dossier?character=Blue-2&location="
                                    + starts.get(1).asText())
                            .get("name")
                            .asText())
                    .isEqualTo(browser.text("#dossier h2"));
            hexlands.press("Citadel");
            assertThat(browser.text("#blank")).containsSubsequence("has no citadel", "Try again");
            browser.visit("about:blank");
        }
    }

    @ParameterizedTest
    @CsvSource({",6", "3,3"})
    void eachStartOfThePackOrTheCommandLineHasAFaction(@Nullable Integer asked, int starts) throws Exception {
        WorldPlan plan = new WorldPlan(null, null, null, asked);
        Studio studio = Studio.start(
                new Studio.Options(Path.of("../examples/hexlands"), null, null, plan, 0, 4, Map.of(), List.of(), ""),
                Throwable::printStackTrace);
        try (PlayPage hexlands = new PlayPage(browser, studio, new Client(studio))) {
            hexlands.begin("view=play");
            browser.awaitText("#dossier", "you are here");
            assertThat(hexlands.api().get(hexlands.game() + "/sitting").get("characters"))
                    .hasSize(starts);

            browser.click("#play-view [data-key=sides] summary");
            hexlands.choose("Factions", "1");
            assertThat(hexlands.api().get(hexlands.game() + "/sitting").get("characters"))
                    .hasSize(1);
            browser.visit("about:blank");
        }
    }

    @Test
    void factsAndChannelsHaveAllTheirDecimals() throws Exception {
        page.begin(PLAY);
        page.press("Look around");
        JsonNode dossier = page.api().get(page.game() + "/dossier");

        page.press("The land");
        assertThat(browser.text("#dossier"))
                .contains("Fertility"
                        + Numbers.exact(dossier.at("/facts/fertility").asDouble()));
        page.press("Channels");
        assertThat(dossier.get("channels"))
                .isNotEmpty()
                .allSatisfy(each -> assertThat(browser.text("#dossier"))
                        .contains(Numbers.exact(each.get("value").asDouble())));
    }

    @Test
    void longNewsEndsWithItsLastLine() {
        page.begin(PLAY);
        browser.resize(640, 400);
        page.press("Look around");

        assertThat(browser.run("""
                        const [news, first, last] = ['.news', '.news p', '.news p:last-child']
                          .map(each => document.querySelector(each).getBoundingClientRect());
                        return [first.top < news.top, last.bottom <= news.bottom]""")).isEqualTo(List.of(true, true));
        browser.resize(1280, 860);
    }
}
