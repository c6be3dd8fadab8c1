package dev.landwright.terrain;

/** Where a world's ground comes from. A host binds its own to bring its own map. */
@FunctionalInterface
public interface TerrainProvider {
    /**
     * The same arguments must give the same data. A provider of a fixed map ignores both.
     *
     * @param locations about how many Locations, land and water together, the world is to have
     */
    WorldData provide(long seed, int locations);
}
