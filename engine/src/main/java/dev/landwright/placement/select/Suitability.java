package dev.landwright.placement.select;

import static java.util.Objects.requireNonNull;

import dev.landwright.expression.MathFunction;
import dev.landwright.facts.FactTable;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Scorer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A template's weighted sum of facts, each taken as a share of its range, over the sum of its positive weights. */
public final class Suitability {
    private record Term(String fact, int index, double weight, double min, double span) {
        double of(Facts facts) {
            return span == 0 ? 0 : weight * (facts.get(index) - min) / span;
        }
    }

    private final List<Term> terms = new ArrayList<>();
    private final String templateId;
    private double positiveWeights;

    public Suitability(FeatureTemplate template, Catalog catalog, FactTable table) {
        templateId = template.id();
        new TreeMap<>(template.weights()).forEach((name, weight) -> {
            FactDefinition fact = requireNonNull(catalog.facts().get(name));
            terms.add(new Term(name, table.indexOf(name), weight, fact.min(), fact.max() - fact.min()));
            positiveWeights += Math.max(0, weight);
        });
    }

    /** From 0 to 1, and 1 for a template that weighs nothing. */
    public double of(Facts facts) {
        double sum = 0;
        for (Term term : terms) {
            sum += term.of(facts);
        }
        return terms.isEmpty() ? 1 : MathFunction.clamp(sum / positiveWeights, 0, 1);
    }

    /** What a scorer makes of this. */
    double by(Scorer scorer, Place place) {
        double answer = scorer.suitability(templateId, place.id(), place.facts()::get, of(place.facts()));
        if (!(answer >= 0 && answer <= 1)) {
            throw new IllegalStateException("The scorer gave " + answer + " for " + templateId + " at " + place.id()
                    + ". A suitability runs from 0 to 1.");
        }
        return answer;
    }

    /** What each fact adds to the suitability or takes from it, before the clamp; greatest first. */
    public Map<String, Double> shares(Facts facts) {
        Map<String, Double> shares = new LinkedHashMap<>();
        terms.stream()
                .sorted(Comparator.comparingDouble(term -> -term.of(facts)))
                .forEach(term -> shares.put(term.fact(), term.of(facts) / positiveWeights));
        return shares;
    }
}
