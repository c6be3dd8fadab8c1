package dev.landwright.terrain.files;

import dev.landwright.problem.Numbers;
import dev.landwright.terrain.Latitudes;
import java.util.Optional;

/** The outer edges of a raster on the Earth. */
record GeoBounds(double west, double east, double south, double north, Units units) {
    private static final double METRES_A_DEGREE = 111_195;
    private static final double MERCATOR_RADIUS = 6_378_137;

    enum Units {
        METRES,
        DEGREES,
        WEB_MERCATOR
    }

    /** Whole metres, true at the middle latitude. */
    double widthMetres() {
        return Math.rint((east - west) * (units == Units.DEGREES ? METRES_A_DEGREE : 1) * shrinkage());
    }

    double heightMetres() {
        return Math.rint((north - south) * (units == Units.DEGREES ? METRES_A_DEGREE : shrinkage()));
    }

    private double shrinkage() {
        return units == Units.METRES ? 1 : StrictMath.cos(Math.toRadians(latitude((north + south) / 2)));
    }

    Optional<Latitudes> latitudes() {
        return units == Units.METRES ? Optional.empty() : Optional.of(new Latitudes(latitude(north), latitude(south)));
    }

    private double latitude(double y) {
        double degrees =
                units == Units.DEGREES ? y : Math.toDegrees(StrictMath.atan(StrictMath.sinh(y / MERCATOR_RADIUS)));
        return Math.max(-90, Math.min(90, degrees));
    }

    /** Whether the edges agree to within these shares of the width and the height. */
    boolean matches(GeoBounds other, double across, double down) {
        return units == other.units
                && Math.max(Math.abs(west - other.west), Math.abs(east - other.east)) <= across * (east - west)
                && Math.max(Math.abs(south - other.south), Math.abs(north - other.north)) <= down * (north - south);
    }

    @Override
    public String toString() {
        return Numbers.text(west) + " to " + Numbers.text(east) + " east and " + Numbers.text(south) + " to "
                + Numbers.text(north) + " north, in " + (units == Units.DEGREES ? "degrees" : "metres");
    }
}
