package dev.landwright.facts.matched;

import dev.landwright.pack.catalog.FeatureTemplate;

/** {@code Candidate} in a rule: a template at a Location where its gate is open. */
public final class CandidateFact extends AtPlace implements OfTemplate {
    private final FeatureTemplate definition;
    private final int startHops;

    public CandidateFact(FeatureTemplate definition, Place place, int startHops) {
        super(place);
        this.definition = definition;
        this.startHops = startHops;
    }

    @Override
    public FeatureTemplate definition() {
        return definition;
    }

    @RuleField("The hops to the start, or 99 if it is further or there is none.")
    public double startHops() {
        return startHops;
    }
}
