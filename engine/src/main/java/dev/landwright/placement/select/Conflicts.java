package dev.landwright.placement.select;

import dev.landwright.facts.matched.AnywhereFact;
import dev.landwright.facts.matched.CandidateFact;
import dev.landwright.facts.matched.NearbyFact;
import dev.landwright.facts.matched.Place;
import dev.landwright.facts.matched.PlacedFact;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleBook;
import dev.landwright.rules.RuleSet;
import dev.landwright.rules.TemplateReach;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Runs the conflict rules both ways round, so that it never matters which of two Features came first. Thread-safe. */
public final class Conflicts {
    /** A rule, and the placed Feature that it sets against the newcomer. */
    public record Conflict(Rule rule, String featureId) {}

    private static final String NEWCOMER = "";

    private final RuleSet rules;
    private final TemplateReach reach;
    private final Collection<Reservation> startSlots;

    @Inject
    public Conflicts(Catalog catalog, RuleBook book) {
        rules = book.of(Phase.CONFLICTS);
        reach = new TemplateReach(rules, catalog.templates());
        StoryProfile.Start start = catalog.story().start();
        startSlots = start == null ? List.of() : start.reserves().values();
    }

    /** Whether a candidate that goes past the queue keeps its limit for a Location, its spacing and clear of conflicts. */
    public boolean allow(Scene scene, Candidate candidate, String wholeId, Board board) {
        FeatureTemplate template = candidate.template;
        int minSpacing = scene.catalog().limitsOf(template).minSpacing();
        return !board.isBarred(template, candidate.location)
                && board.count(template, candidate.location) < template.maxPerLocation()
                && board.nearest(template, candidate.location, minSpacing, wholeId)
                        .isEmpty()
                && against(template, candidate.location, wholeId, board, scene::place)
                        .isEmpty();
    }

    /** As below, but the Features of one template in one whole have no conflict with each other. */
    public List<Conflict> against(
            FeatureTemplate template, int location, String wholeId, Board board, IntFunction<Place> places) {
        return against(template, location, board, places).stream()
                .filter(conflict -> board.whole(wholeId).stream()
                        .noneMatch(fellow -> fellow.id().equals(conflict.featureId())
                                && fellow.template().id().equals(template.id())))
                .toList();
    }

    /** Whether a new Feature and a placed one each fill a start's slot, and no start has both. */
    public boolean serveDifferentStarts(FeatureTemplate template, int location, Placed other, Board board) {
        Set<Integer> own = board.startsServedBy(template, location, startSlots);
        Set<Integer> theirs = board.startsServedBy(other.template(), other.location(), startSlots);
        return !own.isEmpty() && !theirs.isEmpty() && Collections.disjoint(own, theirs);
    }

    /** What stands against a new Feature of the template at that Location, sorted by rule and Feature. */
    public List<Conflict> against(FeatureTemplate template, int location, Board board, IntFunction<Place> places) {
        Map<String, Integer> rivals = new TreeMap<>(reach.seenBy(template.id()));
        reach.seeing(template.id()).forEach((other, hops) -> rivals.merge(other, hops, Math::max));
        if (rivals.isEmpty()) {
            return List.of();
        }
        CandidateFact newcomer = board.candidate(template, location, places.apply(location), Measure.MOST_HOPS);
        List<Object> facts = new ArrayList<>();
        IdentityHashMap<Object, String> incumbents = new IdentityHashMap<>();
        Function<Placed, CandidateFact> asCandidate = feature -> {
            CandidateFact incumbent = board.candidate(
                    feature.template(), feature.location(), places.apply(feature.location()), Measure.MOST_HOPS);
            incumbents.put(incumbent, feature.id());
            facts.add(incumbent);
            return incumbent;
        };
        for (Board.Near near :
                board.within(location, Math.min(Collections.max(rivals.values()), rules.hops(FactType.NEARBY)))) {
            Placed other = near.feature();
            if (near.hops() <= rivals.getOrDefault(other.template().id(), -1)) {
                facts.add(new NearbyFact(newcomer, other.template(), near.data(), other.id(), near.hops()));
                facts.add(new NearbyFact(asCandidate.apply(other), template, newcomer.data(), NEWCOMER, near.hops()));
            }
        }
        rivals.forEach((rival, hops) -> {
            for (Placed other : hops == TemplateReach.WORLD ? board.of(rival) : List.<Placed>of()) {
                boolean apart = serveDifferentStarts(template, location, other, board);
                facts.add(new AnywhereFact(
                        newcomer,
                        other.template(),
                        board.dataOf(other.template(), other.location()),
                        other.id(),
                        apart));
                facts.add(new AnywhereFact(asCandidate.apply(other), template, newcomer.data(), NEWCOMER, apart));
            }
        });
        if (facts.isEmpty()) {
            return List.of();
        }
        facts.add(newcomer);
        return rules.conclude(facts).stream()
                .map(found -> new Conflict(
                        found.rule(),
                        incumbents.getOrDefault(
                                found.subject(), ((PlacedFact) found.arguments().get(0)).featureId())))
                .distinct()
                .sorted(Comparator.comparing(
                                (Conflict conflict) -> conflict.rule().name())
                        .thenComparing(Conflict::featureId))
                .toList();
    }
}
