package dev.landwright.location;

/** Metres east and south of the map's north-west corner. */
public record Point(double x, double y) {}
