package dev.landwright.pack.play;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CaseFormat;

/** The firmest hold that the player has on a Location, weakest first. */
public enum ControlState {
    UNCLAIMED,
    OUTPOST,
    CLAIMED,
    CORE;

    private final String label = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());

    @JsonValue
    @Override
    public String toString() {
        return label;
    }
}
