package dev.landwright.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import org.openqa.selenium.Keys;

/** What a user does on the studio's map, in a browser. */
record MapPage(Browser browser, Studio studio) implements AutoCloseable {
    static final String MAP = "#map-view .map";

    void open(String query) {
        browser.visit(studio.address() + "?" + query);
        settle();
    }

    /** Until nothing is loading. */
    void settle() {
        browser.await(() -> assertThat(
                        browser.run(
                                "return document.querySelector('#inspector h2') && !document.querySelector('.busy, [aria-busy]')"))
                .isEqualTo(true));
    }

    String query() {
        return browser.address().substring(studio.address().length());
    }

    Map<String, String> address() {
        return Splitter.on('&')
                .omitEmptyStrings()
                .withKeyValueSeparator(Splitter.on('=').limit(2))
                .split(Objects.toString(URI.create(browser.address()).getQuery(), ""));
    }

    void awaitAddress(String key, String value) {
        browser.await(() -> assertThat(address()).containsEntry(key, value));
        settle();
    }

    /** Types over what a text box holds, and presses Enter. */
    void enter(String label, String text) {
        browser.run("const box = document.querySelector(arguments[0]); box.focus(); box.select()", control(label));
        browser.type(Keys.BACK_SPACE, text, Keys.ENTER);
    }

    void choose(String label, String value) {
        browser.click(control(label) + " option[value='" + value + "']");
    }

    Object valueOf(String label) {
        return browser.run("return document.querySelector(arguments[0]).value", control(label));
    }

    private static String control(String label) {
        return ":is(input, select):is([data-key='" + label + "'], [aria-label='" + label + "'])";
    }

    void search(String text) {
        browser.click("#search");
        browser.type(text, Keys.ENTER);
    }

    /** The Location under the pointer, at an offset from the middle of the map. */
    String nameAt(int east, int south) {
        browser.pointAt(MAP, east + 1, south).moveByOffset(-1, 0).perform();
        return Splitter.on(" · ").splitToList(browser.text(".readout")).get(0);
    }

    @Override
    public void close() {
        browser.close();
        studio.close();
    }
}
