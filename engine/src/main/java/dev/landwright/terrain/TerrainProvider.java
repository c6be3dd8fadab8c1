package dev.landwright.terrain;

import dev.landwright.pack.WorldPlan;

/** Where a world's ground comes from. A host binds its own to bring its own map. */
@FunctionalInterface
public interface TerrainProvider {
    /**
     * The same arguments must give the same data. A provider of a fixed map ignores both.
     *
     * @param locations about how many Locations, land and water together, the world is to have
     */
    WorldData provide(long seed, int locations);

    /**
     * What the engine calls. Override it to make a map that wraps, or one in the proportions of a grid of tiles.
     *
     * @param plan what was asked for, with the pack's defaults filled in
     */
    default WorldData provide(long seed, int locations, WorldPlan plan) {
        return provide(seed, locations);
    }
}
