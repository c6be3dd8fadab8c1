package dev.landwright.placement.select;

import dev.landwright.facts.matched.CandidateFact;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.TemplateLimits;
import dev.landwright.placement.Feature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Fills the board from one best-first queue, until no candidate is left that may be placed. */
final class Selection {
    private final Scene scene;
    private final Board board;
    private final Preferences preferences;
    private final Conflicts conflicts;
    private final IntUnaryOperator capacity;
    private final IntUnaryOperator startHops;
    private final Function<Placed, Optional<String>> completion;
    private final Function<List<Placed>, Optional<String>> fairness;
    private final Budgets budgets;
    private final OwedQueue queue;
    private final Candidates candidates;

    /** {@code completion} gives a new Feature its parts and clues, or says why it cannot, and {@code fairness} says why all those may not stay. */
    Selection(
            Scene scene,
            Board board,
            Candidates candidates,
            Preferences preferences,
            Conflicts conflicts,
            IntUnaryOperator capacity,
            IntUnaryOperator startHops,
            Function<Placed, Optional<String>> completion,
            Function<List<Placed>, Optional<String>> fairness) {
        this.fairness = fairness;
        this.completion = completion;
        this.scene = scene;
        this.board = board;
        this.candidates = candidates;
        this.preferences = preferences;
        this.conflicts = conflicts;
        this.capacity = capacity;
        this.startHops = startHops;
        budgets = new Budgets(scene.catalog(), board.topology(), scene.gates(), capacity, scene.noise(), scene.seed());
        queue = new OwedQueue(scene, budgets, new CandidateQueue(board.topology(), budgets));
    }

    /** Leaves every candidate of these templates with its outcome, and returns the budgets as they then stand. */
    Budgets run(List<FeatureTemplate> templates) {
        board.all().forEach(this::spend);
        templates.forEach(this::enter);
        board.all().forEach(this::affectSurroundings);
        for (Candidate best = queue.poll(); best != null; best = queue.poll()) {
            best.outcome = admit(best);
            if (best.outcome == Outcome.PLACED) {
                place(best);
            }
        }
        return budgets;
    }

    private void enter(FeatureTemplate template) {
        List<Candidate> contenders = new ArrayList<>();
        for (int location : scene.gates().openFor(template.id()).toArray()) {
            Candidate candidate = scene.candidate(template, location);
            candidates.add(candidate);
            String barred =
                    board.pins().whyBarred(template, scene.place(location).id(), true);
            candidate.obstacle = barred != null ? barred : budgets.whyLeftOut(template, location);
            if (candidate.obstacle != null) {
                candidate.outcome = barred != null ? Outcome.BARRED : Outcome.NOT_DRAWN;
            } else if (capacity.applyAsInt(location) == 0
                    || board.count(template, location) >= template.maxPerLocation()) {
                candidate.outcome = Outcome.CAPACITY;
            } else {
                contenders.add(candidate);
            }
        }
        if (preferences.reach().concerns(template.id())) {
            judge(contenders, candidate -> new Preferences.Question(factOf(candidate), List.of()));
        }
        for (Candidate candidate : contenders) {
            candidate.ownSynergy = candidate.verdict.synergy();
            if (candidate.staticScore() <= 0 || candidate.staticScore() < template.minScore()) {
                candidate.outcome = Outcome.LOW_SCORE;
            } else {
                requeue(candidate);
            }
        }
    }

    /** A candidate that waits for a synergy is out of the queue until a Feature nearby gives it one. */
    private void requeue(Candidate candidate) {
        boolean waiting = candidate.verdict.synergy() == 0
                || (candidate.template.placedBy() == PlacedBy.SYNERGY && !candidate.isFavouredByAFeature());
        candidate.outcome = waiting ? Outcome.NO_SYNERGY : null;
        if (!waiting) {
            queue.offer(candidate);
        }
    }

