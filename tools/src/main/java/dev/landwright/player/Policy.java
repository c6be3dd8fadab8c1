package dev.landwright.player;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How the {@link AutoPlayer} plays. */
public enum Policy {
    /** It scouts before it enters, follows clues before it works, heals, and weighs each risk. */
    CAREFUL,
    /** It is as careful, and goes a little out of its way for whatever it has not tried, so it shows what can be used. */
    CURIOUS,
    /** It has the careful player's aims and keeps the same stores, but takes no such care. */
    RECKLESS,
    /** It only waits. */
    IDLE;

    boolean takesCare() {
        return this == CAREFUL || this == CURIOUS;
    }

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
