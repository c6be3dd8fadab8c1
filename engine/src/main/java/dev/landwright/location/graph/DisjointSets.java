package dev.landwright.location.graph;

import java.util.Arrays;

/** Disjoint sets of small numbers, without the boxing that would dominate on a raster. */
public final class DisjointSets {
    private final int[] parents;

    public DisjointSets(int size) {
        parents = new int[size];
        Arrays.setAll(parents, member -> member);
    }

    public int root(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** The root of {@code host} stays the root. */
    public void join(int guest, int host) {
        parents[root(guest)] = root(host);
    }
}
