package dev.landwright.pack.catalog.play;

import java.util.Locale;

/** The refusals that the engine makes whatever the rules say. A pack with play gives the text of each. */
public enum EngineBlocker {
    NOT_OFFERED,
    LACKS,
    EARLIER_STEP,
    ALREADY_FOUNDED,
    NO_ROUTE,
    ROUTE_BARRED,
    ROUTE_UNSAFE,
    NEEDS_VESSEL;

    /** Its code, such as {@code not-offered}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
