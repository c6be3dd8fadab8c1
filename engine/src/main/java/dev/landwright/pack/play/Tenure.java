package dev.landwright.pack.play;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CaseFormat;

/** Whose land a Location is, in the eyes of one faction. */
public enum Tenure {
    UNOWNED,
    OWN,
    FOREIGN;

    private final String label = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());

    @JsonValue
    @Override
    public String toString() {
        return label;
    }
}
