package dev.landwright.placement.select;

import dev.landwright.location.Cell;
import dev.landwright.location.graph.Topology;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The world's best-first queue. A score in here is only ever too high: it is brought up to date when it reaches the
 * front, and one that rises is entered anew.
 *
 * <p>Each placement changes the rarity modifier of thousands of candidates. Those of one template and surface share its
 * world-wide part, so they wait in one lane that is sorted without it, and only the lanes need sorting again.
 */
final class CandidateQueue {
    /** {@code key} is the local score, times the Region's room if the entry waits among those held back by that. */
    private record Entry(Candidate candidate, double localScore, double key, Cell cell) {}

    /** A lane's place in the queue; it is void once the lane has been given another. */
    private record Turn(Lane lane, double score) {}

    private static final Comparator<Entry> BEST_ENTRY = (a, b) -> a.key() != b.key()
            ? Double.compare(b.key(), a.key())
            : a.cell().id().compareTo(b.cell().id());
    private static final Comparator<Turn> BEST_TURN = (a, b) -> a.score() != b.score()
            ? Double.compare(b.score(), a.score())
            : a.lane().name.compareTo(b.lane().name);

    private final Topology topology;
    private final Budgets budgets;
    private final Map<String, Lane> onLand = new HashMap<>();
    private final Map<String, Lane> onWater = new HashMap<>();
    private final PriorityQueue<Turn> turns = new PriorityQueue<>(BEST_TURN);

    CandidateQueue(Topology topology, Budgets budgets) {
        this.topology = topology;
        this.budgets = budgets;
    }

    /** Call it again whenever the candidate's local score rises. */
    void offer(Candidate candidate) {
        Cell cell = topology.cell(candidate.location);
        boolean land = cell.kind().isLand();
        Lane lane = (land ? onLand : onWater)
                .computeIfAbsent(
                        candidate.template.id(),
                        template -> new Lane(
                                template + " " + land, budgets.worldWide(candidate.template, candidate.location)));
        double score = candidate.localScore();
        lane.byWorld.add(new Entry(candidate, score, score, cell));
        if (lane.turn == null || score > lane.turn.score()) {
            schedule(lane, score);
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
            lane.turn = null;
            Candidate best = lane.takeBest();
            if (best != null) {
                double score = best.localScore() * best.rarityModifier;
                schedule(lane, score);
                if (score == turn.score()) {
                    return best;
                }
                lane.byWorld.add(new Entry(best, best.localScore(), best.localScore(), topology.cell(best.location)));
            }
        }
        return null;
    }

    private void schedule(Lane lane, double score) {
        lane.turn = new Turn(lane, score);
        turns.add(lane.turn);
    }

    private final class Lane {
        final String name;
        final List<Budget> worldWide;
        final PriorityQueue<Entry> byWorld = new PriorityQueue<>(BEST_ENTRY);
        final PriorityQueue<Entry> byRegion = new PriorityQueue<>(BEST_ENTRY);

        @Nullable
        Turn turn;

        Lane(String name, List<Budget> worldWide) {
            this.name = name;
            this.worldWide = worldWide;
        }

        @Nullable
        Candidate takeBest() {
            Budget world = Collections.min(worldWide, Comparator.comparingDouble(Budget::room));
            if (world.isFull()) {
                Stream.concat(byWorld.stream(), byRegion.stream()).forEach(entry -> close(entry.candidate(), world));
                byWorld.clear();
                byRegion.clear();
            }
            while (!byWorld.isEmpty() || !byRegion.isEmpty()) {
                double ofWorld = byWorld.isEmpty() ? -1 : byWorld.element().key() * world.room();
                double ofRegion = byRegion.isEmpty() ? -1 : byRegion.element().key();
                Entry entry = (ofWorld >= ofRegion ? byWorld : byRegion).remove();
                Candidate candidate = entry.candidate();
                double local = candidate.localScore();
                if (candidate.outcome != null || local > entry.localScore()) {
                    continue;
                }
                Budget region = budgets.ofRegion(candidate.location);
                candidate.rarityModifier = Math.min(world.room(), region.room());
                if (region.isFull()) {
                    close(candidate, region);
                } else if (local * candidate.rarityModifier == Math.max(ofWorld, ofRegion)) {
                    return candidate;
                } else if (region.room() < world.room()) {
                    byRegion.add(new Entry(candidate, local, local * region.room(), entry.cell()));
                } else {
                    byWorld.add(new Entry(candidate, local, local, entry.cell()));
                }
            }
            return null;
        }
    }

    private static void close(Candidate candidate, Budget full) {
        if (candidate.outcome == null) {
            candidate.outcome = Outcome.BUDGET;
            candidate.obstacle = full;
            candidate.rarityModifier = 0;
        }
    }
}
