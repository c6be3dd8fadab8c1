package dev.landwright.placement.select;

import static java.util.Objects.requireNonNull;

import dev.landwright.facts.matched.Place;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Scorer;
import java.util.List;
import java.util.Map;

/** What placement reads at one of its steps: the Locations as rules see them, and the gates that follow. */
public record Scene(
        Catalog catalog,
        Noise noise,
        Scorer scorer,
        long seed,
        List<Place> places,
        Gates gates,
        Map<String, Suitability> suitabilities) {
    public Place place(int location) {
        return places.get(location);
    }

    /** The same gates, with facts that have changed in no way that those read. */
    Scene at(List<Place> now) {
        return new Scene(catalog, noise, scorer, seed, now, gates, suitabilities);
    }

    /** From 0 to 1. */
    double noise(String purpose, FeatureTemplate template, int location) {
        return noise.unit(seed, purpose, place(location).id(), template.id());
    }

    Suitability suitability(FeatureTemplate template) {
        return requireNonNull(suitabilities.get(template.id()));
    }

    public Candidate candidate(FeatureTemplate template, int location) {
        double factor = 1 + catalog.placement().noise() * (2 * noise("score", template, location) - 1);
        return new Candidate(template, location, suitability(template).by(scorer, place(location)), factor);
    }
}
