package dev.landwright.pack.table;

import com.google.common.base.CharMatcher;
import dev.landwright.source.Cell;
import dev.landwright.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;

/** Text that is made from a table, a line at a time. */
final class Transcript {
    private static final CharMatcher UNPRINTABLE =
            CharMatcher.javaIsoControl().or(CharMatcher.anyOf("\u2028\u2029\uFEFF\uFFFE\uFFFF"));

    private final StringBuilder text = new StringBuilder();
    private final List<Cell> cells = new ArrayList<>();
    private final IntConsumer allowance;

    /** The allowance is told the length of each line, and may throw. */
    Transcript(IntConsumer allowance) {
        this.allowance = allowance;
    }

    void add(Cell from, String line) {
        allowance.accept(line.length());
        text.append(line.replace('\n', ' ')).append('\n');
        cells.add(from);
    }

    /** On the last line, so that a cell that stops short is blamed, and not the next. */
    void extend(String ending) {
        text.insert(text.length() - 1, ending);
    }

    /** None if it has no line. */
    List<SourceFile> files(String path) {
        return cells.isEmpty() ? List.of() : List.of(SourceFile.ofTable(path, text.toString(), cells));
    }

    /** As both YAML and DRL read it. */
    static String quoted(String value) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int index = 0; index < value.length(); index++) {
            char letter = value.charAt(index);
            quoted.append(
                    UNPRINTABLE.matches(letter)
                            ? String.format(Locale.ROOT, "\\u%04x", (int) letter)
                            : (letter == '"' || letter == '\\' ? "\\" : "") + letter);
        }
        return quoted.append('"').toString();
    }

    /** Without escapes where that is possible, since a formula is parsed from the text as it stands. */
    static String scalar(String value) {
        return value.contains("'") || UNPRINTABLE.matchesAnyOf(value) ? quoted(value) : "'" + value + "'";
    }
}
