package dev.landwright.terrain;

import java.util.Locale;

/** The layers of numbers that a provider may supply. In a mask, a value of 0.5 or more is inside. */
public enum Field {
    /** Metres above sea level. Without a water mask, ground at or below 0 is water. NaN is void. */
    ELEVATION,
    /** From 0, desert, to 100, drenched. */
    MOISTURE,
    /** The year's mean in degrees Celsius. */
    TEMPERATURE,
    /** The square kilometres that drain through a point. */
    FLOW,
    /** Percent: the metres of rise in 100 m. */
    SLOPE,
    /** A mask of all water, sea or lake. */
    WATER,
    /** A mask of lakes. */
    LAKES,
    /** A mask of rivers. */
    RIVERS,
    /** A mask of where there is no data. */
    VOID;

    public boolean isMask() {
        return this == WATER || this == LAKES || this == RIVERS || this == VOID;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
