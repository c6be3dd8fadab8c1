package dev.landwright.placement.story;

import com.google.common.primitives.Ints;
import dev.landwright.location.Location;
import dev.landwright.location.graph.Topology;
import dev.landwright.placement.Start;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Divides a map among starts. Each has the land that it reaches first on foot and the water off that, so a share is in
 * one piece and lies around its start. Not thread-safe: each division overwrites the last.
 */
public final class Shares {
    private static final int COAST_HOPS = 2;

    private static final int NONE = -1;

    private final Topology topology;
    private final boolean[] land;

    /** The Locations that some start reaches, nearest first, with the land before the water. */
    final int[] order;
    /** By Location: its start's place among the starts, and how far it is from that or, on water, from the shore. */
    final int[] owner;

    final int[] hops;
    int landReached;
    int reached;
    /** By start: the hops over land to the nearest other. */
    int[] gaps = {};

    public Shares(Topology topology) {
        this.topology = topology;
        land = new boolean[topology.size()];
        for (int index = 0; index < land.length; index++) {
            land[index] = topology.cell(index).kind().isLand();
        }
        order = new int[land.length];
        owner = new int[land.length];
        hops = new int[land.length];
        Arrays.fill(owner, NONE);
    }

    /** A stored world's neighbour graph, with its shares. */
    public static Topology topologyOf(List<Location> locations, List<Start> starts) {
        Topology topology = Topology.of(locations);
        if (starts.size() < 2) {
            return topology;
        }
        int[] shares = new int[topology.size()];
        Arrays.fill(shares, Topology.UNSHARED);
        starts.forEach(start ->
                start.share().forEach(id -> shares[topology.indexOf(id)] = topology.indexOf(start.locationId())));
        return topology.withShares(shares);
    }

    void divide(int[] starts, boolean withCoasts) {
        for (int next = 0; next < reached; next++) {
            owner[order[next]] = NONE;
        }
        reached = 0;
        gaps = new int[starts.length];
        Arrays.fill(gaps, Topology.UNREACHABLE);
        // Much land is as near to one start as to another, and who gets it must not depend on how they are listed.
        for (int site : IntStream.of(starts).sorted().toArray()) {
            reach(site, Ints.indexOf(starts, site), 0);
        }
        for (int next = 0; next < reached; next++) {
            int from = order[next];
            int start = owner[from];
            for (int to : topology.neighbours(from)) {
                if (owner[to] == NONE) {
                    if (land[to]) {
                        reach(to, start, hops[from] + 1);
                    }
                } else if (owner[to] != start) {
                    gaps[start] = Math.min(gaps[start], hops[from] + hops[to] + 1);
                }
            }
        }
        landReached = reached;
        if (withCoasts) {
            addCoasts();
        }
    }

    private void addCoasts() {
        for (int next = 0; next < reached; next++) {
            int from = order[next];
            int offshore = land[from] ? 1 : hops[from] + 1;
            for (int to : topology.neighbours(from)) {
                if (owner[to] == NONE && !land[to] && offshore <= COAST_HOPS) {
                    reach(to, owner[from], offshore);
                }
            }
        }
    }

    private void reach(int location, int start, int distance) {
        owner[location] = start;
        hops[location] = distance;
        order[reached++] = location;
    }

    /** What the Locations of each start add up to. */
    double[] sums(double[] values) {
        double[] sums = new double[gaps.length];
        for (int next = 0; next < reached; next++) {
            sums[owner[order[next]]] += values[order[next]];
        }
        return sums;
    }

    /** The land of each start, nearest first. */
    int[][] lands() {
        int[] sizes = new int[gaps.length];
        for (int next = 0; next < landReached; next++) {
            sizes[owner[order[next]]]++;
        }
        int[][] lands = IntStream.of(sizes).mapToObj(int[]::new).toArray(int[][]::new);
        for (int next = landReached - 1; next >= 0; next--) {
            int start = owner[order[next]];
            lands[start][--sizes[start]] = order[next];
        }
        return lands;
    }

    Topology among(int[] starts) {
        divide(starts, true);
        int[] shares = new int[land.length];
        Arrays.setAll(shares, index -> owner[index] == NONE ? Topology.UNSHARED : starts[owner[index]]);
        return topology.withShares(shares);
    }
}
