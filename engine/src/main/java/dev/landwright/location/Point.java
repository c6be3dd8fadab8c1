package dev.landwright.location;

/** Metres east and south of the map's north-west corner. */
public record Point(double x, double y) {
    public double distanceTo(Point other) {
        double east = other.x - x;
        double south = other.y - y;
        return Math.sqrt(east * east + south * south);
    }
}
