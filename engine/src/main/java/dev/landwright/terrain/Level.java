package dev.landwright.terrain;

import java.util.Locale;

/** The tiers of the hierarchy, from the smallest. Each one's parent is the next. */
public enum Level {
    LOCATION,
    PROVINCE,
    AREA,
    REGION;

    /** As in "Province". */
    public String title() {
        return name().charAt(0) + toString().substring(1);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
