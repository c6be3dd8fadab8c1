package dev.landwright.pack.play;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CaseFormat;

/** The firmest hold that the player has on a Location, weakest first. */
public enum ControlState {
    UNCLAIMED,
    OUTPOST,
    CLAIMED,
    CORE;

    @JsonValue
    @Override
    public String toString() {
        return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());
    }
}
