package dev.landwright.location.adopt;

import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.location.assembly.Side;
import dev.landwright.location.finished.FinishedLocation;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.index.strtree.STRtree;

/** The polygons and centres of finished Locations: their own where they have them, else a sketch. */
final class Outlines {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    /** A sketched cell reaches at most this many times the distance to its usual neighbour. */
    private static final double REACH = 0.8;

    /** A cell stops this far toward one that is not its neighbour, which leaves a gap. */
    private static final double STRANGER_SHARE = 0.47;

    private static final int CORNERS = 12;

    final List<List<Outline>> polygons = new ArrayList<>();
    final List<Point> centroids = new ArrayList<>();
    final double[] areas;
    private final Envelope extent = new Envelope();

    Outlines(List<FinishedLocation> locations, int[][] neighbours, Scale scale, List<String> notes) {
        boolean shaped = !locations.get(0).polygon().isEmpty();
        boolean placed = locations.get(0).centroid() != null;
        if (shaped) {
            locations.forEach(this::keep);
        } else if (placed) {
            locations.forEach(location -> centroids.add(Objects.requireNonNull(location.centroid())));
            sketch(neighbours);
            notes.add("The Locations have no polygons, so each was drawn around its position.");
        } else {
            double[] widths = locations.stream()
                    .mapToDouble(location -> Math.sqrt(size(location.kind(), scale)))
                    .toArray();
            double hexagonWidth = Math.sqrt(scale.locationArea() * 1e6 * 2 / Math.sqrt(3));
            centroids.addAll(GraphLayout.of(neighbours, widths, hexagonWidth));
            sketch(neighbours);
            notes.add("The Locations have no positions, so the map is a sketch made from their neighbours.");
        }
        polygons.forEach(
                polygon -> extent.expandToInclude(Shapes.geometryOf(polygon).getEnvelopeInternal()));
        double east = shift(extent.getMinX(), extent.getWidth());
        double south = shift(extent.getMinY(), extent.getHeight());
        if ((east != 0 || south != 0) && (shaped || placed)) {
            notes.add("Every position was moved " + Numbers.text(east) + " m east and " + Numbers.text(south)
                    + " m south, so that the map starts at 0, 0.");
        }
        extent.translate(east, south);
        centroids.replaceAll(point -> point.moved(east, south));
        polygons.replaceAll(polygon ->
                polygon.stream().map(piece -> moved(piece, east, south)).toList());
        areas = polygons.stream()
                .mapToDouble(polygon -> Numbers.stored(Outline.areaOfAll(polygon)))
                .toArray();
    }

    double width() {
        return Numbers.stored(extent.getMaxX());
    }

    double height() {
        return Numbers.stored(extent.getMaxY());
    }

    /** Of the sides of the first whose ends are both corners of the second. */
    double sharedLength(int first, int second) {
        Set<Point> corners = new HashSet<>();
        polygons.get(second).forEach(piece -> piece.rings().forEach(corners::addAll));
        double length = 0;
        for (Side side : Side.allOf(polygons.get(first))) {
            boolean shared = corners.contains(side.from()) && corners.contains(side.to());
            length += shared ? side.from().distanceTo(side.to()) : 0;
        }
        return length;
    }

    private static double size(LocationKind kind, Scale scale) {
        return kind == LocationKind.WATER_OPEN
                ? scale.offshoreSize()
                : kind == LocationKind.WATER_COAST ? scale.inshoreSize() : 1;
    }

    /** Coordinates stay as they are unless they are negative or would leave most of the map empty. */
    private static double shift(double least, double span) {
        return least < 0 || least > span ? -Math.floor(least) : 0;
    }

    private static Outline moved(Outline piece, double east, double south) {
        return new Outline(piece.rings().stream()
                .map(ring ->
                        ring.stream().map(point -> point.moved(east, south)).toList())
                .toList());
    }

