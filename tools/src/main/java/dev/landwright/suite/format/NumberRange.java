package dev.landwright.suite.format;

import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Node;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The numbers that a claim accepts, both ends included. Either end may be infinite. */
public record NumberRange(double least, double most) {
    static final String DOC = "A number, or a range such as 3..12, 3.. or ..12.";

    private static final String NUMBER = "([-+]?(?:\\d{1,15}(?:\\.\\d{1,15})?|\\.\\d{1,15}))";
    private static final Pattern ONE = Pattern.compile(NUMBER);
    private static final Pattern RANGE = Pattern.compile(NUMBER + "? ?\\.\\. ?" + NUMBER + "?");

    /** For a value of a checked suite. */
    public static NumberRange of(Node written) {
        return parse(written).orElseThrow();
    }

    static Optional<NumberRange> parse(Node written) {
        String text = written instanceof Node.Scalar scalar ? scalar.text().strip() : "";
        if (ONE.matcher(text).matches()) {
            return Optional.of(new NumberRange(Double.parseDouble(text), Double.parseDouble(text)));
        }
        Matcher range = RANGE.matcher(text);
        if (text.contains("...") || !range.matches() || (range.group(1) == null && range.group(2) == null)) {
            return Optional.empty();
        }
        return Optional.of(new NumberRange(
                        range.group(1) == null ? Double.NEGATIVE_INFINITY : Double.parseDouble(range.group(1)),
                        range.group(2) == null ? Double.POSITIVE_INFINITY : Double.parseDouble(range.group(2))))
                .filter(interval -> interval.least <= interval.most);
    }

    static void check(Node written, Problems problems) {
        if (parse(written).isEmpty()) {
            problems.add(
                    written.position(),
                    "This must be a number, or a rising range such as 3..12, 3.. or ..12" + butIs(written));
        }
    }

    static String butIs(Node written) {
        return written instanceof Node.Scalar scalar && !scalar.absent()
                ? ", but is \"" + scalar.text() + "\"."
                        + (scalar.text().matches("[-\\d.]+,[\\d,.]+") ? " Write a decimal point and no commas." : "")
                : ".";
    }

    boolean isOneNumber() {
        return least == most;
    }

    /** Compares at the three decimals that are shown. */
    public boolean contains(double value) {
        return Numbers.stored(value) >= Numbers.stored(least) && Numbers.stored(value) <= Numbers.stored(most);
    }

    @Override
    public String toString() {
        if (Double.isInfinite(least) || Double.isInfinite(most)) {
            return Double.isInfinite(least) ? "at most " + Numbers.text(most) : "at least " + Numbers.text(least);
        }
        return isOneNumber() ? Numbers.text(least) : Numbers.text(least) + " to " + Numbers.text(most);
    }
}
