package dev.landwright;

import dev.landwright.pack.Pack;

/**
 * A map that is cut into Locations and measured, which is the slow half of making a world and the half that no rule
 * bears on. Keep one to make the same world again under an edited pack. Immutable. Only the engine makes one.
 */
public interface Survey {

    /** Whether that pack would make the very same survey of the same request. */
    boolean suits(Pack other);
}
