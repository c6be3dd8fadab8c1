package dev.landwright.placement.story;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.TreeMultiset;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleSet;
import dev.landwright.rules.Verb;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Why sites could not be starts, for the message of a failure and for whoever asks about one site. */
final class StartFaults {
    private final StoryProfile.Start start;
    private final RuleSet rules;
    private final Map<String, Integer> failedOnTheirOwn = new TreeMap<>();
    private final Map<String, Integer> failedWithFeatures = new TreeMap<>();
    private final Map<String, Multiset<String>> unfilled = new TreeMap<>();
    private final Map<String, Integer> unfair = new TreeMap<>();
    private final Map<String, StartScores.Deficit> nearestToFair = new HashMap<>();
    private final Map<Integer, String> refusals = new HashMap<>();
    private int judged;

    private int finalists;

    StartFaults(StoryProfile.Start start, RuleSet rules) {
        this.start = start;
        this.rules = rules;
    }

    /** By Location, why a site that met the conditions on its own was given up: a clause that begins with "it". */
    Map<Integer, String> refusals() {
        return Map.copyOf(refusals);
    }

    boolean isRefused(int site) {
        return refusals.containsKey(site);
    }

    void judged(Set<String> unmet) {
        judged++;

        unmet.forEach(condition -> failedOnTheirOwn.merge(condition, 1, Integer::sum));
    }

    /** {@code missing} has the obstacle to each slot that stayed empty, by id. */
    void refuse(int site, Map<String, String> missing, Set<String> unmet) {
        finalists++;
        missing.forEach((id, obstacle) ->
                unfilled.computeIfAbsent(id, first -> TreeMultiset.create()).add(obstacle));
        unmet.forEach(condition -> failedWithFeatures.merge(condition, 1, Integer::sum));
        refusals.put(
                site,
                missing.isEmpty()
                        ? "it failed the condition \"" + unmet.iterator().next() + "\" with its Features in place"
                        : missing.entrySet().stream()
                                .map(slot -> "\"" + slot.getKey() + "\" (" + slot.getValue() + ")")
                                .collect(joining(" or ", "it had no place for its slot ", "")));
    }

    void refuse(int site, StartScores.Deficit deficit) {
        finalists++;
        String id = deficit.gauge().measure().id();
        unfair.merge(id, 1, Integer::sum);
        nearestToFair.merge(id, deficit, (old, now) -> now.score() > old.score() ? now : old);
        refusals.put(site, "it could not be made fair: it " + deficit);
    }

    /** {@code headline} says what could not be done. What stopped the sites that got furthest comes next. */
    ProblemException failure(String headline, int land, boolean byHand) {
        List<Problem> problems = new ArrayList<>(List.of(Problem.of(headline)));
        if (byHand) {
            problems.add(
                    Problem.of(
                            "What is set by hand in this world may be the cause. To choose the start too, give a place start: true."));
        }
        String ofLand = " of " + Numbers.count(judged, "land Location") + (judged < land ? " that were tried." : ".");
        String ofFinalists = " of the " + Numbers.count(finalists, "Location") + " that got this far.";

        unfilled.forEach((id, obstacles) -> {
            Reservation reservation = requireNonNull(start.reserves().get(id));
            problems.add(reservation
                    .position()
                    .problem("None of " + String.join(", ", reservation.anyOf()) + " could fill \"" + id + "\" at "
                            + obstacles.size() + ofFinalists
                            + Multisets.copyHighestCountFirst(obstacles).entrySet().stream()
                                    .map(each -> each.getElement() + " at " + each.getCount())
                                    .collect(joining(", ", " In the way: ", "."))));
        });
        unfair.forEach((id, count) -> {
            StartScores.Deficit nearest = requireNonNull(nearestToFair.get(id));
            problems.add(nearest.gauge()
                    .measure()
                    .position()
                    .problem("The measure \"" + id + "\" fell short at " + count + ofFinalists + " The richest of them "
                            + nearest + "."));
        });
        failedWithFeatures.forEach((condition, count) -> problems.add(failed(condition, count + ofFinalists)));
        failedOnTheirOwn.forEach((condition, count) -> problems.add(failed(condition, count + ofLand)));
        return new ProblemException(problems);
    }

    private Problem failed(String condition, String where) {
        Optional<Rule> rule = rules.rules().stream()
                .filter(each -> each.idsConcluded(Verb.MEETS).contains(condition))
                .findFirst();
        return rule.map(Rule::position)
                .orElse(requireNonNull(start.conditions().get(condition)).position())
                .problem("The start condition \"" + condition + "\" failed at " + where
                        + (rule.isPresent() ? "" : " No rule concludes it."));
    }
}
