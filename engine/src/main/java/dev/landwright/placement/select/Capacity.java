package dev.landwright.placement.select;

import dev.landwright.pack.catalog.PlacementProfile;

/** How many Features a Location may hold. */
public final class Capacity {
    private Capacity() {}

    /** The bands that its score reaches, plus its reserved slots as far as the story's ceiling allows. */
    public static int of(PlacementProfile profile, double capacityScore, int reservedSlots) {
        int bands = 0;
        for (double band : profile.capacityBands()) {
            bands += capacityScore >= band ? 1 : 0;
        }
        return Math.max(bands, Math.min(bands + reservedSlots, profile.storyCapacity()));
    }
}
