package dev.landwright.location.adopt;

import dev.landwright.location.Point;
import dev.landwright.location.graph.BestWays;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds positions for the nodes of a graph such that distances on the page are about those along its edges. */
final class GraphLayout {
    private static final int ROUNDS = 60;
    private static final int NEAR_NODES = 40;
    private static final double GAP = 2;
    private static final Comparator<Reached> NEAREST_FIRST =
            Comparator.comparingDouble(Reached::way).thenComparingInt(Reached::index);

    private final int[][] neighbours;
    private final double[] xs;
    private final double[] ys;
    private final double[] widths;

    private GraphLayout(int[][] neighbours, double[] widths) {
        this.widths = widths;
        this.neighbours = neighbours;
        xs = new double[neighbours.length];
        ys = new double[neighbours.length];
    }

    /** Parts that do not touch are set side by side, in rows. Each node has a width, in hops of the usual length. */
    static List<Point> of(int[][] neighbours, double[] widths, double metresPerHop) {
        GraphLayout layout = new GraphLayout(neighbours, widths);
        Point[] points = new Point[neighbours.length];
        double rowWidth = 2 * Math.sqrt(points.length);
        double left = 0;
        double top = 0;
        double bottom = 0;
        for (int first = 0; first < points.length; first++) {
            if (points[first] == null) {
                int[] part = layout.nearest(first, Integer.MAX_VALUE).stream()
                        .mapToInt(Reached::index)
                        .toArray();
                layout.arrange(part);
                DoubleSummaryStatistics across =
                        Arrays.stream(part).mapToDouble(node -> layout.xs[node]).summaryStatistics();
                DoubleSummaryStatistics down =
                        Arrays.stream(part).mapToDouble(node -> layout.ys[node]).summaryStatistics();
                for (int node : part) {
                    points[node] = new Point(
                            Numbers.stored((left + layout.xs[node] - across.getMin()) * metresPerHop),
                            Numbers.stored((top + layout.ys[node] - down.getMin()) * metresPerHop));
                }
                left += across.getMax() - across.getMin() + GAP;
                bottom = Math.max(bottom, top + down.getMax() - down.getMin() + GAP);
                top = left > rowWidth ? bottom : top;
                left = left > rowWidth ? 0 : left;
            }
        }
        return List.of(points);
    }

    /** A node and the length of the shortest way to it. */
    private record Reached(int index, double way) implements BestWays.Way {}

    /** Nearest first, starting with the node itself. */
    private List<Reached> nearest(int start, int limit) {
        return BestWays.from(
                        new Reached(start, 0),
                        NEAREST_FIRST,
                        (last, open) -> Arrays.stream(neighbours[last.index()])
                                .filter(open)
                                .mapToObj(next ->
                                        new Reached(next, last.way() + (widths[last.index()] + widths[next]) / 2)))
                .limit(limit)
                .toList();
    }

    /** A rough start from two pairs of far nodes, and then stress majorisation among near ones. */
    private void arrange(int[] part) {
        project(part, xs);
        project(part, ys);
        List<List<Reached>> near = new ArrayList<>();
        for (int node : part) {
            xs[node] += 0.4 * HashNoise.toUnit(HashNoise.hash(1, node));
            ys[node] += 0.4 * HashNoise.toUnit(HashNoise.hash(2, node));
            near.add(nearest(node, NEAR_NODES));
        }
        for (int round = 0; round < ROUNDS && part.length > 1; round++) {
            near.forEach(this::settle);
        }
    }

    /** FastMap: the axis runs between the two nodes whose distance the axes so far explain least. */
    private void project(int[] part, double[] axis) {
        Map<Integer, Double> fromOne = unexplained(farthest(part, unexplained(part[0])));
        int other = farthest(part, fromOne);
        Map<Integer, Double> fromOther = unexplained(other);
        double span = Math.sqrt(fromOne.getOrDefault(other, 0.0));
        for (int node : part) {
            axis[node] =
                    span == 0 ? 0 : (fromOne.getOrDefault(node, 0.0) - fromOther.getOrDefault(node, 0.0)) / (2 * span);
        }
    }

    private Map<Integer, Double> unexplained(int start) {
        Map<Integer, Double> squares = new HashMap<>();
        for (Reached reached : nearest(start, Integer.MAX_VALUE)) {
            double explained = xs[reached.index()] - xs[start];
            squares.put(reached.index(), Math.max(0, reached.way() * reached.way() - explained * explained));
        }
        return squares;
    }

    private static int farthest(int[] part, Map<Integer, Double> squares) {
        return Arrays.stream(part)
                .boxed()
                .max(Comparator.comparingDouble(node -> squares.getOrDefault(node, 0.0)))
                .orElseThrow();
    }

    private void settle(List<Reached> near) {
        int node = near.get(0).index();
        double x = 0;
        double y = 0;
        double weights = 0;
        for (Reached reached : near.subList(1, near.size())) {
            int other = reached.index();
            double east = xs[node] - xs[other];
            double south = ys[node] - ys[other];
            double stretch = reached.way() / Math.max(1e-6, Math.sqrt(east * east + south * south));
            double weight = 1 / (reached.way() * reached.way());
            x += weight * (xs[other] + east * stretch);
            y += weight * (ys[other] + south * stretch);
            weights += weight;
        }
        xs[node] = x / weights;
        ys[node] = y / weights;
    }
}
