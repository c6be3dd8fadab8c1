package dev.landwright.citadel;

import dev.landwright.citadel.grid.CarefulPlayer;
import dev.landwright.citadel.grid.SettledCitadel;

/** Builds a citadel up by itself, for previews and tests. */
public final class Steward {

    private Steward() {}

    /**
     * Shows what a citadel could be at a higher level, as if funds, people and time were no object. It rearranges the
     * buildings, and raises them above the standard level only where they would not fit otherwise. A level above the
     * hard cap gets a {@link Refusal}.
     */
    public static Citadel develop(Citadel citadel, int level) {
        return CarefulPlayer.develop((SettledCitadel) citadel, level);
    }
}
