package dev.landwright.play;

import java.util.List;

/**
 * A way through the Locations that the player knows. If every such way is blocked, it is the least blocked.
 *
 * @param locationIds those entered, in order; empty if the character is there already or no way is known
 * @param leastSafety that of its worst Location, as far as the player knows
 * @param blockers empty if it can be taken
 */
public record Route(
        List<String> locationIds, double distanceMetres, int ticks, double leastSafety, List<Blocker> blockers) {
    /** What a route is chosen for. */
    public enum Preference {
        QUICKEST,
        SAFEST
    }
}
