package dev.landwright.pack.catalog;

import java.util.Locale;

/** A way to divide a world into parts, narrowest first. */
public enum Scope {
    /** Each Location, alone or with all that lies within some hops of it. */
    LOCATION("Location"),
    PROVINCE("Province"),
    AREA("Area"),
    REGION("Region"),
    /** The land that each start reaches first, with its coast. With one start, it is the whole world. */
    SHARE("share"),
    /** Each stretch of connected land, and each of connected water. */
    LANDMASS("landmass"),
    WORLD("world");

    private final String noun;

    Scope(String noun) {
        this.noun = noun;
    }

    /** What a sentence calls one part. */
    public String noun() {
        return noun;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
