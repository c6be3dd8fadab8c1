package dev.landwright.placement;

import dev.landwright.location.Cell;
import dev.landwright.location.Topology;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The world's best-first queue. Candidates of one template in one Region and on one surface share a rarity modifier,
 * so they wait in one lane, and a filling budget re-sorts lanes and not every candidate. Scores are only ever too high
 * in here: one is brought up to date when it reaches the front, and a rise is entered anew.
 */
final class CandidateQueue {
    private record Entry(Candidate candidate, double localScore, String locationId) {}

    private record LaneKey(String template, String regionId, boolean land) {}

    private static final Comparator<Entry> BEST_ENTRY = (a, b) -> a.localScore() != b.localScore()
            ? Double.compare(b.localScore(), a.localScore())
            : a.locationId().compareTo(b.locationId());

    private static final class Lane {
        final List<Budgets.Budget> budgets;
        final PriorityQueue<Entry> entries = new PriorityQueue<>(BEST_ENTRY);

        @Nullable
        Turn turn;

        Lane(List<Budgets.Budget> budgets) {
            this.budgets = budgets;
        }

        Budgets.Budget fullest() {
            Budgets.Budget fullest = budgets.get(0);
            for (Budgets.Budget budget : budgets) {
                fullest = budget.room() < fullest.room() ? budget : fullest;
            }
            return fullest;
        }
    }

    /** A lane's place in the queue; it is void once the lane has been given another. */
    private record Turn(Lane lane, Entry front, double score) {}

    private static final Comparator<Turn> BEST_TURN = Comparator.comparingDouble((Turn turn) -> -turn.score())
            .thenComparing(turn -> turn.front().candidate().template.id())
            .thenComparing(turn -> turn.front().locationId());

    private final Topology topology;
    private final Budgets budgets;
    private final Map<LaneKey, Lane> lanes = new HashMap<>();
    private final PriorityQueue<Turn> turns = new PriorityQueue<>(BEST_TURN);

    CandidateQueue(Topology topology, Budgets budgets) {
        this.topology = topology;
        this.budgets = budgets;
    }

    /** Call it again whenever the candidate's local score rises. */
    void offer(Candidate candidate) {
        Cell cell = topology.cell(candidate.location);
        Lane lane = lanes.computeIfAbsent(
                new LaneKey(
                        candidate.template.id(), cell.regionId(), cell.kind().isLand()),
                key -> new Lane(budgets.pressing(candidate.template, candidate.location)));
        Entry entry = new Entry(candidate, candidate.localScore(), cell.id());
        lane.entries.add(entry);
        if (entry.equals(lane.entries.peek())) {
            schedule(lane);
        }
    }

    /** The best candidate, with its rarity modifier set; null when none is left. Closes those whose budget is full. */
    @Nullable
    Candidate poll() {
        for (Turn turn = turns.poll(); turn != null; turn = turns.poll()) {
            Lane lane = turn.lane();
            if (!turn.equals(lane.turn)) {
                continue;
            }
            Budgets.Budget fullest = lane.fullest();
            if (fullest.isFull()) {
                close(lane, fullest);
                continue;
            }
            Candidate candidate = turn.front().candidate();
            boolean current = candidate.outcome == null
                    && candidate.localScore() == turn.front().localScore();
            boolean best = current && candidate.localScore() * fullest.room() == turn.score();
            if (best) {
                lane.entries.remove();
            }
            schedule(lane);
            if (best) {
                candidate.rarityModifier = fullest.room();
                return candidate;
            }
        }
        return null;
    }

    private static void close(Lane lane, Budgets.Budget full) {
        for (Entry entry : lane.entries) {
            if (entry.candidate().outcome == null) {
                entry.candidate().outcome = Outcome.BUDGET;
                entry.candidate().obstacle = full;
                entry.candidate().rarityModifier = 0;
            }
        }
        lane.entries.clear();
        lane.turn = null;
    }

    private void schedule(Lane lane) {
        lane.turn = null;
        for (Entry front = lane.entries.peek(); front != null; front = lane.entries.peek()) {
            Candidate candidate = front.candidate();
            if (candidate.outcome == null && candidate.localScore() == front.localScore()) {
                lane.turn = new Turn(
                        lane, front, front.localScore() * lane.fullest().room());
                turns.add(lane.turn);
                return;
            }
            lane.entries.remove();
            if (candidate.outcome == null && candidate.localScore() < front.localScore()) {
                lane.entries.add(new Entry(candidate, candidate.localScore(), front.locationId()));
            }
        }
    }
}
