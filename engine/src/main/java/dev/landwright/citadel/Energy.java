package dev.landwright.citadel;

import java.util.List;

/**
 * The power that a site has of its own.
 *
 * @param nativeSupplyByTier one figure for each citadel level
 * @param variance the share by which the host may let the supply swing
 */
public record Energy(String source, List<Double> nativeSupplyByTier, double variance) {
    public Energy {
        nativeSupplyByTier = List.copyOf(nativeSupplyByTier);
    }
}
