package dev.landwright.placement.select;

import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The candidates that a count calls for, which go ahead of the world's queue. The template with the fewest places to
 * choose from goes first, so that a common one does not take the only ground that a rare one has.
 */
final class OwedQueue {
    private record Entry(Candidate candidate, long choices, double score, String locationId)
            implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            if (choices != other.choices) {
                return Long.compare(choices, other.choices);
            }
            if (score != other.score) {
                return Double.compare(other.score, score);
            }
            int byTemplate = candidate.template.id().compareTo(other.candidate.template.id());
            return byTemplate != 0 ? byTemplate : locationId.compareTo(other.locationId);
        }
    }

    private final Scene scene;
    private final Budgets budgets;
    private final CandidateQueue rest;
    private final Map<String, Long> choices = new HashMap<>();
    private final PriorityQueue<Entry> entries = new PriorityQueue<>();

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
            entries.add(new Entry(
                    candidate,
                    open,
                    candidate.localScore(),
                    scene.place(candidate.location).id()));
        } else {
            rest.offer(candidate);
        }
    }

    /** The best that is owed, or else the best of the rest; null when none is left. */
    @Nullable
    Candidate poll() {
        for (Entry entry = entries.poll(); entry != null; entry = entries.poll()) {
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
}
