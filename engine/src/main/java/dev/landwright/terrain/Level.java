package dev.landwright.terrain;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The tiers of the hierarchy, from the smallest. Each one's parent is the next. */
public enum Level {
    LOCATION,
    PROVINCE,
    AREA,
    REGION;

    /** The level of its children, if it has any. */
    public @Nullable Level below() {
        return switch (this) {
            case LOCATION -> null;
            case PROVINCE -> LOCATION;
            case AREA -> PROVINCE;
            case REGION -> AREA;
        };
    }

    /** As in "Province". */
    public String title() {
        return name().charAt(0) + toString().substring(1);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
