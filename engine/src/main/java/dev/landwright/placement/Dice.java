package dev.landwright.placement;

import dev.landwright.location.Parts;
import dev.landwright.location.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.Count;
import dev.landwright.pack.Scope;
import java.util.HashMap;
import java.util.Map;

/** One world's parts, and the chance that falls on each. Not thread-safe. */
final class Dice {
    private record Way(Scope scope, int hops) {}

    private final Topology topology;
    private final Noise noise;
    private final long seed;
    private final Map<Way, Parts> parts = new HashMap<>();

    Dice(Topology topology, Noise noise, long seed) {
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
