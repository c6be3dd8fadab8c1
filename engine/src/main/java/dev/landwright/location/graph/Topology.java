package dev.landwright.location.graph;

import dev.landwright.location.Cell;
import dev.landwright.location.Location;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Known;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The neighbour graph, by each cell's index in its list. Immutable. */
public final class Topology {
    /** The distance to a cell that cannot be reached. */
    public static final int UNREACHABLE = Integer.MAX_VALUE;

    /** What {@link #startOf} gives for a cell that is in no share. */
    public static final int UNSHARED = -1;

    /** A cell and how many borders lie on the shortest way to it. */
    public record Hop(int index, int hops) {}

    private final List<Cell> cells;
    private final Map<String, Integer> indices;
    private final int[][] neighbours;
    private final int @Nullable [] shares;

    /** Its indices are those of the list. */
    public static Topology of(List<Location> locations) {
        return new Topology(locations.stream().map(Location::cell).toList());
    }

    /** Every border must name one of the cells. */
    public Topology(List<Cell> cells) {
        this.cells = List.copyOf(cells);
        indices = new HashMap<>();
        shares = null;
        for (int i = 0; i < cells.size(); i++) {
            indices.put(cells.get(i).id(), i);
        }
        neighbours = cells.stream()
                .map(cell -> cell.borders().stream()
                        .mapToInt(border -> indexOf(border.neighbourId()))
                        .toArray())
                .toArray(int[][]::new);
    }

    private Topology(Topology whole, int[] shares) {
        cells = whole.cells;
        indices = whole.indices;
        neighbours = whole.neighbours;
        this.shares = shares.clone();
    }

    /** The same, divided among several starts: for each cell, the index of the start whose share holds it. */
    public Topology withShares(int[] starts) {
        return new Topology(this, starts);
    }

    /** False for a world with one start, or none yet. */
    public boolean hasShares() {
        return shares != null;
    }

    /** The index of the start whose share holds the cell, or {@link #UNSHARED}. */
    public int startOf(int index) {
        return shares == null ? UNSHARED : shares[index];
    }

    public int size() {
        return cells.size();
    }

    public Cell cell(int index) {
        return cells.get(index);
    }

    public boolean has(String locationId) {
        return indices.containsKey(locationId);
    }

    /** Throws a {@link ProblemException} for an id that is not a Location's. */
    public int indexOf(String locationId) {
        return Known.get(indices, locationId, "Location");
    }

    /** In the order of the cell's borders. The array is shared, and must not be written to. */
    public int[] neighbours(int index) {
        return neighbours[index];
    }

    /** The cell itself and all within so many hops of it, nearest first. The cost does not grow with the world. */
    public List<Hop> within(int index, int hops) {
        List<Hop> found = new ArrayList<>(List.of(new Hop(index, 0)));
        Set<Integer> seen = new HashSet<>(List.of(index));
        for (int next = 0; next < found.size() && found.get(next).hops() < hops; next++) {
            Hop from = found.get(next);
            for (int neighbour : neighbours[from.index()]) {
                if (seen.add(neighbour)) {
                    found.add(new Hop(neighbour, from.hops() + 1));
                }
            }
        }
        return found;
    }

    /** As {@link #hopsFrom}, but only as far as measures count. */
    public double[] measuredHopsFrom(IntPredicate source) {
        return Arrays.stream(hopsFrom(source))
                .mapToDouble(hops -> Math.min(hops, Measure.MOST_HOPS))
                .toArray();
    }

    /** For every cell, the hops to the nearest one that is a source, or {@link #UNREACHABLE}. */
    public int[] hopsFrom(IntPredicate source) {
        int[] hops = new int[size()];
        int[] queue = new int[size()];
        int queued = 0;
        for (int i = 0; i < hops.length; i++) {
            hops[i] = source.test(i) ? 0 : UNREACHABLE;
            if (hops[i] == 0) {
                queue[queued++] = i;
            }
        }
        for (int next = 0; next < queued; next++) {
            for (int neighbour : neighbours[queue[next]]) {
                if (hops[neighbour] == UNREACHABLE) {
                    hops[neighbour] = hops[queue[next]] + 1;
                    queue[queued++] = neighbour;
                }
            }
        }
        return hops;
    }
}
