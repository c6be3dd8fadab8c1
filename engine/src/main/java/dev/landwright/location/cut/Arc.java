package dev.landwright.location.cut;

import com.google.common.collect.Lists;
import dev.landwright.location.Point;
import java.util.List;

/**
 * A stretch of border between two pieces, from one junction to the next. Both pieces use the same points.
 *
 * @param left the piece on the left, seen on the map; {@link Pieces#NONE} for the void or beyond the edge
 * @param from a corner between texels; the same as {@code to} if the arc is a whole ring
 */
record Arc(int left, int right, int from, int to, List<Point> points) {
    Arc reversed() {
        return new Arc(right, left, to, from, Lists.reverse(points));
    }

    double length() {
        double length = 0;
        for (int i = 1; i < points.size(); i++) {
            length += points.get(i).distanceTo(points.get(i - 1));
        }
        return length;
    }
}
