package dev.landwright.facts;

/** {@code Location} in a rule. */
public final class LocationFact extends AtPlace {
    public LocationFact(Place place) {
        super(place);
    }
}
