package dev.landwright.dossier;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The game as a whole, as the player knows it.
 *
 * @param locationId where the character is
 * @param coreLocationId null until the Core is founded
 * @param holdings in the order of their ids
 */
public record Overview(
        long tick, String locationId, @Nullable String coreLocationId, List<Holding> holdings) {
    /** How much the character has of one holding. */
    public record Holding(String id, String name, String group, double amount, double max) {}
}
