package dev.landwright.placement.story;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Scene;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleSet;
import dev.landwright.rules.Verb;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Finds the best Location that meets every start condition once its reserved Features are in place. */
public final class StartSearch {
    private final StoryProfile.Start start;
    private final RuleSet rules;
    private final Scene scene;
    private final Board board;
    private final Reservations reservations;
    private final Map<String, Integer> failedOnTheirOwn = new TreeMap<>();
    private final Map<String, Integer> failedWithFeatures = new TreeMap<>();
    private final Map<String, Integer> unfilled = new TreeMap<>();
    private int finalists;

    public StartSearch(StoryProfile.Start start, RuleSet rules, Scene scene, Board board, Reservations reservations) {
        this.start = start;
        this.rules = rules;
        this.scene = scene;
        this.board = board;
        this.reservations = reservations;
    }

    /** Returns the start's index and leaves its Features on the board, or throws with what stood in the way. */
    public int find(double[] scores) {
        int byHand = board.pins().startIn(board.topology());
        if (byHand >= 0) {
            reservations.fill(start.reserves().values(), byHand, null);
            return byHand;
        }
        List<Integer> ranked = IntStream.range(0, scores.length)
                .filter(index -> scene.place(index).kind().isLand())
                .boxed()
                .sorted(Comparator.comparingDouble((Integer index) -> -scores[index])
                        .thenComparing(index -> scene.place(index).id()))
                .toList();
        Set<String> withoutFeatures = conditionsThatReadNoFeature();
        for (int location : ranked) {
            SortedSet<String> unmet = StartConditions.unmet(start, rules, location, board, scene::place);
            unmet.retainAll(withoutFeatures);
            unmet.forEach(condition -> failedOnTheirOwn.merge(condition, 1, Integer::sum));
            if (unmet.isEmpty() && settle(location)) {
                return location;
            }
        }
        throw new ProblemException(failure(ranked.size()));
    }

    private Set<String> conditionsThatReadNoFeature() {
        Set<String> conditions = new HashSet<>(start.conditions().keySet());
        for (Rule rule : rules.rules()) {
            if (rule.patterns().stream()
                    .anyMatch(pattern -> pattern.type().equals(FactType.START_FEATURE.toString()))) {
                rule.idsConcluded(Verb.MEETS).forEach(conditions::remove);
            }
        }
        return conditions;
    }

    private boolean settle(int location) {
        finalists++;
        int before = board.all().size();
        List<Reservation> missing = reservations.fill(start.reserves().values(), location, null);
        SortedSet<String> unmet = StartConditions.unmet(start, rules, location, board, scene::place);
        if (missing.isEmpty() && unmet.isEmpty()) {
            return true;
        }
        missing.forEach(reservation -> unfilled.merge(reservation.id(), 1, Integer::sum));
        unmet.forEach(condition -> failedWithFeatures.merge(condition, 1, Integer::sum));
        board.keepFirst(before);
        return false;
    }

    private List<Problem> failure(int land) {
        List<Problem> problems = new ArrayList<>();
        problems.add(Problem.of(
                land == 0
                        ? "No Location can be the start, because this world has no land."
                        : "No Location can be the start. Try another seed or map, or relax what follows."));
        if (!board.pins().edits().isEmpty()) {
            problems.add(
                    Problem.of(
                            "What is set by hand in this world may be the cause. To choose the start too, give a place start: true."));
        }
        String ofFinalists = " of the " + Numbers.count(finalists, "Location") + " that got this far.";
        failedOnTheirOwn.forEach((condition, count) ->
                problems.add(failed(condition, count + " of " + Numbers.count(land, "land Location") + ".")));
        failedWithFeatures.forEach((condition, count) -> problems.add(failed(condition, count + ofFinalists)));
        unfilled.forEach((id, count) -> {
            Reservation reservation = requireNonNull(start.reserves().get(id));
            problems.add(reservation
                    .position()
                    .problem("None of " + String.join(", ", reservation.anyOf()) + " could fill \"" + id + "\" at "
                            + count + ofFinalists));
        });
        return problems;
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
