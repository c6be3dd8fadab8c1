package dev.landwright.location;

/**
 * A Location's edge with one neighbour. Both sides hold the same values.
 *
 * @param routeDistanceMetres the way from one centre to the other
 * @param edgeSlope from 0 to 100, on the scale of the measured slope
 */
public record Border(
        String neighbourId, double lengthMetres, double routeDistanceMetres, double edgeSlope, Crossing crossing) {}
