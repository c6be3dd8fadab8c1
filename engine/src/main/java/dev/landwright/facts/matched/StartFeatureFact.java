package dev.landwright.facts.matched;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.FeatureTemplate;
import java.util.Map;

/** {@code Nearby} in a start rule: a source, a clue or a reserved Feature, seen from a possible start. */
public record StartFeatureFact(
        @RuleField("The Location that it is near.") LocationFact of,
        FeatureTemplate definition,
        Map<String, Object> data,
        String featureId,

        @RuleField("How far away it is; 0 is the same Location.")
        double hops,

        @RuleField("The state in which it begins.") Discovery discovery)
        implements PlacedFact {}
