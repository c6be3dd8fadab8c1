package dev.landwright.map;

import dev.landwright.location.Point;
import dev.landwright.world.River;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a world's rivers, which widen with their flow, and its roads, which are dashed. */
final class WayLines {
    private static final double THINNEST = 0.9;
    private static final double WIDENING = 0.38;
    private static final double THINNEST_OF_A_TILE = 0.14;
    private static final double WIDENING_OF_A_TILE = 0.022;
    private static final Color ROAD = new Color(0x6b3f16);

    private WayLines() {}

    static void drawRivers(Graphics2D canvas, Sheet sheet) {
        List<Path2D> paths = rivers(sheet);
        for (int width = 0; width < paths.size(); width++) {
            Path2D path = sheet.around(paths.get(width));
            if (sheet.grid == null) {
                Ink.line(canvas, path, Ink.RIVER, sheet.fineness() * (THINNEST + WIDENING * width));
            } else {
                canvas.setColor(Ink.RIVER);
                canvas.setStroke(new BasicStroke(
                        (float) (sheet.cellPixels * (THINNEST_OF_A_TILE + WIDENING_OF_A_TILE * width)),
                        BasicStroke.CAP_ROUND,
                        BasicStroke.JOIN_ROUND));
                canvas.draw(path);
            }
        }
    }

    /** One for each size, smallest first. */
    static List<Path2D> rivers(Sheet sheet) {
        List<Path2D> paths = IntStream.range(0, River.LARGEST)
                .<Path2D>mapToObj(size -> new Path2D.Float())
                .toList();
        sheet.world.rivers().forEach(river -> add(sheet, paths.get(river.size() - 1), river.points()));
        return paths;
    }

    static void drawRoads(Graphics2D canvas, Sheet sheet) {
        Path2D path = new Path2D.Float();
        sheet.world.roads().forEach(road -> add(sheet, path, road.points()));
        strokeRoad(canvas, sheet.around(path), sheet.fineness());
    }

    static void strokeRoad(Graphics2D canvas, Shape path, double fineness) {
        float unit = (float) fineness;
        canvas.setColor(Ink.faded(ROAD, 0.85));
        canvas.setStroke(new BasicStroke(
                1.4f * unit, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {3 * unit, 2.5f * unit}, 0));
        canvas.draw(path);
    }

    private static void add(Sheet sheet, Path2D path, List<Point> points) {
        for (int i = 0; i < points.size(); i++) {
            sheet.extend(path, points.get(i), i == 0);
        }
    }
}
