package dev.landwright.facts.matched;

import dev.landwright.pack.catalog.FeatureTemplate;
import java.util.Map;

/** {@code Candidate} in a rule: a template at a Location where its gate is open. */
public final class CandidateFact extends AtPlace implements OfTemplate {
    private final FeatureTemplate definition;
    private final int startHops;
    private final Map<String, Object> data;

    public CandidateFact(FeatureTemplate definition, Place place, int startHops, Map<String, Object> data) {
        super(place);
        this.definition = definition;
        this.startHops = startHops;
        this.data = data;
    }

    @Override
    public FeatureTemplate definition() {
        return definition;
    }

    /** Its template's, and not its class's. */
    @Override
    public Map<String, Object> data() {
        return data;
    }

    @RuleField("The hops to the start, or 99 if it is further or there is none.")
    public double startHops() {
        return startHops;
    }
}
