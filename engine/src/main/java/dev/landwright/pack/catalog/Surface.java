package dev.landwright.pack.catalog;

import dev.landwright.pack.LocationKind;
import java.util.Locale;

/** Land, water or both. */
public enum Surface {
    ANY,
    LAND,
    WATER;

    public boolean includes(LocationKind kind) {
        return this == ANY || (this == LAND) == kind.isLand();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
