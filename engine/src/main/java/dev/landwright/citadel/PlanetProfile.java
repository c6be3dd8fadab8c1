package dev.landwright.citadel;

import org.jspecify.annotations.Nullable;

/**
 * What is known of a place before an expedition goes there. The ids are those of the pack's catalog.
 *
 * @param hazard its characteristic hazard, if it has one
 */
public record PlanetProfile(String type, int size, @Nullable String hazard, String terrain) {}
