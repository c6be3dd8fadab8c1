package dev.landwright.citadel;

import java.util.List;

/**
 * How high a citadel can rise on a site.
 *
 * @param cSlots the highest level whose key buildings the plots can cover
 * @param cFootprint the highest level whose largest building the silhouette can hold
 * @param cPractical the highest level that the plots allow with buildings of the standard level
 * @param revealedByLevel how many plots are out of the fog at each level, from 1 to the hard cap
 */
public record Caps(int usableSlots, int cSlots, int cFootprint, int cPractical, List<Integer> revealedByLevel) {
    /** The ceiling, which may take buildings above the standard level. */
    public int cHard() {
        return Math.min(cSlots, cFootprint);
    }

    /** The level to promise a player. */
    public int guaranteedMaxLevel() {
        return Math.min(cHard(), cPractical);
    }

    public int compressionGap() {
        return cHard() - guaranteedMaxLevel();
    }
}
