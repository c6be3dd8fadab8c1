package dev.landwright.placement.select;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Feature;

/** A Feature on the {@link Board}; {@code location} is an index into the topology. */
public record Placed(String id, FeatureTemplate template, int location, Discovery discovery, Feature.Origin origin) {
    /** Never true of the empty id. */
    public boolean isOf(String wholeId) {
        return !wholeId.isEmpty() && origin.wholeId().equals(wholeId);
    }

    /** False for a Feature that a synergy drew here, which is what stops chains. */
    public boolean givesSynergy() {
        return origin.step() != PlacedBy.SYNERGY;
    }
}
