package dev.landwright.placement.select;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Score;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.Conclusion;
import dev.landwright.rules.Rule;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Why each candidate won or lost. Placement leaves only references behind; the words are made when somebody asks. */
public final class Ledger {
    private final Scene scene;
    private final Board board;
    private final int[] capacities;
    private final Candidates candidates;
    private final Preferences preferences;
    private final Budgets budgets;

    Ledger(
            Scene scene,
            Board board,
            int[] capacities,
            Candidates candidates,
            Preferences preferences,
            Budgets budgets) {
        this.budgets = budgets;
        this.preferences = preferences;
        this.scene = scene;
        this.board = board;
        this.capacities = capacities;
        this.candidates = candidates;
    }

    /** Throws a {@link ProblemException} for an unknown template or Location. */
    public Decision decision(String templateId, String locationId) {
        return decision(scene.catalog().template(templateId), board.topology().indexOf(locationId));
    }

    /** One for every Location, in their order. */
    public List<Decision> decisions(String templateId) {
        FeatureTemplate template = scene.catalog().template(templateId);
        return IntStream.range(0, capacities.length)
                .mapToObj(location -> decision(template, location))
                .toList();
    }

    /** The most that the template's own counts allow in this world. Synchronized, as budgets are worked out on demand. */
    public synchronized int budgetOf(String templateId) {
        return budgets.limitOf(scene.catalog().template(templateId));
    }

    /** Each count that bears on the template, and what it came to in this world, in sentences. */
    public synchronized List<String> countsOf(String templateId) {
        return budgets.quotasOf(scene.catalog().template(templateId)).stream()
                .filter(quota -> quota.count.scope() != Scope.LOCATION || quota.count.within() > 0)
                .map(Quota::toString)
                .toList();
    }

    /** At how many Locations its gate is open and its suitability reaches its minScore, whatever stands there. */
    public int landSuiting(String templateId) {
        FeatureTemplate template = scene.catalog().template(templateId);
        return (int) scene.gates()
                .openFor(templateId)
                .filter(location ->
                        scene.suitability(template).of(scene.place(location).facts()) >= template.minScore())
                .count();
    }

    /** Whether a pin or a keep holds it at the Location with that index, though it needs a gate and that is closed. */
    public boolean standsPastItsGate(String templateId, int location) {
        return !scene.gates().isOpen(templateId, location)
                && board.at(location).stream()
                        .anyMatch(each -> each.template().id().equals(templateId)
                                && each.template().placedBy() != PlacedBy.HAND
                                && board.pins().holds(each.id()));
    }

    /** The game's own values that the template has, or would have, at the Location with that index. */
    public Map<String, Object> dataOf(FeatureTemplate template, int location) {
        return board.dataOf(template, location);
    }

    String obstacleOf(Decision lost) {
        int location = board.topology().indexOf(lost.locationId());
        return String.valueOf(requireNonNull(candidates.find(lost.templateId(), location)).obstacle);
    }

    List<Conclusion> conclusionsFor(Placed feature) {
        Candidate candidate = candidates.find(feature.template().id(), feature.location());
        return candidate == null
                        || feature.origin().step() == PlacedBy.RESERVATION
                        || feature.origin().laterPart()
                        || board.pins().holds(feature.id())
                ? List.of()
                : candidate.verdict.conclusions();
    }

    /** What the synergy and bias rules last concluded of a candidate. */
    public List<Conclusion> leanings(String templateId, int location) {
        Candidate candidate = candidates.find(templateId, location);
        return candidate == null ? List.of() : candidate.verdict.conclusions();
    }

    Decision decision(FeatureTemplate template, int location) {
        Candidate entered = candidates.find(template.id(), location);
        Candidate candidate = entered == null ? scene.candidate(template, location) : entered;
        Optional<Placed> winner = board.at(location).stream()
                .filter(each -> each.template().id().equals(template.id()))
                .findFirst();
        Outcome outcome = winner.isPresent()
                ? Outcome.PLACED
                : entered == null ? whyNotEntered(template, location) : requireNonNull(entered.outcome);
        List<Rule> rules = new ArrayList<>(candidate.verdict.conclusions().stream()
                .map(Conclusion::rule)
                .distinct()
                .toList());
        List<String> rivals = List.of();
        if (outcome == Outcome.CAPACITY) {
            rivals = board.at(location).stream().map(Placed::id).toList();
        } else if (outcome == Outcome.CONFLICT && candidate.obstacle instanceof Conflicts.Conflict conflict) {
            rivals = List.of(conflict.featureId());
            rules.add(conflict.rule());
        } else if (outcome == Outcome.SPACING && candidate.obstacle instanceof Board.Near near) {
            rivals = List.of(near.feature().id());
        }
        boolean shut = outcome == Outcome.WRONG_KIND || outcome == Outcome.GATE_CLOSED || outcome == Outcome.NOT_PINNED;
        Score score = shut ? new Score(0, candidate.suitability, 1, candidate.noise, 1, 1, 1) : candidate.score();
        return new Decision(
                template.id(),
                scene.place(location).id(),
                outcome,
                reason(candidate, outcome, rivals, winner),
                rivals,
                winner.map(placed -> placed.origin().score()).orElse(score.stored()),
                Numbers.stored(candidate.staticScore()),
                List.copyOf(rules));
    }

