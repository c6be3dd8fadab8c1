package dev.landwright.placement;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.FeatureTemplate;

/** A Feature on the {@link Board}; {@code location} is an index into the topology. */
public record Placed(String id, FeatureTemplate template, int location, Discovery discovery, Feature.Origin origin) {
    /** False for a Feature that a synergy drew here, which is what stops chains. */
    public boolean givesSynergy() {
        return origin.step() != FeatureTemplate.PlacedBy.SYNERGY;
    }
}
