package dev.landwright.placement.select;

import dev.landwright.facts.matched.Place;
import dev.landwright.location.derive.LocationRules;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.rules.RuleSet;
import dev.landwright.rules.Verb;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Where each template may stand: on one of its kinds, allowed by some rule and forbidden by none. */
public final class Gates {
    private final Map<String, BitSet> open = new HashMap<>();
    private final Map<String, BitSet> ungated = new HashMap<>();

    /** Every gate counts as closed except at the Locations with these indices. */
    public Gates(Catalog catalog, RuleSet rules, Topology topology, List<Place> places, List<Integer> indices) {
        this(catalog, rules, places, indices, Verdict.of(rules, topology, places, indices));
    }

    /** That a rule allows or forbids a template at the Location of that index. */
    record Verdict(String rule, int index, String template, boolean allows) {
        static List<Verdict> of(RuleSet rules, Topology topology, List<Place> places, List<Integer> indices) {
            List<Verdict> verdicts = new ArrayList<>();
            new LocationRules(topology, places::get)
                    .run(
                            rules,
                            indices,
                            (index, conclusion) -> verdicts.add(new Verdict(
                                    conclusion.rule().name(),
                                    index,
                                    conclusion.id(),
                                    conclusion.verb() == Verb.ALLOW)));
            return verdicts;
        }
    }

    Gates(Catalog catalog, RuleSet rules, List<Place> places, List<Integer> indices, Iterable<Verdict> verdicts) {
        Map<String, BitSet> forbidden = new HashMap<>();
        for (Verdict verdict : verdicts) {
            if (catalog.template(verdict.template)
                    .kinds()
                    .contains(places.get(verdict.index).kind())) {
                (verdict.allows ? open : forbidden)
                        .computeIfAbsent(verdict.template, id -> new BitSet())
                        .set(verdict.index);
            }
        }
        for (FeatureTemplate template : catalog.templates()) {
            if (growsWithoutAGate(template, rules)) {
                BitSet ground = ungated.computeIfAbsent(template.id(), id -> new BitSet());
                indices.stream()
                        .filter(index ->
                                template.kinds().contains(places.get(index).kind()))
                        .forEach(ground::set);
            }
        }
        forbidden.forEach((template, closed) -> {
            open.getOrDefault(template, new BitSet()).andNot(closed);
            ungated.getOrDefault(template, new BitSet()).andNot(closed);
        });
    }

    private static boolean growsWithoutAGate(FeatureTemplate template, RuleSet rules) {
        return template.placedBy() == PlacedBy.HAND
                && rules.rules().stream()
                        .noneMatch(rule -> rule.idsConcluded(Verb.ALLOW).contains(template.id()));
    }

    /** Whether a later part of a cluster or a line may lie there. What only a hand places needs no rule to allow it. */
    public boolean letsGrow(String template, int location) {
        BitSet ground = ungated.get(template);
        return ground == null ? isOpen(template, location) : ground.get(location);
    }

    public boolean isOpen(String template, int location) {
        BitSet locations = open.get(template);
        return locations != null && locations.get(location);
    }

    /** Indices, in rising order. */
    IntStream openFor(String template) {
        return open.getOrDefault(template, new BitSet()).stream();
    }
}
