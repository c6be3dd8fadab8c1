package dev.landwright.citadel;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a place before an expedition goes there. The ids are those of the pack's catalog.
 *
 * @param hazard its characteristic hazard, if it has one
 */
public record PlanetProfile(String type, int size, @Nullable String hazard, String terrain) {

    /** A null leaves that part as it is. */
    public PlanetProfile with(
            @Nullable String newType,
            @Nullable Integer newSize,
            @Nullable String newHazard,
            @Nullable String newTerrain) {
        return new PlanetProfile(
                Objects.requireNonNullElse(newType, type),
                Objects.requireNonNullElse(newSize, size),
                newHazard == null ? hazard : newHazard,
                Objects.requireNonNullElse(newTerrain, terrain));
    }
}
