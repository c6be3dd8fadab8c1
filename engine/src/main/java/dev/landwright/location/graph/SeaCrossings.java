package dev.landwright.location.graph;

import dev.landwright.pack.catalog.Measure;
import java.util.Arrays;
import java.util.Comparator;

/** How much water lies between one Location and the rest of the land. */
public final class SeaCrossings {
    private record Way(int index, int longest) implements BestWays.Way {}

    private SeaCrossings() {}

    /**
     * For each land cell, the most water Locations that must be crossed between two shores to reach it, on the way where
     * that is least: 0 on the same landmass, and {@link Measure#MOST_HOPS} if no way leads there.
     */
    public static int[] from(int start, Topology topology) {
        int[] offshore = topology.hopsFrom(cell -> topology.cell(cell).kind().isLand());
        int[] crossings = new int[topology.size()];
        Arrays.fill(crossings, Measure.MOST_HOPS);
        // A step between two cells is part of a crossing from the shore nearest the one to the shore nearest the other.
        BestWays.from(
                        new Way(start, 0),
                        Comparator.comparingInt(Way::longest).thenComparingInt(Way::index),
                        (way, open) -> Arrays.stream(topology.neighbours(way.index()))
                                .filter(open)
                                .mapToObj(next ->
                                        new Way(next, Math.max(way.longest(), offshore[way.index()] + offshore[next]))))
                .forEach(way -> crossings[way.index()] = Math.min(Measure.MOST_HOPS, way.longest()));
        return crossings;
    }
}
