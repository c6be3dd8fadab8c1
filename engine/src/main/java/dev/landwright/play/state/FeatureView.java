package dev.landwright.play.state;

import dev.landwright.pack.Discovery;

/**
 * What one faction knows of a Feature, and has done about it.
 *
 * @param handle what the faction knows it by in its Location; empty until it is noticed. Handles are given in the order
 *     of noticing, so they tell nothing of what is still Hidden.
 */
public record FeatureView(Discovery discovery, String handle, Work work) {

    public static FeatureView unnoticed(Discovery discovery) {
        return new FeatureView(discovery, "", Work.NONE);
    }
}
