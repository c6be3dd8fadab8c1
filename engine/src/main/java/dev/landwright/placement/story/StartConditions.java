package dev.landwright.placement.story;

import dev.landwright.facts.matched.LocationFact;
import dev.landwright.facts.matched.Place;
import dev.landwright.facts.matched.StartFeatureFact;
import dev.landwright.location.derive.LocationRules;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Placed;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleSet;
import dev.landwright.rules.Verb;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;

/** Runs the start rules on a Location, with the Features that are on the board around it. */
public final class StartConditions {
    private StartConditions() {}

    /** Adds the Features as start rules see them from the subject. */
    public static void addFeatures(LocationFact subject, List<Board.Near> nearby, List<Object> facts) {
        for (Board.Near near : nearby) {
            Placed feature = near.feature();
            facts.add(new StartFeatureFact(
                    subject, feature.template(), near.data(), feature.id(), near.hops(), feature.discovery()));
        }
    }

    /** The conditions that a site meets or fails whatever Features are placed. */
    public static Set<String> thatReadNoFeature(StoryProfile.Start start, RuleSet rules) {
        Set<String> conditions = new HashSet<>(start.conditions().keySet());
        for (Rule rule : rules.rules()) {
            if (rule.patterns().stream()
                    .anyMatch(pattern -> pattern.type().equals(FactType.START_FEATURE.toString()))) {
                rule.idsConcluded(Verb.MEETS).forEach(conditions::remove);
            }
        }
        return conditions;
    }

    /** The conditions that no rule finds met, sorted. */
    public static SortedSet<String> unmet(
            StoryProfile.Start start, RuleSet rules, int location, Board board, IntFunction<Place> places) {
        List<Object> facts = new ArrayList<>();
        LocationFact subject = new LocationRules(board.topology(), places).addFacts(rules, location, facts);
        addFeatures(subject, board.within(location, rules.hops(FactType.START_FEATURE)), facts);
        SortedSet<String> unmet = new TreeSet<>(start.conditions().keySet());
        rules.conclude(facts).forEach(met -> unmet.remove(met.id()));
        return unmet;
    }
}
