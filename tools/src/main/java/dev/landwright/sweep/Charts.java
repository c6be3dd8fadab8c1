package dev.landwright.sweep;

import dev.landwright.wording.Numbers;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** The sweep page's charts, as inline SVG. */
final class Charts {
    private static final double BAR_WIDTH = 320;
    private static final double PLOT_WIDTH = 440;
    private static final double PLOT_HEIGHT = 130;
    private static final int MOST_COLUMNS = 20;

    private Charts() {}

    /** A box plot on a scale from 0 to {@code top}, with a tick at {@code mark} if that is above 0. */
    static String box(Spread spread, double top, double mark, String colour) {
        double unit = BAR_WIDTH / Math.max(1, top);
        return svg(
                BAR_WIDTH + 8,
                18,
                "from " + Numbers.text(spread.min()) + " to " + Numbers.text(spread.max()) + ", median "
                        + Numbers.text(spread.median()),
                rect("track", 2, 8.5, BAR_WIDTH, 1)
                        + rect("whisker", 2 + spread.min() * unit, 8, (spread.max() - spread.min()) * unit, 2)
                        + "<g fill=\"" + colour + "\">"
                        + rect("box", spread.p25() * unit, 3, 4 + (spread.p75() - spread.p25()) * unit, 12) + "</g>"
                        + rect("median", 1 + spread.median() * unit, 3, 2, 12)
                        + (mark > 0 ? rect("budget", 1.25 + mark * unit, 0, 1.5, 18) : ""));
    }

    /** How many of some whole numbers fall in each of up to twenty equal steps. */
    static String histogram(String title, List<Integer> values) {
        int least = Collections.min(values);
        int step = (Collections.max(values) - least) / MOST_COLUMNS + 1;
        double[] counts = new double[(Collections.max(values) - least) / step + 1];
        values.forEach(value -> counts[(value - least) / step]++);
        int labelEvery = counts.length / 10 + 1;
        return columns(
                title, counts, index -> index % labelEvery == 0 ? Integer.toString(least + index * step) : "", "");
    }

    static String columns(String title, double[] heights, IntFunction<String> label, String unit) {
        double width = PLOT_WIDTH / heights.length;
        double tallest = Math.max(1, Arrays.stream(heights).max().orElse(1));
        StringBuilder marks = new StringBuilder(rect("track", 0, 20 + PLOT_HEIGHT, PLOT_WIDTH, 1));
        for (int i = 0; i < heights.length; i++) {
            double height = PLOT_HEIGHT * heights[i] / tallest;
            double top = 20 + PLOT_HEIGHT - height;
            marks.append(rect("column", (i + 0.1) * width, top, 0.8 * width, height))
                    .append(text((i + 0.5) * width, top - 5, heights[i] == 0 ? "" : Numbers.text(heights[i]) + unit))
                    .append(text((i + 0.5) * width, PLOT_HEIGHT + 37, label.apply(i)));
        }
        return svg(PLOT_WIDTH, PLOT_HEIGHT + 44, title, marks.toString());
    }

    private static String svg(double width, double height, String title, String content) {
        return "<svg role=\"img\" width=\"" + Numbers.text(width) + "\" height=\"" + Numbers.text(height) + "\"><title>"
                + title + "</title>" + content + "</svg>";
    }

    private static String rect(String style, double x, double y, double width, double height) {
        return "<rect class=\"" + style + "\" x=\"" + Numbers.text(x) + "\" y=\"" + Numbers.text(y) + "\" width=\""
                + Numbers.text(width) + "\" height=\"" + Numbers.text(height) + "\"/>";
    }

    private static String text(double x, double y, String words) {
        return "<text x=\"" + Numbers.text(x) + "\" y=\"" + Numbers.text(y) + "\">" + words + "</text>";
    }
}
