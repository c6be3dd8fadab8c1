package dev.landwright.export;

import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.Seam;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.pack.Tiles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.LineStringExtracter;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.triangulate.polygon.PolygonHoleJoiner;

/** Lays a chart's metres out on the pixels of a Tiled map, which has no seam and no polygon with a hole. */
final class Paper {

    private static final int TILE = 64;
    /** With a height of 64, this is within 1% of a regular hex, and its half is whole. */
    private static final int HEX_WIDTH = 56;
    /** The longer side of an irregular map, in tiles. It is fixed so that all views of one world lie alike. */
    private static final int LONGER_SIDE = 40;

    private static final GeometryFactory SHAPES = new GeometryFactory();

    final boolean hexes;
    final int tileWidth;
    final int tileHeight = TILE;
    final int columns;
    final int rows;
    /** In pixels, without the half tile by which the odd rows of a wrapped map stand out. */
    final int width;

    final int height;
    /** About how many pixels a Location is across. */
    final double across;

    private final Chart chart;
    private final double left;

    Paper(Chart chart) {
        this.chart = chart;
        Tiles tiles = chart.layout().tiles();
        hexes = tiles != null && tiles.shape() == Tiles.Shape.HEX;
        tileWidth = hexes ? HEX_WIDTH : TILE;
        boolean wraps = chart.layout().wraps();
        left = hexes && wraps ? HEX_WIDTH / 4.0 : 0;
        if (tiles == null) {
            double aspect = chart.widthMetres() / chart.heightMetres();
            columns = (int) Math.max(1, Math.min(1, aspect) * LONGER_SIDE);
            width = columns * TILE;
            height = (int) Math.max(1, Math.rint(width / aspect));
            rows = (height - 1) / TILE + 1;
            across = width / Math.sqrt(chart.fineness() * aspect);
        } else {
            columns = tiles.columns();
            rows = tiles.rows();
            width = columns * tileWidth + (hexes && !wraps ? HEX_WIDTH / 2 : 0);
            height = hexes ? rows * TILE * 3 / 4 + TILE / 4 : rows * TILE;
            across = tileWidth;
        }
    }

    private Point at(double x, double y) {
        return new Point(left + x / chart.widthMetres() * width, y / chart.heightMetres() * height);
    }

    /** On tiles it stays with its tile, even where that stands out past the seam. */
    Point at(Point point, Chart.Place place) {
        Point shown =
                place.tile() == null && chart.layout().wraps() ? new Seam(chart.widthMetres()).home(point) : point;
        return at(shown.x(), shown.y());
    }

    /** One ring for each piece on either side of the seam. A slit of no width joins each hole to the outline. */
    List<List<Point>> rings(List<Outline> polygon) {
        List<List<Point>> rings = new ArrayList<>();
        for (Outline piece : polygon) {
            for (Geometry part : onMap(Shapes.geometryOf(List.of(piece)))) {
                for (Object each : PolygonExtracter.getPolygons(part)) {
                    List<Point> ring = at(PolygonHoleJoiner.join((Polygon) each));
                    rings.add(ring.subList(1, ring.size()));
                }
            }
        }
        return rings;
    }

    /** The stretches of a line on either side of the seam, in its direction. */
    List<List<Point>> stretches(List<Point> line) {
        List<List<Point>> stretches = new ArrayList<>();
        Geometry whole = SHAPES.createLineString(
                line.stream().map(point -> new Coordinate(point.x(), point.y())).toArray(Coordinate[]::new));
        for (Geometry part : onMap(whole)) {
            for (Object each : LineStringExtracter.getLines(part)) {
                stretches.add(at(((LineString) each).getCoordinates()));
            }
        }
        return stretches;
    }

    private List<Point> at(Coordinate[] points) {
        return Stream.of(points).map(point -> at(point.x, point.y)).toList();
    }

    private List<Geometry> onMap(Geometry shape) {
        double around = chart.widthMetres();
        Envelope box = shape.getEnvelopeInternal();
        if (!chart.layout().wraps() || (box.getMinX() >= 0 && box.getMaxX() <= around)) {
            return List.of(shape);
        }
        Geometry map = SHAPES.toGeometry(new Envelope(0, around, box.getMinY() - 1, box.getMaxY() + 1));
        return IntStream.rangeClosed((int) Math.floor(box.getMinX() / around), (int) Math.floor(box.getMaxX() / around))
                .mapToObj(turn -> AffineTransformation.translationInstance(-turn * around, 0)
                        .transform(shape))
                .map(copy -> OverlayNGRobust.overlay(copy, map, OverlayNG.INTERSECTION))
                .filter(part -> !part.isEmpty() && part.getDimension() == shape.getDimension())
                .toList();
    }
}
