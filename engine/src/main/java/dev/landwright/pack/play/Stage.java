package dev.landwright.pack.play;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CaseFormat;
import dev.landwright.pack.catalog.play.Axes;

/** The one word that sums up a Feature's three {@link Axes}. */
public enum Stage {
    HIDDEN,
    HINTED,
    DISCOVERED,
    SURVEYED,
    INTERACTING,
    HANDLED,
    SECURED,
    DEVELOPED,
    DEPLETED,
    DESTROYED;

    private final String label = CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());

    @JsonValue
    @Override
    public String toString() {
        return label;
    }
}
