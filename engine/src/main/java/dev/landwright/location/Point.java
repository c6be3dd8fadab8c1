package dev.landwright.location;

import dev.landwright.wording.Numbers;

/** Metres east and south of the map's north-west corner. */
public record Point(double x, double y) {
    /** Rounded as documents store it. */
    public Point moved(double east, double south) {
        return new Point(Numbers.stored(x + east), Numbers.stored(y + south));
    }

    public double distanceTo(Point other) {
        double east = other.x - x;
        double south = other.y - y;
        return Math.sqrt(east * east + south * south);
    }
}
