package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class LiveBrowserTest {
    private static final String MAP = "#map-view .map";

    private static Studio studioOn(ModFolder mod) {
        return Studio.start(new Studio.Options(mod.path(), null, null, 400, 0, 4), Throwable::printStackTrace);
    }

    @Test
    void theBarSaysWhyNoTestsRan(@TempDir Path folder) throws Exception {
        ModFolder mod = ModFolder.in(folder);
        try (Browser browser = Browser.open();
                Studio studio = studioOn(mod)) {
            browser.visit(studio.address());
            browser.awaitText("#tests-button", "No tests ran: the pack has none");
            browser.click("#tests-button");
            assertThat(browser.text("#drawer")).contains("*.test.yaml");

            mod.save("rules/mod.test.yaml", "worlds: {Nothing misfits: {seeds: 1, expect: {misfits: 0}}}");
            browser.awaitText("#tests-button", "No tests ran: all are slow");
        }
    }

    @Test
    void theBarSaysThatTheStudioStoppedDuringACheck(@TempDir Path folder) throws Exception {
        try (Browser browser = Browser.open()) {
            try (Studio studio = studioOn(ModFolder.in(folder))) {
                browser.visit(studio.address());
                browser.awaitText("#problems-button", "No problems");
                // A real check may be over before the studio can be stopped.
                browser.run("return import('/shell/pack.js').then(({ pack }) => { pack.review = null })");
                browser.click("#problems-button");
                assertThat(browser.text("#status")).contains("Checking", "Testing");
            }
            browser.awaitText("#status", "The studio is not running.");
            assertThat(browser.text("#status")).contains("Not checked", "Not tested");
            assertThat(browser.text("#drawer")).contains("The studio is not running.");
            browser.click("#tests-button");
            assertThat(browser.text("#drawer")).contains("Tests", "The studio is not running.");

            browser.resize(420, 800);
            assertThat((Long) browser.run("return document.querySelector('#status p').clientWidth"))
                    .isGreaterThan(160);
        }
    }

    @Test
    void theMapAndTheBarFollowSavesBurstsFaultsAndAFolderThatGoes(@TempDir Path folder) throws Exception {
        ModFolder mod = ModFolder.in(folder.resolve("mod"));
        mod.save("rules/mod.test.yaml", """
                cases:
                  Clay lies on flat ground:
                    expect: {gates: ClayBank}
                    table:
                      - [clayPotential, slopeAvg, holds]
                      - [90, 0, yes]
                """);
        Files.writeString(mod.path().resolve(ModFolder.RULES), "// Café", StandardCharsets.ISO_8859_1);
        try (Browser browser = Browser.open();
                Studio studio = studioOn(mod)) {
            browser.visit(studio.address() + "?template=ClayBank");
            browser.awaitText("#drawer", "This is not UTF-8 text");
            mod.save(ModFolder.RULES, "");
            browser.awaitText("#tests-button", "1 test passed");
            browser.awaitText("#changes-button", "No changes yet");
            browser.await(() -> assertThat(browser.run("return performance.getEntriesByName('map painted').length"))
                    .isNotEqualTo(0L));
            Object before = browser.drawing(MAP);

            for (int save = 0; save < 10; save++) {
                mod.save(ModFolder.RULES, ModFolder.forbidding("ClayBank", "land") + "// " + save);
                Thread.sleep(100);
            }
            browser.awaitText("#tests-button", "1 test failed");
            browser.click("#changes-button");
            assertThat(browser.text("#changes-button")).contains("saves:", "removed");
            assertThat(browser.text("#drawer")).contains("rule \"Ban\" added");
            Object banned = browser.drawing(MAP);
            assertThat(banned).isNotEqualTo(before);

            mod.save(ModFolder.RULES, ModFolder.forbidding("ClayBank", "fertilty > 1"));
            browser.awaitText("#drawer", "rules/mod.drl:3:19");
            assertThat(browser.text("#drawer mark")).isEqualTo("fertilty");
            assertThat(browser.text("#status")).contains("last good world", "Not tested");
            assertThat(browser.drawing(MAP)).isEqualTo(banned);

            Path away = Files.move(mod.path(), folder.resolve("away"));
            browser.awaitText("#drawer", "There is no such folder");
            Files.move(away, mod.path());
            browser.awaitText("#drawer", "fertilty");
            mod.save(ModFolder.RULES, "");
            browser.awaitText("#changes-button", "added");
            browser.awaitText("#tests-button", "1 test passed");
            assertThat(browser.text("#drawer")).isEmpty();
        }
    }
}
