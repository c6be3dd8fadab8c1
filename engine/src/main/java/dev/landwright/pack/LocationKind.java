package dev.landwright.pack;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a Location is at the highest level. Land and water never share one. */
public enum LocationKind {
    LAND_INLAND,
    LAND_COASTAL,
    WATER_NARROW,
    WATER_COAST,
    WATER_OPEN,
    WATER_INLAND_LAKE;

    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

    public boolean isLand() {
        return this == LAND_INLAND || this == LAND_COASTAL;
    }

    /** As packs and documents write it, such as {@code land-inland}. */
    @JsonValue
    @Override
    public String toString() {
        return id;
    }
}
