package dev.landwright.location;

import dev.landwright.noise.HashNoise;
import dev.landwright.problem.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds positions for the nodes of a graph such that distances on the page are about their distances in hops. */
final class GraphLayout {
    private static final int ROUNDS = 60;
    private static final int NEAR_NODES = 40;
    private static final double GAP = 2;

    private final int[][] neighbours;
    private final double[] xs;
    private final double[] ys;
    private final int[] hops;

    private GraphLayout(int[][] neighbours) {
        this.neighbours = neighbours;
        xs = new double[neighbours.length];
        ys = new double[neighbours.length];
        hops = new int[neighbours.length];
        Arrays.fill(hops, -1);
    }

    /** Parts that do not touch are set side by side, in rows. */
    static List<Point> of(int[][] neighbours, double metresPerHop) {
        GraphLayout layout = new GraphLayout(neighbours);
        Point[] points = new Point[neighbours.length];
        double rowWidth = 2 * Math.sqrt(points.length);
        double left = 0;
        double top = 0;
        double bottom = 0;
        for (int first = 0; first < points.length; first++) {
            if (points[first] == null) {
                int[] part = layout.nearest(first, Integer.MAX_VALUE).nodes;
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

    /** Nodes in the order of their hops from one of them. */
    private static final class Reached {
        final int[] nodes;
        final int[] hops;

        Reached(int[] nodes, int[] hops) {
            this.nodes = nodes;
            this.hops = hops;
        }
    }

    private Reached nearest(int start, int limit) {
        List<Integer> found = new ArrayList<>(List.of(start));
        hops[start] = 0;
        for (int next = 0; next < found.size(); next++) {
            int[] around = neighbours[found.get(next)];
            for (int i = 0; i < around.length && found.size() < limit; i++) {
                if (hops[around[i]] < 0) {
                    hops[around[i]] = hops[found.get(next)] + 1;
                    found.add(around[i]);
                }
            }
        }
        int[] nodes = found.stream().mapToInt(Integer::intValue).toArray();
        Reached reached =
                new Reached(nodes, Arrays.stream(nodes).map(node -> hops[node]).toArray());
        found.forEach(node -> hops[node] = -1);
        return reached;
    }

    /** A rough start from two pairs of far nodes, and then stress majorisation among near ones. */
    private void arrange(int[] part) {
        project(part, xs);
        project(part, ys);
        List<Reached> near = new ArrayList<>();
        for (int node : part) {
            xs[node] += 0.4 * HashNoise.toUnit(HashNoise.hash(1, node));
            ys[node] += 0.4 * HashNoise.toUnit(HashNoise.hash(2, node));
            near.add(nearest(node, NEAR_NODES));
        }
        for (int round = 0; round < ROUNDS && part.length > 1; round++) {
            near.forEach(this::settle);
        }
    }

    /** FastMap: the axis runs between the two nodes whose hops the axes so far explain least. */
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
        Reached all = nearest(start, Integer.MAX_VALUE);
        Map<Integer, Double> squares = new HashMap<>();
        for (int i = 0; i < all.nodes.length; i++) {
            double explained = xs[all.nodes[i]] - xs[start];
            squares.put(all.nodes[i], Math.max(0, (double) all.hops[i] * all.hops[i] - explained * explained));
        }
        return squares;
    }

    private static int farthest(int[] part, Map<Integer, Double> squares) {
        return Arrays.stream(part)
                .boxed()
                .max(Comparator.comparingDouble(node -> squares.getOrDefault(node, 0.0)))
                .orElseThrow();
    }

    private void settle(Reached near) {
        int node = near.nodes[0];
        double x = 0;
        double y = 0;
        double weights = 0;
        for (int i = 1; i < near.nodes.length; i++) {
            int other = near.nodes[i];
            double east = xs[node] - xs[other];
            double south = ys[node] - ys[other];
            double stretch = near.hops[i] / Math.max(1e-6, Math.sqrt(east * east + south * south));
            double weight = 1.0 / near.hops[i] / near.hops[i];
            x += weight * (xs[other] + east * stretch);
            y += weight * (ys[other] + south * stretch);
            weights += weight;
        }
        xs[node] = x / weights;
        ys[node] = y / weights;
    }
}
