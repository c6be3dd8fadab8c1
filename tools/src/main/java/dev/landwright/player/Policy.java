package dev.landwright.player;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How the {@link AutoPlayer} plays. */
public enum Policy {
    /** It scouts before it enters, follows clues before it works, heals, and weighs each risk. */
    CAREFUL,
    /** It has the same aims and keeps the same stores, but takes no such care. */
    RECKLESS,
    /** It only waits. */
    IDLE;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
