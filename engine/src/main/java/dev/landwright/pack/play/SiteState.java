package dev.landwright.pack.play;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CaseFormat;

/** The state of the place that a Feature has become. The three ends rank below every living state. */
public enum SiteState {
    NONE,
    DESTROYED,
    DEPLETED,
    SEALED,
    WILD,
    DISCOVERED,
    SECURED,
    ACTIVE,
    OWNED,
    DEVELOPED;

    private final String label = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());

    /** Whether nothing more can be done with it. */
    public boolean isEnd() {
        return this == DESTROYED || this == DEPLETED || this == SEALED;
    }

    @JsonValue
    @Override
    public String toString() {
        return label;
    }
}
