package dev.landwright.problem;

import java.util.Comparator;

/**
 * One fault in something that a user supplied.
 *
 * @param file the path as the user knows it; empty when no file is at fault
 * @param line from 1; 0 when the fault has no line
 * @param column from 1; 0 when the fault has no column
 * @param sourceLine the text of that line, or empty
 */
public record Problem(String file, int line, int column, String message, String sourceLine)
        implements Comparable<Problem> {
    private static final int WIDEST_EXCERPT = 160;
    private static final Comparator<Problem> ORDER = Comparator.comparing(Problem::file)
            .thenComparingInt(Problem::line)
            .thenComparingInt(Problem::column)
            .thenComparing(Problem::message);

    public static Problem of(String message) {
        return in("", message);
    }

    public static Problem in(String file, String message) {
        return new Problem(file, 0, 0, message, "");
    }

    @Override
    public int compareTo(Problem other) {
        return ORDER.compare(this, other);
    }

    /** The form that compilers use, then the source line with a caret under the fault. */
    @Override
    public String toString() {
        String place = file + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "");
        String headline = place.isEmpty() ? message : place + ": " + message;
        return printable(sourceLine.isBlank() ? headline : headline + "\n" + excerpt());
    }

    private String excerpt() {
        int caret = Math.max(0, Math.min(column - 1, sourceLine.length()));
        int from = caret < WIDEST_EXCERPT ? 0 : caret - WIDEST_EXCERPT / 2;
        String shown = sourceLine.substring(from, Math.min(sourceLine.length(), from + WIDEST_EXCERPT));
        return column == 0
                ? shown
                : shown + "\n" + shown.substring(0, caret - from).replaceAll("[^\t]", " ") + "^";
    }

    /** Users' text with the control characters that would command a terminal replaced. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\n\t]]", "\uFFFD");
    }
}
