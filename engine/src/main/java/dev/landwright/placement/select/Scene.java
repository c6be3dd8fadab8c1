package dev.landwright.placement.select;

import dev.landwright.facts.matched.Place;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Scorer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;

/** What placement reads at one of its steps: the Locations as rules see them, and the gates that follow. */
public final class Scene {
    private final Catalog catalog;
    private final Noise noise;
    private final Scorer scorer;
    private final long seed;
    private final List<Place> places;
    private final Gates gates;
    private final Map<String, Suitability> suitabilities = new ConcurrentHashMap<>();

    Scene(Catalog catalog, Noise noise, Scorer scorer, long seed, List<Place> places, Gates gates) {
        this.catalog = catalog;
        this.noise = noise;
        this.scorer = scorer;
        this.seed = seed;
        this.places = places;
        this.gates = gates;
    }

    public Catalog catalog() {
        return catalog;
    }

    public Place place(int location) {
        return places.get(location);
    }

    List<Place> places() {
        return places;
    }

    public Gates gates() {
        return gates;
    }

    /** With nothing spent yet. */
    Budgets budgets(Topology topology, IntUnaryOperator capacity) {
        return new Budgets(catalog, topology, gates, capacity, noise, seed);
    }

    /** From 0 to 1. */
    double noise(String purpose, FeatureTemplate template, int location) {
        return noise.unit(seed, purpose, place(location).id(), template.id());
    }

    Suitability suitability(FeatureTemplate template) {
        return suitabilities.computeIfAbsent(
                template.id(),
                id -> new Suitability(template, catalog, place(0).facts().table()));
    }

    public Candidate candidate(FeatureTemplate template, int location) {
        double factor = 1 + catalog.placement().noise() * (2 * noise("score", template, location) - 1);
        return new Candidate(template, location, suitability(template).by(scorer, place(location)), factor);
    }
}
