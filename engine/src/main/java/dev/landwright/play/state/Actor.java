package dev.landwright.play.state;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Map;

/**
 * A character.
 *
 * @param cameFromId where they were before, which they can always go back to; empty at first
 * @param holdings their own; one that is absent is at the pack's starting value
 */
public record Actor(String factionId, String locationId, String cameFromId, Map<String, Double> holdings) {
    public Actor {
        holdings = ImmutableSortedMap.copyOf(holdings);
    }

    public Actor holding(String id, double amount) {
        return new Actor(factionId, locationId, cameFromId, Work.with(holdings, id, amount));
    }

    public Actor at(String next, String from) {
        return new Actor(factionId, next, from, holdings);
    }
}
