package dev.landwright.pack.play;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CaseFormat;

/** The heading under which an activity is listed. */
public enum ActivitySource {
    LOCATION,
    FEATURE,
    APPROACH,
    THREAT,
    SITE;

    private final String label = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());

    @JsonValue
    @Override
    public String toString() {
        return label;
    }
}
