package dev.landwright.location.assembly;

import dev.landwright.expression.MathFunction;
import dev.landwright.location.Border;
import dev.landwright.location.Crossing;
import dev.landwright.location.graph.CheapestWays;
import dev.landwright.location.graph.Chokepoints;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.catalog.Routes;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Sends travellers along the cheapest ways between anchors, and measures where they pass. */
final class RouteMeasures {
    private static final double LEAST_COST = 1e-6;
    private static final double MOST_COST = 1e9;

    // Journeys start from a sample: this share of the cells, or more in a small world.
    private static final double SAMPLED_SHARE = 0.1;
    private static final int FEWEST_SAMPLED = 150;

    /** Traffic at this quantile counts as 100, so that one bottleneck does not dwarf every other road. */
    private static final double BUSIEST = 0.98;

    private final Topology topology;
    private final Routes routes;
    private final double[][] stepCosts;
    private final CheapestWays ways;

    /** {@code costs} are of a unit of distance through each cell. */
    RouteMeasures(Topology topology, Routes routes, double[] costs) {
        this.topology = topology;
        this.routes = routes;
        stepCosts = new double[topology.size()][];
        for (int cell = 0; cell < stepCosts.length; cell++) {
            int[] neighbours = topology.neighbours(cell);
            stepCosts[cell] = new double[neighbours.length];
            for (int i = 0; i < neighbours.length; i++) {
                Border border = topology.cell(cell).borders().get(i);
                double cost = MathFunction.clamp((costs[cell] + costs[neighbours[i]]) / 2, LEAST_COST, MOST_COST);
                stepCosts[cell][i] = border.routeDistanceMetres() * cost * factor(border.crossing());
            }
        }
        ways = new CheapestWays(topology, stepCosts);
    }

    Map<String, double[]> measure(double[] anchors, Noise noise, long seed) {
        double[] weights = Arrays.stream(anchors)
                .map(anchor -> MathFunction.clamp(anchor, 0, MOST_COST))
                .toArray();
        double[] importance = scored(traffic(weights, noise, seed));
        Map<String, double[]> measures = new TreeMap<>();
        measures.put(Measure.ROUTE_IMPORTANCE.id(), importance);
        measures.put(Measure.ROUTE_DISTANCE.id(), distancesToMainRoutes(importance));
        measures.put(Measure.CHOKEPOINT.id(), Chokepoints.score(topology, stepCosts));
        return measures;
    }

    private double factor(Crossing crossing) {
        return switch (crossing) {
            case RIVER -> routes.riverCrossing();
            case RIDGE -> routes.ridgeCrossing();
            case SHORE -> routes.shoreCrossing();
            case OPEN, WATER -> 1;
        };
    }

    private double[] traffic(double[] anchors, Noise noise, long seed) {
        double chancePerAnchor = Math.max(FEWEST_SAMPLED, SAMPLED_SHARE * anchors.length)
                / Arrays.stream(anchors).sum();
        double[] traffic = new double[anchors.length];
        double[] beyond = new double[anchors.length];
        for (int start = 0; start < anchors.length; start++) {
            double chance = Math.min(1, anchors[start] * chancePerAnchor);
            if (noise.unit(seed, "journeys", topology.cell(start).id(), "") < chance) {
                for (int rank = ways.search(new int[] {start}, routes.reach()) - 1; rank > 0; rank--) {
                    int cell = ways.settled(rank);
                    traffic[cell] += beyond[cell] * anchors[start] / chance;
                    beyond[ways.previous(cell)] += beyond[cell] + anchors[cell];
                    beyond[cell] = 0;
                }
                beyond[start] = 0;
            }
        }
        return traffic;
    }

    private static double[] scored(double[] traffic) {
        double[] used = Arrays.stream(traffic).filter(each -> each > 0).sorted().toArray();
        double busiest = used.length == 0 ? 1 : used[(int) (BUSIEST * used.length)];
        return Arrays.stream(traffic)
                .map(each -> 100 * Math.sqrt(Math.min(1, each / busiest)))
                .toArray();
    }

    private double[] distancesToMainRoutes(double[] importance) {
        int[] main = IntStream.range(0, importance.length)
                .filter(cell -> importance[cell] >= routes.mainRoute())
                .toArray();
        ways.search(main, importance.length);
        double[] steps = Arrays.stream(stepCosts)
                .flatMapToDouble(Arrays::stream)
                .sorted()
                .toArray();
        double usualStep = Math.max(LEAST_COST, steps.length == 0 ? 1 : steps[steps.length / 2]);
        double[] distances = new double[importance.length];
        Arrays.setAll(distances, cell -> Math.min(Measure.MOST_HOPS, ways.cost(cell) / usualStep));
        return distances;
    }
}
