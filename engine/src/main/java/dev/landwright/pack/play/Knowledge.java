package dev.landwright.pack.play;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CaseFormat;

/** How well the player knows a Location, least first. It never falls. */
public enum Knowledge {
    UNKNOWN,
    SIGHTED,
    SCOUTED,
    SURVEYED,
    SECURED,
    CLAIMED,
    CLEANSED,
    DEVELOPED;

    private final String label = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());

    public boolean atLeast(Knowledge other) {
        return compareTo(other) >= 0;
    }

    @JsonValue
    @Override
    public String toString() {
        return label;
    }
}