    private Outcome whyNotEntered(FeatureTemplate template, int location) {
        if (!template.kinds().contains(scene.place(location).kind())) {
            return Outcome.WRONG_KIND;
        }
        if (template.placedBy() == PlacedBy.HAND) {
            return Outcome.NOT_PINNED;
        }
        if (!scene.gates().isOpen(template.id(), location)) {
            return Outcome.GATE_CLOSED;
        }
        return board.pins().whyBarred(template, scene.place(location).id(), false) == null
                ? Outcome.NOT_RESERVED
                : Outcome.BARRED;
    }

    private String whyPlaced(Placed feature, boolean owed) {
        if (board.pins().holds(feature.id())) {
            return board.pins().isPinned(feature.id())
                    ? "It is pinned by hand."
                    : "It is kept by hand from an earlier roll.";
        }
        Feature.Origin origin = feature.origin();
        if (origin.laterPart()) {
            return "It is a part of " + origin.wholeId() + ", which grew here from " + origin.anchorId() + ".";
        }
        if (!origin.anchorId().isEmpty() && !origin.wholeId().isEmpty()) {
            return "It is a clue of the trail \"" + origin.reservation() + "\" to " + origin.wholeId()
                    + (origin.anchorId().equals(origin.wholeId()) ? "." : ", and points to " + origin.anchorId() + ".");
        }
        if (owed && !origin.reserved()) {
            return "A count called for it, and it had the best score of the places that could meet that.";
        }
        if (origin.anchorId().isEmpty()
                && scene.catalog().story().fairness().stream()
                        .anyMatch(measure -> measure.id().equals(origin.reservation()))) {
            return "It tops up a start that was behind in \"" + origin.reservation() + "\".";
        }
        return switch (origin.step()) {
            case HAND -> "It is pinned by hand.";
            case SOURCE -> "It was placed as a source, before the pressure that it causes.";
            case RESERVATION ->
                "It fills the slot \"" + origin.reservation() + "\" of "
                        + (origin.anchorId().isEmpty() ? "the start" : origin.anchorId()) + ".";
            case SYNERGY -> "It had the best score left in the queue, raised by a Feature nearby.";
            case SCORE -> "It had the best score left in the queue.";
        };
    }

    private String extentOf(Placed feature) {
        int parts = board.partsOf(feature).size();
        return parts == 1 ? "" : " From here it grew over " + parts + " Locations.";
    }

    private String reason(Candidate candidate, Outcome outcome, List<String> rivals, Optional<Placed> winner) {
        FeatureTemplate template = candidate.template;
        int capacity = capacities[candidate.location];
        return switch (outcome) {
            case PLACED -> whyPlaced(winner.orElseThrow(), candidate.owed) + extentOf(winner.orElseThrow());
            case WRONG_KIND ->
                "It stands on "
                        + template.kinds().stream().map(Object::toString).collect(joining(" or ")) + ", and this is "
                        + scene.place(candidate.location).kind() + ".";
            case GATE_CLOSED -> "Its gate is closed here.";
            case NOT_RESERVED -> "It only fills reservations, and none chose this Location.";
            case NOT_PINNED -> "It stands only where it is pinned by hand.";
            case BARRED ->
                "By hand: "
                        + board.pins()
                                .whyBarred(
                                        template,
                                        scene.place(candidate.location).id(),
                                        true);
            case NOT_DRAWN, INCOMPLETE, UNFAIR -> String.valueOf(candidate.obstacle);
            case LOW_SCORE ->
                candidate.staticScore() <= 0
                        ? "Its static score is 0."
                        : "Its static score, " + Numbers.beside(candidate.staticScore(), template.minScore())
                                + ", is under its minScore of " + Numbers.exact(template.minScore()) + ".";
            case NO_SYNERGY ->
                candidate.verdict.synergy() == 0
                        ? "A synergy rule takes its score to 0."
                        : ("It needs a Feature nearby to favour it, and none does. "
                                        + Preferences.whyMute(
                                                preferences.mute(template.id(), candidate.location, board)))
                                .strip();
            case CAPACITY ->
                capacity == 0
                        ? "The Location's capacity is 0."
                        : "The Location has no room beside " + String.join(", ", rivals) + ".";
            case SPACING ->
                rivals.get(0) + " is " + Numbers.count(((Board.Near) requireNonNull(candidate.obstacle)).hops(), "hop")
                        + " away, and its minSpacing is "
                        + scene.catalog().limitsOf(template).minSpacing() + ".";
            case CONFLICT -> "It conflicts with " + rivals.get(0) + ".";
            case BUDGET ->
                "Other Features had used up " + candidate.obstacle
                        + (candidate.spacingPenalty < 1 ? ", while one nearby held its score down." : ".");
        };
    }
}
