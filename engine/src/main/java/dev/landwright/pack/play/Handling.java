package dev.landwright.pack.play;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CaseFormat;

/** What has been done about a Feature. The two ends rank lowest, so that they pass no "at least" test. */
public enum Handling {
    DESTROYED,
    DEPLETED,
    UNHANDLED,
    INTERACTING,
    HANDLED,
    SECURED,
    DEVELOPED;

    private final String label = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());

    /** Whether nothing more can be done with it. */
    public boolean isEnd() {
        return this == DESTROYED || this == DEPLETED;
    }

    @JsonValue
    @Override
    public String toString() {
        return label;
    }
}
