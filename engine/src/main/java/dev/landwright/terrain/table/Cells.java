package dev.landwright.terrain.table;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.landwright.wording.Words;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Text in a cell. A leading apostrophe keeps a spreadsheet from running it as a formula, and is dropped on reading. */
public final class Cells {
    private static final String GUARDED = "=+-@'";

    private Cells() {}

    /** One line of a comma-separated table. A {@link Number} is written as it is, and all else as text. */
    public static String line(List<?> cells) {
        return cells.stream()
                .map(cell -> cell instanceof Number ? cell.toString() : written(cell.toString()))
                .collect(joining(",", "", "\n"));
    }

    private static String written(String text) {
        String safe = isGuarded(text, 0) ? "'" + text : text;
        return safe.chars().anyMatch(letter -> ",;\t\"\n".indexOf(letter) >= 0)
                ? '"' + safe.replace("\"", "\"\"") + '"'
                : safe;
    }

    static String read(String cell) {
        String text = CharMatcher.whitespace().trimFrom(cell);
        return text.startsWith("'") && isGuarded(text, 1) ? text.substring(1) : text;
    }

    /** Whether a column's name, or its last word, is one slip of the fingers from a name that is long enough to tell. */
    static boolean isNearMiss(String written, String name) {
        String key = Words.key(name);
        return !written.startsWith("#")
                && key.length() >= 4
                && Stream.of(written, written.replaceFirst(".*[ _-]", ""))
                        .map(Words::key)
                        .anyMatch(word -> new DamerauLevenshteinDistance(1).apply(word, key) == 1);
    }

    private static boolean isGuarded(String text, int index) {
        return text.length() > index && GUARDED.indexOf(text.charAt(index)) >= 0;
    }
}
