package dev.landwright.location.assembly;

import dev.landwright.location.Point;

/**
 * A river along one side of a tile.
 *
 * @param to the lower end
 * @param flow the square kilometres that drain through it
 * @param next the index of the side that it flows into, or -1 where it ends
 */
public record RiverSide(Point from, Point to, double flow, int next) {}
