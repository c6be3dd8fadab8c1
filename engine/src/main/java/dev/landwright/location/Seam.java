package dev.landwright.location;

import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.List;

/**
 * Where the east and west edges of a world meet. A point and its copies, whole widths east or west, are one place.
 * Outlines and lines are never cut there, so they may reach past an edge. On a world that does not wrap, every method
 * gives the plain answer.
 *
 * @param widthMetres that of the world, or 0 if it does not wrap
 */
public record Seam(double widthMetres) {
    /** That of a world that does not wrap. */
    public static final Seam NONE = new Seam(0);

    public Seam {
        widthMetres = Numbers.stored(widthMetres);
    }

    /** The copy of the point that lies nearest to the anchor. */
    public Point near(Point point, Point anchor) {
        return widthMetres == 0 ? point : copy(point, Math.rint((anchor.x() - point.x()) / widthMetres));
    }

    /** The copy of the point that lies on the map. */
    public Point home(Point point) {
        return widthMetres == 0 ? point : copy(point, -Math.floor(point.x() / widthMetres));
    }

    /** By the shorter way round. */
    public double distance(Point from, Point to) {
        return from.distanceTo(near(to, from));
    }

    /** The line without jumps: each point is the copy nearest to the one before. */
    public List<Point> unbroken(List<Point> line) {
        List<Point> points = new ArrayList<>(line.size());
        line.forEach(point -> points.add(points.isEmpty() ? point : near(point, points.get(points.size() - 1))));
        return points;
    }

    /** The point's copy on the map, and those that an outline which reaches past an edge could hold. */
    public List<Point> copies(Point point) {
        Point home = home(point);
        return widthMetres == 0 ? List.of(point) : List.of(home, copy(home, -1), copy(home, 1));
    }

    /** The metres east by which to move a shape, once for each, to draw all of it on the map. The first is 0. */
    public List<Double> shifts() {
        return widthMetres == 0 ? List.of(0.0) : List.of(0.0, -widthMetres, widthMetres);
    }

    private Point copy(Point point, double widths) {
        return widths == 0 ? point : point.moved(widths * widthMetres, 0);
    }
}
