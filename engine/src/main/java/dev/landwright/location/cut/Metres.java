package dev.landwright.location.cut;

import dev.landwright.location.Point;
import dev.landwright.wording.Numbers;

/** Turns texels into metres, which are whole unless the texels are too small for that to keep shapes apart. */
record Metres(double perTexel) {
    private static final double SMALLEST_FOR_WHOLE_METRES = 100;

    Point point(double x, double y) {
        return new Point(rounded(x * perTexel), rounded(y * perTexel));
    }

    double rounded(double metres) {
        return perTexel >= SMALLEST_FOR_WHOLE_METRES ? Math.rint(metres) : Numbers.stored(metres);
    }
}
