package dev.landwright.play;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Map;

/**
 * The character.
 *
 * @param cameFromId where they were before, which they can always go back to; empty at first
 * @param holdings one that is absent is at the pack's starting value
 */
public record Actor(String locationId, String cameFromId, Map<String, Double> holdings) {
    public Actor {
        holdings = ImmutableSortedMap.copyOf(holdings);
    }
}
