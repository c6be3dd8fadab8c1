package dev.landwright.location.assembly;

import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.Seam;
import java.util.ArrayList;
import java.util.List;

/** A side of a polygon, with its ends in a fixed order, so that the two Locations that share it have equal ones. */
public record Side(Point from, Point to) {

    public static Side between(Point one, Point other) {
        boolean forward = one.x() < other.x() || (one.x() == other.x() && one.y() < other.y());
        return forward ? new Side(one, other) : new Side(other, one);
    }

    /** The copy whose first end lies on the map, so that the two Locations have equal ones across the seam too. */
    public Side home(Seam seam) {
        Point start = seam.home(from);
        return start.equals(from) ? this : new Side(start, to.moved(start.x() - from.x(), 0));
    }

    /** In the order of the pieces and their rings. */
    public static List<Side> allOf(List<Outline> polygon) {
        List<Side> sides = new ArrayList<>();
        for (Outline piece : polygon) {
            for (List<Point> ring : piece.rings()) {
                for (int i = 1; i < ring.size(); i++) {
                    sides.add(between(ring.get(i - 1), ring.get(i)));
                }
            }
        }
        return sides;
    }
}
