package dev.landwright.facts.matched;

import dev.landwright.pack.catalog.FeatureTemplate;
import java.util.Map;

/** {@code Anywhere} in a conflict rule: a placed Feature at any distance from a candidate. */
public record AnywhereFact(
        @RuleField("The Candidate that it is compared with.")
        CandidateFact candidate,

        FeatureTemplate definition,
        Map<String, Object> data,
        String featureId,

        @RuleField("Whether it fills a slot of one start, and the Candidate would fill a slot of another.")
        boolean ofAnotherStart)
        implements PlacedFact {}
