package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A studio, and a browser at its Play and Citadel tabs. */
record PlayPage(Browser browser, Studio studio, Client api) implements AutoCloseable {
    static final String PANEL = "#play-view .controls";

    static PlayPage in(Browser browser, @Nullable Path pack) {
        Studio studio = Studio.start(new Studio.Options(pack, null, null, null, 0, 16), Throwable::printStackTrace);
        return new PlayPage(browser, studio, new Client(studio));
    }

    /** With nothing left of an earlier test. */
    void begin(String query) {
        browser.visit(studio.address() + "?view=citadel");
        browser.run("localStorage.clear(); sessionStorage.clear()");
        visit(query);
    }

    void visit(String query) {
        browser.visit(studio.address() + "?" + query);
    }

    /** Chromium also logs each refusal of a request, and that it puts no question for a script. */
    void assertNoErrors() {
        assertThat(browser.errors()).allMatch(error -> error.matches(".*(status of 4[12]2|beforeunload).*"));
    }

    /** The path of the game in play. */
    String game() {
        return "games/" + browser.run("return JSON.parse(localStorage['landwright game']).gameId");
    }

    /** Presses a button as the keyboard would, which is never taken for half of a double click, and lets the page settle. */
    void press(String text) {
        String press = """
                const button = [...document.querySelectorAll('button:not([aria-disabled=true])')]
                    .find(each => each.checkVisibility() && (each.ariaLabel ?? each.textContent) === arguments[0]);
                button?.click();
                return Boolean(button)""";
        settle();
        browser.await(() -> assertThat(browser.run(press, text)).as(text).isEqualTo(true));
        settle();
    }

    private void settle() {
        browser.run("""
                const pause = () => new Promise(go => setTimeout(go, 25));
                return (async () => { for (let calm = 0; calm < 2; await pause()) calm = document.body.matches('.busy') ? 0 : calm + 1 })()""");
    }

    void choose(String menu, String value) {
        browser.run("""
                const menu = [...document.getElementsByTagName('select')].find(each => each.checkVisibility() && each.ariaLabel === arguments[0]);
                menu.value = arguments[1];
                menu.dispatchEvent(new Event('change'))""", menu, value);
        settle();
    }

    /** Presses a button, and gives the file that it has the browser store, or a missing node. */
    JsonNode savedBy(String button) throws Exception {
        browser.run("window.saved = ''; URL.createObjectURL = file => (window.saved = file.text(), 'javascript:')");
        browser.run("HTMLAnchorElement.prototype.click = () => {}");
        press(button);
        return Client.JSON.readTree((String) browser.run("return window.saved"));
    }

    void open(String save) {
        browser.run("""
                const [picker, files] = [document.querySelector('#play-view [type=file]'), new DataTransfer()];
                files.items.add(new File([arguments[0]], 'save.json'));
                picker.files = files.files;
                picker.dispatchEvent(new Event('change'))""", save);
        settle();
    }

    boolean asksBeforeClosing() {
        return (Boolean) browser.run("return !dispatchEvent(new Event('beforeunload', {cancelable: true}))");
    }

    @Override
    public void close() {
        studio.close();
    }
}
