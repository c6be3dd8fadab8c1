package dev.landwright.world;

import dev.landwright.location.Point;
import java.util.List;

/**
 * A road from one end or junction to the next.
 *
 * @param locationIds the land that it joins, each a neighbour of the one before
 * @param points a smooth line from the centroid of the first to that of the last
 */
public record Road(List<String> locationIds, List<Point> points) {
    public Road {
        locationIds = List.copyOf(locationIds);
        points = List.copyOf(points);
    }
}
