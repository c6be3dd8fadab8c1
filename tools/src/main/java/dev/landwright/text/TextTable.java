package dev.landwright.text;

import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Columns of text for a terminal. */
public final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();
    private final String alignments;

    /** {@code alignments} has a {@code <} or a {@code >} for each column. */
    public TextTable(String alignments) {
        this.alignments = alignments;
    }

    /** A Double is rounded to one decimal, or to none from 100 up. */
    public TextTable row(Object... cells) {
        rows.add(Stream.of(cells)
                .map(cell -> cell instanceof Double number ? rounded(number) : cell.toString())
                .toList());
        return this;
    }

    public static String rounded(double number) {
        return Numbers.text(
                Math.abs(number) >= 100
                        ? Math.rint(number)
                        : Math.abs(number) >= 1 ? Math.rint(number * 10) / 10 : Math.rint(number * 100) / 100);
    }

    /** Indented by two spaces; each line ends in a line feed. */
    @Override
    public String toString() {
        return laidOut(rows, "  ", (column, cell) -> alignments.charAt(column) == '>');
    }

    /** Each line starts with the indent and ends in a line feed. A cell stands to the left unless it is to the right. */
    public static String laidOut(List<List<String>> rows, String indent, BiPredicate<Integer, String> toTheRight) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            IntStream.range(0, row.size())
                    .forEach(i -> widths[i] = Math.max(widths[i], row.get(i).length()));
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ", indent, "");
            for (int i = 0; i < row.size(); i++) {
                String gap = " ".repeat(widths[i] - row.get(i).length());
                line.add(toTheRight.test(i, row.get(i)) ? gap + row.get(i) : row.get(i) + gap);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
