package dev.landwright.terrain;

import dev.landwright.problem.Numbers;

/** How messages point into a raster. */
public final class Pixels {
    private Pixels() {}

    /** As in "pixel (12, 7)": the column and row from 0 at the top left, as image editors show them. */
    public static String place(int pixel, int width) {
        return "pixel (" + pixel % width + ", " + pixel / width + ")";
    }

    /** As in "12.5%". */
    static String percent(long part, long whole) {
        double tenths = Math.rint(1000.0 * part / whole);
        return tenths == 0 && part > 0 ? "under 0.1%" : Numbers.text(tenths / 10) + "%";
    }
}
