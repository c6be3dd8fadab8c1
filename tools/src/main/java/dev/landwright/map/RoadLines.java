package dev.landwright.map;

import dev.landwright.location.graph.DisjointSets;
import dev.landwright.pack.catalog.MapStyle;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Joins the busiest land Locations with dashed lines: a spanning forest, so that a busy district is not a mesh. */
final class RoadLines {
    private static final Color COLOUR = new Color(0x6b3f16);

    private record Link(int from, int to, double traffic) {}

    private RoadLines() {}

    static void draw(Graphics2D canvas, Sheet sheet, MapStyle.Roads roads) {
        SortedMap<Integer, List<Integer>> network = network(sheet, roads);
        Path2D path = new Path2D.Float();
        network.forEach((cell, ends) -> {
            Point2D centre = centre(sheet, cell);
            Point2D first = halfWay(centre, centre(sheet, ends.get(0)));
            for (int end : ends.subList(1, ends.size())) {
                Point2D last = halfWay(centre, centre(sheet, end));
                path.moveTo(first.getX(), first.getY());
                path.quadTo(centre.getX(), centre.getY(), last.getX(), last.getY());
            }
        });
        stroke(canvas, path, sheet.fineness());
    }

    static void stroke(Graphics2D canvas, Shape path, double fineness) {
        float unit = (float) fineness;
        canvas.setColor(Ink.faded(COLOUR, 0.85));
        canvas.setStroke(new BasicStroke(
                1.4f * unit, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {3 * unit, 2.5f * unit}, 0));
        canvas.draw(path);
    }

    /** Each cell's links, the busiest first. */
    private static SortedMap<Integer, List<Integer>> network(Sheet sheet, MapStyle.Roads roads) {
        double[] traffic = sheet.evaluate(roads.traffic());
        Set<Integer> busy = new HashSet<>();
        List<Link> links = new ArrayList<>();
        for (int cell = 0; cell < traffic.length; cell++) {
            if (traffic[cell] >= roads.from() && sheet.isLand(cell)) {
                for (int neighbour : sheet.topology.neighbours(cell)) {
                    if (busy.contains(neighbour)) {
                        links.add(new Link(neighbour, cell, traffic[cell] * traffic[neighbour]));
                    }
                }
                busy.add(cell);
            }
        }
        links.sort(Comparator.comparingDouble(Link::traffic).reversed());
        DisjointSets joined = new DisjointSets(traffic.length);
        SortedMap<Integer, List<Integer>> network = new TreeMap<>();
        for (Link link : links) {
            if (joined.root(link.from()) != joined.root(link.to())) {
                joined.join(link.from(), link.to());
                network.computeIfAbsent(link.from(), cell -> new ArrayList<>()).add(link.to());
                network.computeIfAbsent(link.to(), cell -> new ArrayList<>()).add(link.from());
            }
        }
        Set<Integer> spurs = new HashSet<>();
        network.forEach((cell, ends) -> spurs.addAll(ends.size() == 1 ? List.of(cell) : List.of()));
        network.values().stream().filter(ends -> ends.size() > 2).forEach(ends -> ends.removeIf(spurs::contains));
        network.values().removeIf(List::isEmpty);
        return network;
    }

    private static Point2D centre(Sheet sheet, int cell) {
        return sheet.at(sheet.topology.cell(cell).centroid());
    }

    private static Point2D halfWay(Point2D one, Point2D other) {
        return new Point2D.Double((one.getX() + other.getX()) / 2, (one.getY() + other.getY()) / 2);
    }
}
