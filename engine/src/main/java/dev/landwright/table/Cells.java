package dev.landwright.table;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.landwright.wording.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Text in a cell. A leading apostrophe keeps a spreadsheet from running it as a formula or making a date of it, and is dropped on reading. */
public final class Cells {
    private static final String GUARDED = "=+-@'";

    /** What some spreadsheet takes for a number, a date, a time or a truth. */
    private static final Pattern CONVERTED = Pattern.compile(
            "(?iu)(?=.*\\d)[-\\d .,:/%$\u20AC()e+]*+((jan|feb|m[a\u00E4]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz]|[ap]m)\\p{L}{0,6}[-\\d .,/]*+)?"
                    + "|true|false|wahr|falsch");

    /** Text that must stay text even where it looks like a number or a date. */
    public record Verbatim(String text) {}

    private Cells() {}

    /** One line of a comma-separated table. A {@link Number} is written as it is, and all else as text. */
    public static String line(List<?> cells) {
        return line(cells, false);
    }

    /** With a decimal comma, semicolons part the cells. */
    public static String line(List<?> cells, boolean decimalComma) {
        return cells.stream()
                .map(cell -> cell instanceof Number
                        ? (cell instanceof BigDecimal exact ? exact.toPlainString() : cell.toString())
                                .replace('.', decimalComma ? ',' : '.')
                        : written(cell))
                .collect(joining(decimalComma ? ";" : ",", "", "\n"));
    }

    /** A number that reads back as the same double, and never with three decimals, which could pass for thousands. */
    public static BigDecimal number(double value) {
        BigDecimal number = BigDecimal.valueOf(value).stripTrailingZeros();
        return number.setScale(number.scale() == 3 ? 4 : Math.max(0, number.scale()));
    }

    private static String written(Object cell) {
        String text = cell instanceof Verbatim verbatim ? verbatim.text() : cell.toString();
        boolean guarded = isGuarded(text, 0)
                || (cell instanceof Verbatim && CONVERTED.matcher(text).matches());
        String safe = guarded ? "'" + text : text;
        return safe.chars().anyMatch(letter -> ",;\t\"\n".indexOf(letter) >= 0)
                ? '"' + safe.replace("\"", "\"\"") + '"'
                : safe;
    }

    static String read(String cell) {
        String text = CharMatcher.whitespace().trimFrom(cell);
        return text.startsWith("'")
                        && (isGuarded(text, 1)
                                || CONVERTED.matcher(text.substring(1)).matches())
                ? text.substring(1)
                : text;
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