    private void keep(FinishedLocation location) {
        polygons.add(location.polygon());
        Geometry shape = Shapes.geometryOf(location.polygon());
        Point centre = Objects.requireNonNullElseGet(
                location.centroid(), () -> point(shape.getCentroid().getCoordinate()));
        centroids.add(
                Shapes.isInside(centre, shape)
                        ? centre
                        : point(shape.getInteriorPoint().getCoordinate()));
    }

    /** Each cell is the part of a disc that is nearest to its own centre. Only neighbours touch. */
    private void sketch(int[][] neighbours) {
        STRtree sites = new STRtree();
        Envelope all = new Envelope();
        for (int index = 0; index < centroids.size(); index++) {
            Point site = centroids.get(index);
            sites.insert(new Envelope(site.x(), site.x(), site.y(), site.y()), index);
            all.expandToInclude(site.x(), site.y());
        }
        double usual = centroids.size() == 1 ? 1000 : all.getDiameter() / Math.sqrt(2.0 * centroids.size());
        for (int index = 0; index < centroids.size(); index++) {
            Point site = centroids.get(index);
            double[] gaps = Arrays.stream(neighbours[index])
                    .mapToDouble(each -> site.distanceTo(centroids.get(each)))
                    .sorted()
                    .toArray();
            double radius = REACH * (gaps.length == 0 ? usual : Math.min(3 * usual, gaps[gaps.length / 2]));
            List<Point> cell = new ArrayList<>();
            for (int corner = 0; corner < CORNERS; corner++) {
                double angle = 2 * Math.PI * corner / CORNERS;
                cell.add(new Point(
                        site.x() + radius * StrictMath.cos(angle), site.y() + radius * StrictMath.sin(angle)));
            }
            Envelope near = new Envelope(site.x(), site.x(), site.y(), site.y());
            near.expandBy(radius / STRANGER_SHARE);
            for (Object found : sites.query(near)) {
                int other = (Integer) found;
                double share = Arrays.binarySearch(neighbours[index], other) >= 0 ? 0.5 : STRANGER_SHARE;
                cell = other == index ? cell : nearerPart(cell, site, centroids.get(other), share);
            }
            polygons.add(List.of(tidied(cell)));
        }
    }

    private static List<Point> nearerPart(List<Point> cell, Point site, Point other, double share) {
        List<Point> kept = new ArrayList<>();
        Point before = cell.get(cell.size() - 1);
        for (Point corner : cell) {
            double beyondBefore = beyond(before, site, other, share);
            double beyondCorner = beyond(corner, site, other, share);
            if ((beyondBefore > 0) != (beyondCorner > 0)) {
                double along = beyondBefore / (beyondBefore - beyondCorner);
                kept.add(new Point(
                        before.x() + along * (corner.x() - before.x()),
                        before.y() + along * (corner.y() - before.y())));
            }
            if (beyondCorner <= 0) {
                kept.add(corner);
            }
            before = corner;
        }
        return kept;
    }

    /** Positive on the other's side of a line that crosses the way to it at a share of its length. */
    private static double beyond(Point point, Point site, Point other, double share) {
        double east = other.x() - site.x();
        double south = other.y() - site.y();
        return (point.x() - site.x() - share * east) * east + (point.y() - site.y() - share * south) * south;
    }

    /** Rounding could fold a very short side, which taking the hull undoes. */
    private static Outline tidied(List<Point> cell) {
        Coordinate[] rounded = cell.stream()
                .map(point -> new Coordinate(Numbers.stored(point.x()), Numbers.stored(point.y())))
                .toArray(Coordinate[]::new);
        Geometry hull = new ConvexHull(rounded, FACTORY).getConvexHull();
        if (hull.getDimension() < 2) {
            throw new ProblemException("Some Locations are only millimetres apart. Give their positions in metres.");
        }
        return new Outline(List.of(
                Arrays.stream(hull.getCoordinates()).map(Outlines::point).toList()));
    }

    private static Point point(Coordinate coordinate) {
        return new Point(Numbers.stored(coordinate.x), Numbers.stored(coordinate.y));
    }
}
