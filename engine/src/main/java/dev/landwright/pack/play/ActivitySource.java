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

    @JsonValue
    @Override
    public String toString() {
        return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());
    }
}
