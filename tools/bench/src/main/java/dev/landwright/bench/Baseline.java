package dev.landwright.bench;

import dev.landwright.facts.matched.Place;

/** What {@link PlainJava} compiles to. */
public interface Baseline {
    /** Sets each rule's flag to whether it matches. */
    void match(Place place, boolean[] matched);
}
