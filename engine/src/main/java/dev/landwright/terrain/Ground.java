package dev.landwright.terrain;

import java.util.Locale;

/** What a texel is. */
public enum Ground {
    LAND,
    SEA,
    LAKE,
    /** The source has no data here: the texel is neither land nor water and belongs to no Location. */
    VOID;

    public boolean isWater() {
        return this == SEA || this == LAKE;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
