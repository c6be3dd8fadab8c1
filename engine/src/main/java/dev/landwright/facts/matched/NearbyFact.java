package dev.landwright.facts.matched;

import dev.landwright.pack.catalog.FeatureTemplate;
import java.util.Map;

/** {@code Nearby} in a synergy or conflict rule: a placed Feature, seen from a candidate. */
public record NearbyFact(
        @RuleField("The Candidate that it is near.") CandidateFact candidate,
        FeatureTemplate definition,
        Map<String, Object> data,
        String featureId,

        @RuleField("How far away it is; 0 is the same Location.")
        double hops)
        implements PlacedFact {}
