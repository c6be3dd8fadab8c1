package dev.landwright.pack;

import dev.landwright.problem.ProblemException;
import org.jspecify.annotations.Nullable;

/**
 * How a world is to be cut, and for how many players. What is null is left to the map, and then to the pack.
 *
 * @param locations about how many irregular cells, land and water together
 * @param wrap whether the east and west edges meet
 */
public record WorldPlan(
        @Nullable Integer locations,
        @Nullable Tiles tiles,
        @Nullable Boolean wrap,
        @Nullable Integer starts) {
    /** The most starts in one world. */
    public static final int MOST_STARTS = 64;

    /** Leaves everything open. */
    public static final WorldPlan OPEN = new WorldPlan(null, null, null, null);

    public WorldPlan {
        if (locations != null && tiles != null) {
            throw new ProblemException("Tiles fix the number of Locations. Ask for tiles or for a number, not both.");
        }
        if (starts != null && (starts < 1 || starts > MOST_STARTS)) {
            throw new ProblemException(
                    "A world has 1 to " + MOST_STARTS + " starts, so it cannot have " + starts + ".");
        }
    }

    /** Takes what this leaves open from the other. Tiles and a number of Locations are one choice. */
    public WorldPlan or(WorldPlan other) {
        WorldPlan cut = locations != null || tiles != null ? this : other;
        return new WorldPlan(
                cut.locations, cut.tiles, wrap == null ? other.wrap : wrap, starts == null ? other.starts : starts);
    }
}
