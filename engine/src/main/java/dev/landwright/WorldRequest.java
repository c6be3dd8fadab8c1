package dev.landwright;

import dev.landwright.location.finished.FinishedLocations;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.pack.catalog.HandSheet;
import dev.landwright.terrain.TerrainProvider;
import dev.landwright.terrain.WorldData;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What world to make. Immutable: start from {@link #defaults()} and add to it.
 *
 * @param seed if empty, the map's own seed, or else 1
 * @param plan how the world is cut, and for how many players
 * @param terrain if empty, the bound {@link TerrainProvider}
 * @param finished if present, these are the Locations, and no terrain is made
 * @param mapName decides which of the pack's hand edits apply; empty for a map that has no name
 */
public record WorldRequest(
        OptionalLong seed,
        WorldPlan plan,
        Optional<TerrainProvider> terrain,
        Optional<FinishedLocations> finished,
        String mapName) {
    public static WorldRequest defaults() {
        return new WorldRequest(
                OptionalLong.empty(), WorldPlan.OPEN, Optional.empty(), Optional.empty(), HandSheet.CONTINENT);
    }

    public WorldRequest withSeed(long seed) {
        return new WorldRequest(OptionalLong.of(seed), plan, terrain, finished, mapName);
    }

    /** About how many irregular cells, land and water together. It takes the place of tiles. */
    public WorldRequest withLocations(int locations) {
        return with(new WorldPlan(locations, null, null, null));
    }

    /** Makes the Locations a grid, as in {@code withTiles(Tiles.of("hex:80x50"))}. */
    public WorldRequest withTiles(Tiles tiles) {
        return with(new WorldPlan(null, tiles, null, null));
    }

    /** Whether the east and west edges meet. */
    public WorldRequest withWrap(boolean wrap) {
        return with(new WorldPlan(null, null, wrap, null));
    }

    public WorldRequest withStarts(int starts) {
        return with(new WorldPlan(null, null, null, starts));
    }

    /** Takes all that the plan states, and keeps the rest. */
    public WorldRequest with(WorldPlan stated) {
        return new WorldRequest(seed, stated.or(plan), terrain, finished, mapName);
    }

    public WorldRequest withTerrain(TerrainProvider terrain) {
        return new WorldRequest(seed, plan, Optional.of(terrain), Optional.empty(), "");
    }

    public WorldRequest withTerrain(WorldData map) {
        return withTerrain((anySeed, anyCount) -> map);
    }

    public WorldRequest withFinished(FinishedLocations finished) {
        return new WorldRequest(seed, plan, Optional.empty(), Optional.of(finished), "");
    }

    /** Names the map that was given last. {@link Landwright#open} names it after its folder or file. */
    public WorldRequest withMapName(String mapName) {
        return new WorldRequest(seed, plan, terrain, finished, mapName);
    }
}
