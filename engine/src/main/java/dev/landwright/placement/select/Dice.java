package dev.landwright.placement.select;

import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Count;
import dev.landwright.pack.catalog.Scope;
import java.util.HashMap;
import java.util.Map;

/** One world's parts, and the chance that falls on each. Not thread-safe. */
public final class Dice {
    private record Way(Scope scope, int hops) {}

    private final Topology topology;
    private final Noise noise;
    private final long seed;
    private final Map<Way, Parts> parts = new HashMap<>();

    public Dice(Topology topology, Noise noise, long seed) {
        this.topology = topology;
        this.noise = noise;
        this.seed = seed;
    }

    Parts partsOf(Count count) {
        return parts.computeIfAbsent(
                new Way(count.scope(), count.within()), way -> new Parts(topology, way.scope(), way.hops()));
    }

    /** From 0 to 1. It follows from its arguments alone, so no other count or draw can move it. */
    double roll(String purpose, Parts among, int part, String subject) {
        return noise.unit(seed, purpose, among.key(part), subject);
    }
}
