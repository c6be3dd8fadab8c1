package dev.landwright.placement;

import dev.landwright.facts.LocationFact;
import dev.landwright.facts.Place;
import dev.landwright.facts.StartFeatureFact;
import dev.landwright.location.LocationRules;
import dev.landwright.pack.StoryProfile;
import dev.landwright.rules.FactType;
import dev.landwright.rules.RuleSet;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;

/** Runs the start rules on a Location, with the Features that are on the board around it. */
public final class StartConditions {
    private StartConditions() {}

    /** The fact objects that the rules are given, the subject first. */
    static List<Object> factsOf(RuleSet rules, int location, Board board, IntFunction<Place> places) {
        List<Object> facts = new ArrayList<>();
        LocationFact subject = new LocationRules(board.topology(), places).addFacts(rules, location, facts);
        addFeatures(subject, board.within(location, rules.hops(FactType.START_FEATURE)), facts);
        return facts;
    }

    /** Adds the Features as start rules see them from the subject. */
    public static void addFeatures(LocationFact subject, List<Board.Near> nearby, List<Object> facts) {
        for (Board.Near near : nearby) {
            Placed feature = near.feature();
            facts.add(
                    new StartFeatureFact(subject, feature.template(), feature.id(), near.hops(), feature.discovery()));
        }
    }

    /** The conditions that no rule finds met, sorted. */
    public static SortedSet<String> unmet(
            StoryProfile.Start start, RuleSet rules, int location, Board board, IntFunction<Place> places) {
        SortedSet<String> unmet = new TreeSet<>(start.conditions().keySet());
        rules.conclude(factsOf(rules, location, board, places)).forEach(met -> unmet.remove(met.id()));
        return unmet;
    }
}
