package dev.landwright.facts.matched;

/** {@code Location} in a rule. */
public final class LocationFact extends AtPlace {
    public LocationFact(Place place) {
        super(place);
    }
}
