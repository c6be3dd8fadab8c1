package dev.landwright.placement.select;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The candidates that a count calls for, which go ahead of the world's queue. The template with the fewest places to
 * choose from goes first, so that a common one does not take the only ground that a rare one has.
 */
final class OwedQueue {
    private record Entry(Candidate candidate, double score, String locationId) {}

    private static final Comparator<Entry> BY_NAMES = Comparator.<Entry, String>comparing(
                    entry -> entry.candidate().template.id())
            .thenComparing(Entry::locationId);

    private final Scene scene;
    private final Budgets budgets;
    private final CandidateQueue rest;
    private final Map<String, Long> choices = new HashMap<>();
    private final NavigableMap<Long, BestFirst<Entry>> byChoices = new TreeMap<>();

    OwedQueue(Scene scene, Budgets budgets, CandidateQueue rest) {
        this.scene = scene;
        this.budgets = budgets;
        this.rest = rest;
    }

    /** Passes on a candidate that nothing calls for. Call it again whenever the candidate's local score rises. */
    void offer(Candidate candidate) {
        if (budgets.isOwed(candidate.template, candidate.location)) {
            long open = choices.computeIfAbsent(
                    candidate.template.id(), id -> scene.gates().openFor(id).count());
            double score = candidate.localScore();
            byChoices
                    .computeIfAbsent(open, first -> new BestFirst<>(BY_NAMES))
                    .add(
                            new Entry(
                                    candidate,
                                    score,
                                    scene.place(candidate.location).id()),
                            score);
        } else {
            rest.offer(candidate);
        }
    }

    /** The best that is owed, or else the best of the rest; null when none is left. */
    @Nullable
    Candidate poll() {
        while (!byChoices.isEmpty()) {
            Entry entry = takeBest();
            Candidate candidate = entry.candidate();
            if (candidate.outcome == null && candidate.localScore() <= entry.score()) {
                if (candidate.localScore() == entry.score() && budgets.isOwed(candidate.template, candidate.location)) {
                    return candidate;
                }
                offer(candidate);
            }
        }
        return rest.poll();
    }

    private Entry takeBest() {
        BestFirst<Entry> rarest = byChoices.firstEntry().getValue();
        Entry best = rarest.takeBest();
        if (rarest.isEmpty()) {
            byChoices.pollFirstEntry();
        }
        return best;
    }
}
