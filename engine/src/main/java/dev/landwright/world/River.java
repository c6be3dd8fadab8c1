package dev.landwright.world;

import dev.landwright.location.Point;
import java.util.List;

/**
 * A stretch of river of one size. Stretches that meet share a point exactly.
 *
 * @param size 1 for a stream, and one more each time that its flow doubles, up to {@link #LARGEST}
 * @param points in the direction of the flow
 */
public record River(int size, List<Point> points) {
    public static final int LARGEST = 8;

    public River {
        points = List.copyOf(points);
    }
}
