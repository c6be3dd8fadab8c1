package dev.landwright.location.cut;

import dev.landwright.location.Point;
import dev.landwright.location.Seam;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.wording.Numbers;

/** Turns texels into metres, which are whole unless the texels are too small for that to keep shapes apart. */
record Metres(Grid grid) {
    private static final double SMALLEST_FOR_WHOLE_METRES = 100;

    Seam seam() {
        return grid.wraps() ? new Seam(grid.widthMetres()) : Seam.NONE;
    }

    /** A point beyond the seam is rounded as its copy on the map is, so that the two stay one place. */
    Point point(double x, double y) {
        int laps = grid.wraps() ? (int) Math.floor(x / grid.width()) : 0;
        double onMap = x - (double) laps * grid.width();
        return moved(new Point(rounded(onMap * grid.texelMetres()), rounded(y * grid.texelMetres())), laps);
    }

    /** So many widths east. */
    Point moved(Point point, int laps) {
        return laps == 0 ? point : point.moved(laps * seam().widthMetres(), 0);
    }

    double rounded(double metres) {
        return grid.texelMetres() >= SMALLEST_FOR_WHOLE_METRES ? Math.rint(metres) : Numbers.stored(metres);
    }
}
