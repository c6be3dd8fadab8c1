package dev.landwright.location.assembly;

import dev.landwright.location.Cell;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;

/** Cells as JTS geometry. */
public final class Shapes {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    private Shapes() {}

    /** Throws {@link IllegalArgumentException} if a ring is not closed. */
    public static Geometry geometryOf(Cell cell) {
        return geometryOf(cell.polygon());
    }

    public static Geometry geometryOf(List<Outline> polygon) {
        return FACTORY.buildGeometry(polygon.stream().map(Shapes::polygonOf).toList());
    }

    public static Geometry pointOf(Point point) {
        return FACTORY.createPoint(new Coordinate(point.x(), point.y()));
    }

    /** A point on the outline is not inside. */
    public static boolean isInside(Point point, Geometry shape) {
        return SimplePointInAreaLocator.locate(new Coordinate(point.x(), point.y()), shape) == Location.INTERIOR;
    }

    public static Geometry pointsOf(List<Point> points) {
        return FACTORY.buildGeometry(points.stream().map(Shapes::pointOf).toList());
    }

    private static Polygon polygonOf(Outline outline) {
        LinearRing[] rings = outline.rings().stream()
                .map(ring -> FACTORY.createLinearRing(ring.stream()
                        .map(point -> new Coordinate(point.x(), point.y()))
                        .toArray(Coordinate[]::new)))
                .toArray(LinearRing[]::new);
        return rings.length == 0
                ? FACTORY.createPolygon()
                : FACTORY.createPolygon(rings[0], Arrays.copyOfRange(rings, 1, rings.length));
    }
}
