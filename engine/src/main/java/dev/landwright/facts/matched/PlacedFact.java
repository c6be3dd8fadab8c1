package dev.landwright.facts.matched;

/** A Feature that is already on the map. */
public interface PlacedFact extends OfTemplate {
    String featureId();
}
