package dev.landwright;

import dev.landwright.location.finished.FinishedLocations;
import dev.landwright.pack.catalog.HandSheet;
import dev.landwright.terrain.TerrainProvider;
import dev.landwright.terrain.WorldData;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * What world to make. Immutable: start from {@link #defaults()} and add to it.
 *
 * @param seed if empty, the map's own seed, or else 1
 * @param locations about how many, land and water together; if empty, the pack's scale decides
 * @param terrain if empty, the bound {@link TerrainProvider}
 * @param finished if present, these are the Locations, and no terrain is made
 * @param mapName decides which of the pack's hand edits apply; empty for a map that has no name
 */
public record WorldRequest(
        OptionalLong seed,
        OptionalInt locations,
        Optional<TerrainProvider> terrain,
        Optional<FinishedLocations> finished,
        String mapName) {
    public static WorldRequest defaults() {
        return new WorldRequest(
                OptionalLong.empty(), OptionalInt.empty(), Optional.empty(), Optional.empty(), HandSheet.CONTINENT);
    }

    public WorldRequest withSeed(long seed) {
        return new WorldRequest(OptionalLong.of(seed), locations, terrain, finished, mapName);
    }

    public WorldRequest withLocations(int locations) {
        return new WorldRequest(seed, OptionalInt.of(locations), terrain, finished, mapName);
    }

    public WorldRequest withTerrain(TerrainProvider terrain) {
        return new WorldRequest(seed, locations, Optional.of(terrain), Optional.empty(), "");
    }

    public WorldRequest withTerrain(WorldData map) {
        return withTerrain((anySeed, anyCount) -> map);
    }

    public WorldRequest withFinished(FinishedLocations finished) {
        return new WorldRequest(seed, locations, Optional.empty(), Optional.of(finished), "");
    }

    /** Names the map that was given last. {@link Landwright#open} names it after its folder or file. */
    public WorldRequest withMapName(String mapName) {
        return new WorldRequest(seed, locations, terrain, finished, mapName);
    }
}
