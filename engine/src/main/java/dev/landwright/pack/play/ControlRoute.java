package dev.landwright.pack.play;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CaseFormat;

/** Whether a path of secured land leads from the Core to a Location. */
public enum ControlRoute {
    NONE,
    BLOCKED,
    CONNECTED;

    private final String label = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());

    @JsonValue
    @Override
    public String toString() {
        return label;
    }
}
