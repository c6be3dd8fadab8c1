package dev.landwright.location.graph;

import java.util.Arrays;

/** Dijkstra's search, made to be run many times over a small part of a large graph. Not thread-safe. */
public final class CheapestWays {
    private static final int NO_CELL = -1;

    private final Topology topology;
    private final double[][] stepCosts;
    private final double[] costs;
    private final int[] previous;
    // A binary heap of cells by cost, and where each cell stands in it.
    private final int[] heap;
    private final int[] places;
    private final int[] settled;
    private int waiting;
    private int reached;

    /** The costs are in the order of each cell's neighbours. */
    public CheapestWays(Topology topology, double[][] stepCosts) {
        this.topology = topology;
        this.stepCosts = stepCosts;
        costs = new double[topology.size()];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        previous = new int[costs.length];
        heap = new int[costs.length];
        places = new int[costs.length];
        settled = new int[costs.length];
    }

    /** Searches until {@code limit} cells are settled, and gives how many were. */
    public int search(int[] starts, int limit) {
        while (waiting > 0) {
            costs[heap[--waiting]] = Double.POSITIVE_INFINITY;
        }
        while (reached > 0) {
            costs[settled[--reached]] = Double.POSITIVE_INFINITY;
        }
        for (int start : starts) {
            improve(start, 0, NO_CELL);
        }
        while (waiting > 0 && reached < limit) {
            int cell = takeCheapest();
            settled[reached++] = cell;
            int[] neighbours = topology.neighbours(cell);
            for (int i = 0; i < neighbours.length; i++) {
                double cost = costs[cell] + stepCosts[cell][i];
                if (cost < costs[neighbours[i]]) {
                    improve(neighbours[i], cost, cell);
                }
            }
        }
        return reached;
    }

    /** The cell that was settled in this place, counting from the cheapest. */
    public int settled(int rank) {
        return settled[rank];
    }

    public int previous(int cell) {
        return previous[cell];
    }

    public double cost(int cell) {
        return costs[cell];
    }

    private void improve(int cell, double cost, int from) {
        int place = costs[cell] == Double.POSITIVE_INFINITY ? waiting++ : places[cell];
        costs[cell] = cost;
        previous[cell] = from;
        while (place > 0 && costs[heap[(place - 1) / 2]] > cost) {
            put(heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        put(cell, place);
    }

    private int takeCheapest() {
        int cheapest = heap[0];
        int last = heap[--waiting];
        int place = 0;
        for (int child = 1; child < waiting; child = 2 * place + 1) {
            int lesser = child + 1 < waiting && costs[heap[child + 1]] < costs[heap[child]] ? child + 1 : child;
            if (costs[heap[lesser]] >= costs[last]) {
                break;
            }
            put(heap[lesser], place);
            place = lesser;
        }
        put(last, place);
        return cheapest;
    }

    private void put(int cell, int place) {
        heap[place] = cell;
        places[cell] = place;
    }
}
