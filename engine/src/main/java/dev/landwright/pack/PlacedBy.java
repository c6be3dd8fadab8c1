package dev.landwright.pack;

import java.util.Locale;

/** The step of placement that puts a template on the map. Any template may also fill a reservation. */
public enum PlacedBy {
    /** Competes in the world's queue. */
    SCORE,
    /** Competes in the queue, but only where another Feature favours it. */
    SYNERGY,
    /** Placed before the facts that depend on its influence are known. */
    SOURCE,
    /** Only ever fills a reservation. */
    RESERVATION,
    /** Only stands where an author pins it. */
    HAND;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
