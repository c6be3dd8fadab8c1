package dev.landwright.location;

import java.util.Locale;

/** What a traveller meets at a border. */
public enum Crossing {
    OPEN,
    RIVER,
    RIDGE,
    SHORE,
    WATER;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
