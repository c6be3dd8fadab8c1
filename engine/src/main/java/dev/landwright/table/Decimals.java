package dev.landwright.table;

import com.google.common.base.CharMatcher;
import dev.landwright.problem.ProblemException;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a table's numbers. Whether 1,234 is near one or a thousand is told by the other numbers, or not at all. */
record Decimals(boolean commas, boolean points) {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,40}([.,]\\d{0,40})?|[.,]\\d{1,40})([eE][-+]?\\d{1,2})?");
    private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");

    /** Only columns that are all numbers count, since a list such as "3,4" looks like a number too. */
    static Decimals of(List<List<String>> rows) {
        BitSet text = new BitSet();
        BitSet commas = new BitSet();
        BitSet points = new BitSet();
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                String cell = withoutPercent(row.get(column));
                if (cell.isEmpty() || text.get(column)) {
                    continue;
                }
                if (!NUMBER.matcher(cell).matches()) {
                    text.set(column);
                } else if (!GROUPED.matcher(cell).matches()) {
                    commas.set(column, commas.get(column) || cell.contains(","));
                    points.set(column, points.get(column) || cell.contains("."));
                }
            }
        }
        commas.andNot(text);
        points.andNot(text);
        return new Decimals(!commas.isEmpty(), !points.isEmpty());
    }

    static String withoutPercent(String cell) {
        return cell.length() > 1 && cell.endsWith("%")
                ? CharMatcher.whitespace().trimTrailingFrom(cell.substring(0, cell.length() - 1))
                : cell;
    }

    /** The message of what it throws follows the name of the column. */
    double parse(String cell) {
        String text = cell.replace('−', '-');
        if (!NUMBER.matcher(text).matches()) {
            throw new ProblemException(
                    cell.isEmpty()
                            ? "is empty, but needs a number."
                            : "must be a number with no unit or thousands separator, but is \"" + cell + "\".");
        }
        if (GROUPED.matcher(text).matches() && (text.contains(",") ? !commas || points : commas && !points)) {
            throw new ProblemException("is \"" + cell + "\", which could be " + text.replaceAll("[.,]", "") + " or "
                    + text.replace(',', '.') + ". Leave out thousands separators, or add a 0 to the decimals.");
        }
        return Double.parseDouble(text.replace(',', '.'));
    }
}
