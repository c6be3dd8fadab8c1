package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class CitadelBrowserTest {
    private static final String VIEW = "#citadel-view";

    private static Browser browser;
    private static PlayPage page;

    @BeforeEach
    void start() {
        if (browser == null) {
            browser = Browser.open();
            page = PlayPage.in(browser, null);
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

    private static void build(String building) {
        browser.run("""
                const plots = () => [...document.querySelectorAll('.plot')];
                plots().some((_, index) => (plots()[index].click(), document.querySelector('[data-key=Farm]')))""");
        page.press(building);
    }

    /** Rises by hand, takes that back, and removes a building that the rise needed. */
    private static void riseUndoAndRemove() {
        browser.awaitText(VIEW, "1 more Scanner array");
        build("Farm");
        page.press("Raise it a level");
        build("Scanner array");
        page.press("Rise to level 2");
        assertThat(browser.text(".levels h2")).isEqualTo("Level 2");
        page.press("Undo");
        page.press("Remove it");
        assertThat(browser.text(VIEW))
                .contains("Level 1", "1 more Scanner array")
                .doesNotContain("under way");
    }

    @Test
    void oneUndoTakesBackAWholeRise() {
        page.begin("view=citadel");
        riseUndoAndRemove();
    }

    @Test
    void aRolledSiteLosesALevelWithAKeyBuildingAndOutlastsAReload() {
        page.begin("view=citadel&size=06&roll=" + Long.MAX_VALUE);
        browser.awaitText(VIEW, "To reach level 2");
        browser.type(".");
        browser.awaitText(".levels h2", "Level 2");
        browser.click(".plot[title$='Scanner array']");
        page.press("Remove it");
        browser.visit(browser.address());

        browser.awaitText(".levels", "It reached level 2");
        assertThat(browser.text(".levels h2, .levels [aria-pressed=true] b")).isEqualTo("Level 1\n1");
        browser.type("z");
        browser.awaitText(".levels h2", "Level 2");
    }

    @Test
    void buildingInAGamesCitadelIsUndoneAndCountsAsProgress() throws Exception {
        page.begin("view=play&locations=200");
        browser.awaitText(PlayPage.PANEL, "Tick 0");
        Object start = page.api().get(page.game()).at("/overview/locationId");
        page.api().post("games", "{'gameId': 'founded', 'locations': 200, 'opening': {'core': " + start + "}}");
        page.open(page.api().send("GET", "games/founded/save", "").text());
        page.press("Wait 1 tick");
        page.savedBy("Save");
        page.press("Build your citadel");
        browser.awaitText(VIEW, "the citadel of the game in play");
        assertThat(browser.text(VIEW + " [aria-disabled=true]")).contains("Undo");
        riseUndoAndRemove();

        page.press("Play");
        page.press("New game");
        assertThat(browser.text("#question")).contains("not saved");
    }
}
