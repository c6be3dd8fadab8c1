package dev.landwright.location;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a traveller meets at a border. */
public enum Crossing {
    OPEN,
    RIVER,
    RIDGE,
    SHORE,
    WATER;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
