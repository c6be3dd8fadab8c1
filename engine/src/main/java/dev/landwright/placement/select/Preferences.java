package dev.landwright.placement.select;

import com.google.common.collect.Lists;
import dev.landwright.facts.matched.CandidateFact;
import dev.landwright.facts.matched.NearbyFact;
import dev.landwright.location.derive.LocationRules;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.rules.Conclusion;
import dev.landwright.rules.Phase;
import dev.landwright.rules.RuleBook;
import dev.landwright.rules.RuleSet;
import dev.landwright.rules.TemplateReach;
import dev.landwright.rules.Verb;
import dev.landwright.wording.Numbers;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs the synergy and story bias rules. Thread-safe. */
public final class Preferences {
    /** What the rules make of one candidate. Each rule counts once, however many ways it matches. */
    public record Leaning(double bias, double synergy, List<Conclusion> conclusions) {
        static final Leaning NEUTRAL = new Leaning(1, 1, List.of());
    }

    /** A candidate, and the placed Features that matter to it. */
    public record Question(CandidateFact candidate, List<Board.Near> nearby) {}

    /** Keeps a score finite, however many rules raise it. */
    private static final double GREATEST_PRODUCT = 1e9;

    private final RuleSet rules;
    private final TemplateReach reach;
    private final double maxSynergy;

    @Inject
    public Preferences(Catalog catalog, RuleBook book) {
        rules = book.of(Phase.PREFERENCES);
        reach = new TemplateReach(rules, catalog.templates());
        maxSynergy = catalog.placement().maxSynergy();
    }

    TemplateReach reach() {
        return reach;
    }

    /** Leaves out Features that were themselves placed by synergy, which is what stops chains. */
    public Question ask(CandidateFact candidate, int location, Board board) {
        return new Question(candidate, inSight(candidate.template(), location, board, true));
    }

    /** The Features that {@link #ask} leaves out, nearest first. */
    public List<Board.Near> mute(String template, int location, Board board) {
        return inSight(template, location, board, false);
    }

    /** A sentence about the nearest of them; empty if there is none. */
    public static String whyMute(List<Board.Near> mute) {
        return mute.isEmpty()
                ? ""
                : mute.get(0).feature().id() + " is "
                        + Numbers.count(mute.get(0).hops(), "hop")
                        + " away, but a synergy placed it, so it gives none itself.";
    }

    private List<Board.Near> inSight(String template, int location, Board board, boolean giving) {
        Map<String, Integer> seen = reach.seenBy(template);
        List<Board.Near> nearby = new ArrayList<>();
        for (Board.Near near : board.within(location, seen.isEmpty() ? -1 : Collections.max(seen.values()))) {
            if (near.feature().givesSynergy() == giving
                    && near.hops()
                            <= seen.getOrDefault(near.feature().template().id(), -1)) {
                nearby.add(near);
            }
        }
        return nearby;
    }

    /** One verdict for each question, in their order. */
    public List<Leaning> judge(List<Question> questions) {
        List<Leaning> verdicts = new ArrayList<>();
        for (List<Question> batch : Lists.partition(questions, LocationRules.BATCH)) {
            List<Object> facts = new ArrayList<>();
            batch.forEach(question -> facts.addAll(factsOf(question)));
            IdentityHashMap<Object, Set<Conclusion>> bySubject = new IdentityHashMap<>();
            for (Conclusion conclusion : rules.conclude(facts)) {
                bySubject
                        .computeIfAbsent(conclusion.subject(), subject -> new LinkedHashSet<>())
                        .add(conclusion);
            }
            batch.forEach(question -> verdicts.add(combine(bySubject.getOrDefault(question.candidate(), Set.of()))));
        }
        return verdicts;
    }

    /** The fact objects that the rules are given, the subject first. */
    public static List<Object> factsOf(Question question) {
        List<Object> facts = new ArrayList<>(List.of(question.candidate()));
        for (Board.Near near : question.nearby()) {
            facts.add(new NearbyFact(
                    question.candidate(),
                    near.feature().template(),
                    near.data(),
                    near.feature().id(),
                    near.hops()));
        }
        return facts;
    }

    private Leaning combine(Set<Conclusion> conclusions) {
        double bias = 1;
        double synergy = 1;
        for (Conclusion conclusion : conclusions) {
            bias = Math.min(bias * (conclusion.verb() == Verb.BIAS ? conclusion.factor() : 1), GREATEST_PRODUCT);
            synergy =
                    Math.min(synergy * (conclusion.verb() == Verb.FAVOUR ? conclusion.factor() : 1), GREATEST_PRODUCT);
        }
        return conclusions.isEmpty()
                ? Leaning.NEUTRAL
                : new Leaning(bias, Math.min(synergy, maxSynergy), List.copyOf(conclusions));
    }
}