    private Outcome admit(Candidate candidate) {
        boolean covered = candidate.template.span() != null && board.count(candidate.template, candidate.location) > 0;
        if (covered || board.at(candidate.location).size() >= capacity.applyAsInt(candidate.location)) {
            return Outcome.CAPACITY;
        }
        candidate.obstacle =
                budgets.full(candidate.template, candidate.location).findFirst().orElse(null);
        if (candidate.obstacle != null) {
            return Outcome.BUDGET;
        }
        List<Conflicts.Conflict> found = conflicts.against(candidate.template, candidate.location, board, scene::place);
        if (!found.isEmpty()) {
            candidate.obstacle = found.get(0);
            return Outcome.CONFLICT;
        }
        return Outcome.PLACED;
    }

    private void place(Candidate candidate) {
        FeatureTemplate template = candidate.template;
        PlacedBy step = template.placedBy() == PlacedBy.SOURCE
                ? PlacedBy.SOURCE
                : candidate.isFavouredByAFeature() ? PlacedBy.SYNERGY : PlacedBy.SCORE;
        Feature.Origin origin =
                new Feature.Origin(step, "", "", candidate.score().stored());
        int before = board.all().size();
        Optional<String> lack =
                completion.apply(board.add(template, candidate.location, template.defaultDiscoveryState(), origin));
        List<Placed> added = board.all().subList(before, board.all().size());
        Optional<String> objection = lack.or(() -> fairness.apply(added));
        if (objection.isPresent()) {
            board.keepFirst(before);
            candidate.outcome = lack.isPresent() ? Outcome.INCOMPLETE : Outcome.UNFAIR;
            candidate.obstacle = objection.get();
            return;
        }
        candidate.owed |= budgets.isOwed(template, candidate.location);
        added.forEach(this::spend);
        if (board.count(template, candidate.location) < template.maxPerLocation()) {
            requeue(candidate);
        }
        added.forEach(this::affectSurroundings);
    }

    private void spend(Placed feature) {
        if (!feature.origin().laterPart()) {
            budgets.spend(feature.template(), feature.location());
        }
    }

    private void affectSurroundings(Placed feature) {
        crowd(feature);
        Map<String, Integer> watchers =
                preferences.reach().seeing(feature.template().id());
        if (watchers.isEmpty() || !feature.givesSynergy()) {
            return;
        }
        List<Candidate> affected = new ArrayList<>();
        for (Topology.Hop hop : board.topology().within(feature.location(), Collections.max(watchers.values()))) {
            watchers.forEach((template, hops) -> {
                Candidate candidate = hop.hops() <= hops ? inTheRunning(template, hop.index()) : null;
                if (candidate != null) {
                    affected.add(candidate);
                }
            });
        }
        judge(affected, candidate -> preferences.ask(factOf(candidate), candidate.location, board));
        affected.forEach(this::requeue);
    }

    private void crowd(Placed feature) {
        TemplateLimits limits = scene.catalog().limitsOf(feature.template());
        int reach = Math.max(limits.minSpacing(), limits.preferredSpacing());
        for (Topology.Hop hop :
                reach == 0 ? List.<Topology.Hop>of() : board.topology().within(feature.location(), reach - 1)) {
            Candidate candidate = inTheRunning(feature.template().id(), hop.index());
            if (candidate != null) {
                double penalty = hop.hops() < limits.minSpacing() ? 0 : (double) hop.hops() / limits.preferredSpacing();
                if (penalty == 0) {
                    candidate.outcome = Outcome.SPACING;
                    candidate.obstacle = board.near(feature, hop.hops());
                }
                candidate.spacingPenalty = Math.min(candidate.spacingPenalty, penalty);
            }
        }
    }

    private @Nullable Candidate inTheRunning(String template, int location) {
        Candidate candidate = candidates.find(template, location);
        return candidate != null && (candidate.outcome == null || candidate.outcome == Outcome.NO_SYNERGY)
                ? candidate
                : null;
    }

    private void judge(List<Candidate> asked, Function<Candidate, Preferences.Question> question) {
        List<Preferences.Leaning> verdicts =
                preferences.judge(asked.stream().map(question).toList());
        for (int i = 0; i < asked.size(); i++) {
            asked.get(i).verdict = verdicts.get(i);
        }
    }

    private CandidateFact factOf(Candidate candidate) {
        return board.candidate(
                candidate.template,
                candidate.location,
                scene.place(candidate.location),
                startHops.applyAsInt(candidate.location));
    }
}
