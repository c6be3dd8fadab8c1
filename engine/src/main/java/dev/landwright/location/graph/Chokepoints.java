package dev.landwright.location.graph;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Scores each cell by how much dearer it is for its neighbours to go round it than through it. */
public final class Chokepoints {
    // Going round a cell of even ground costs up to half as much again, which is no obstacle.
    private static final double ORDINARY_DETOUR = 1.5;
    private static final double HOPELESS_DETOUR = 4;

    /** A cell with more ways out is a hub, not a bottleneck. */
    private static final int MOST_WAYS_OUT = 16;

    /** A neighbour with this many ways on leads somewhere; one with none is a dead end. */
    private static final double WAYS_ON = 3;

    private Chokepoints() {}

    public static double[] score(Topology topology, double[][] stepCosts) {
        int[][] exits = new int[topology.size()][];
        Arrays.setAll(exits, cell -> exitsOnSameSurface(topology, cell));
        double[] scores = new double[topology.size()];
        Arrays.setAll(scores, cell -> exits[cell].length > MOST_WAYS_OUT ? 0 : score(cell, topology, stepCosts, exits));
        return scores;
    }

    /** Positions among the cell's neighbours. */
    private static int[] exitsOnSameSurface(Topology topology, int cell) {
        int[] neighbours = topology.neighbours(cell);
        boolean land = topology.cell(cell).kind().isLand();
        return IntStream.range(0, neighbours.length)
                .filter(i -> topology.cell(neighbours[i]).kind().isLand() == land)
                .toArray();
    }

    private static double score(int cell, Topology topology, double[][] stepCosts, int[][] exits) {
        int[] ring = new int[exits[cell].length];
        Arrays.setAll(ring, i -> topology.neighbours(cell)[exits[cell][i]]);
        double[][] round = costsRound(ring, topology, stepCosts);
        double worst = 0;
        double sum = 0;
        int pairs = 0;
        for (int from = 0; from < ring.length; from++) {
            for (int to = 0; to < from; to++) {
                double through = stepCosts[cell][exits[cell][from]] + stepCosts[cell][exits[cell][to]];
                double detour = Math.min(HOPELESS_DETOUR, round[from][to] / Math.max(through, Double.MIN_NORMAL));
                double leadsOn = Math.min(1, Math.min(exits[ring[from]].length, exits[ring[to]].length) / WAYS_ON);
                double obstacle = leadsOn * Math.max(0, detour - ORDINARY_DETOUR) / (HOPELESS_DETOUR - ORDINARY_DETOUR);
                worst = Math.max(worst, obstacle);
                sum += obstacle;
                pairs++;
            }
        }
        return pairs == 0 ? 0 : 100 * (0.7 * worst + 0.3 * Math.min(1, 2 * sum / pairs));
    }

    /** Floyd and Warshall's cheapest ways, within the ring alone. */
    private static double[][] costsRound(int[] ring, Topology topology, double[][] stepCosts) {
        double[][] costs = new double[ring.length][ring.length];
        for (int from = 0; from < ring.length; from++) {
            for (int to = 0; to < ring.length; to++) {
                int exit = Ints.indexOf(topology.neighbours(ring[from]), ring[to]);
                costs[from][to] = exit < 0 ? Double.POSITIVE_INFINITY : stepCosts[ring[from]][exit];
            }
        }
        for (int via = 0; via < ring.length; via++) {
            for (double[] from : costs) {
                for (int to = 0; to < ring.length; to++) {
                    from[to] = Math.min(from[to], from[via] + costs[via][to]);
                }
            }
        }
        return costs;
    }
}
