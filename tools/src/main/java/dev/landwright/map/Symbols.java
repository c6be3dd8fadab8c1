package dev.landwright.map;

import dev.landwright.pack.catalog.Family;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.Arrays;

/** The shapes of Features. Each is drawn about the origin with a radius of about 1, with y downward. */
final class Symbols {
    static final Color START = new Color(0xc4281c);

    private Symbols() {}

    static void draw(Graphics2D canvas, Family family, double x, double y, double radius) {
        Shape shape = placed(shapeOf(family.symbol()), x, y, radius);
        Ink.line(canvas, shape, Ink.faded(Color.WHITE, 0.85), radius * 0.5);
        Ink.fill(canvas, shape, Color.decode(family.colour()));
        Ink.line(canvas, shape, Ink.DARK, radius * 0.14);
    }

    /** A ring with four points, which leaves the start's own Features in view. */
    static void drawStart(Graphics2D canvas, double x, double y, double radius) {
        Path2D points = new Path2D.Double();
        for (int quarter = 0; quarter < 4; quarter++) {
            Shape point = polygon(-0.2, -1, 0, -1.5, 0.2, -1);
            points.append(AffineTransform.getQuadrantRotateInstance(quarter).createTransformedShape(point), false);
        }
        Shape ring = placed(new Ellipse2D.Double(-1, -1, 2, 2), x, y, radius);
        Ink.line(canvas, ring, Color.WHITE, radius * 0.28);
        Ink.line(canvas, placed(points, x, y, radius), Color.WHITE, radius * 0.14);
        Ink.line(canvas, ring, START, radius * 0.15);
        Ink.fill(canvas, placed(points, x, y, radius), START);
    }

    static Shape placed(Shape shape, double x, double y, double radius) {
        return new AffineTransform(radius, 0, 0, radius, x, y).createTransformedShape(shape);
    }

    static Shape shapeOf(Family.Symbol symbol) {
        return switch (symbol) {
            case CIRCLE -> new Ellipse2D.Double(-0.8, -0.8, 1.6, 1.6);
            case SQUARE -> mirrored(0.72, -0.72, 0.72, 0.72);
            case DIAMOND -> polygon(0, -1.05, 0.8, 0, 0, 1.05, -0.8, 0);
            case TRIANGLE -> polygon(0, -1, 1, 0.75, -1, 0.75);
            case HEXAGON -> mirrored(0.47, -0.82, 0.94, 0, 0.47, 0.82);
            case STAR -> mirrored(0, -1.2, 0.31, -0.42, 1.14, -0.37, 0.5, 0.16, 0.7, 0.97, 0, 0.52);
            case CROSS -> mirrored(0, -0.42, 0.55, -0.95, 0.95, -0.55, 0.42, 0, 0.95, 0.55, 0.55, 0.95, 0, 0.42);
            case DROP ->
                curved(
                        0, -1.1, 0.3, -0.5, 0.72, -0.1, 0.72, 0.3, 0.72, 1.2, -0.72, 1.2, -0.72, 0.3, -0.72, -0.1, -0.3,
                        -0.5, 0, -1.1);
            case LEAF -> curved(-0.85, 0.85, -1, -0.4, -0.3, -0.95, 0.9, -0.9, 0.95, 0.3, 0.4, 1, -0.85, 0.85);
            case TREE -> mirrored(0, -1.15, 0.6, -0.25, 0.34, -0.25, 0.88, 0.58, 0.18, 0.58, 0.18, 1.05);
            case HOUSE -> mirrored(0, -1, 1, 0, 0.68, 0, 0.68, 0.85);
            case TOWER -> mirrored(0.2, -0.55, 0.2, -0.95, 0.75, -0.95, 0.75, -0.2, 0.5, -0.05, 0.62, 0.95);
            case FLAG -> polygon(-0.75, -1, 1, -0.4, -0.35, 0.2, -0.35, 1.05, -0.75, 1.05);
            case FLAME ->
                curved(
                        0.05, -1.2, 0.15, -0.7, 0.35, -0.5, 0.35, -0.2, 0.5, -0.3, 0.6, -0.45, 0.65, -0.65, 1.2, 0.3,
                        0.7, 1, 0, 1, -0.8, 1, -1.1, 0.2, -0.6, -0.5, -0.55, -0.3, -0.45, -0.2, -0.35, -0.15, -0.4,
                        -0.6, -0.2, -0.9, 0.05, -1.2);
            case ARROW -> polygon(-0.95, -0.33, 0.05, -0.33, 0.05, -0.85, 1.05, 0, 0.05, 0.85, 0.05, 0.33, -0.95, 0.33);
            case SHIELD -> mirrored(0, -0.98, 0.8, -0.72, 0.78, 0.15, 0.48, 0.68, 0, 1.05);
        };
    }

    /** Pairs of x and y. */
    static Path2D polygon(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        path.closePath();
        return path;
    }

    /** The right half, from the top down; the left is its reflection. */
    private static Path2D mirrored(double... half) {
        double[] whole = Arrays.copyOf(half, 2 * half.length);
        for (int i = 0; i < half.length; i += 2) {
            whole[whole.length - 2 - i] = -half[i];
            whole[whole.length - 1 - i] = half[i + 1];
        }
        return polygon(whole);
    }

    /** A start, then two control points and an end for each curve. */
    private static Path2D curved(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 6) {
            path.curveTo(points[i], points[i + 1], points[i + 2], points[i + 3], points[i + 4], points[i + 5]);
        }
        path.closePath();
        return path;
    }
}
