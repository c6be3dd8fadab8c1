package dev.landwright.placement.select;

import com.google.common.collect.Iterables;
import dev.landwright.location.Cell;
import dev.landwright.location.graph.Topology;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The world's best-first queue. A score in here is only ever too high: it is brought up to date when it reaches the
 * front, and one that rises is entered anew.
 *
 * <p>Each placement changes the rarity modifier of thousands of candidates. Those of one template and surface share its
 * world-wide part, so they wait in one lane that is sorted without it, and only the lanes need sorting again.
 */
final class CandidateQueue {
    private record Entry(Candidate candidate, double localScore, Cell cell) {}

    /** A lane's place in the queue; it is void once the lane has been given another. */
    private record Turn(Lane lane, double score) {}

    private static final Comparator<Entry> BY_LOCATION =
            Comparator.comparing(entry -> entry.cell().id());

    private final Topology topology;
    private final Budgets budgets;
    private final Map<String, Lane> onLand = new HashMap<>();
    private final Map<String, Lane> onWater = new HashMap<>();
    private final BestFirst<Turn> turns = new BestFirst<>(Comparator.comparing(turn -> turn.lane().name));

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
        lane.byWorld.add(new Entry(candidate, score, cell), score);
        if (lane.turn == null || score > lane.turn.score()) {
            schedule(lane, score);
        }
    }

    /** The best candidate, with its rarity modifier set; null when none is left. Closes those whose budget is full. */
    @Nullable
    Candidate poll() {
        while (!turns.isEmpty()) {
            Turn turn = turns.takeBest();
            Lane lane = turn.lane();
            if (!turn.equals(lane.turn)) {
                continue;
            }
            lane.turn = null;
            Entry best = lane.takeBest();
            if (best != null) {
                double score = best.localScore() * best.candidate().rarityModifier;
                schedule(lane, score);
                if (score == turn.score()) {
                    return best.candidate();
                }
                lane.byWorld.add(best, best.localScore());
            }
        }
        return null;
    }

    private void schedule(Lane lane, double score) {
        lane.turn = new Turn(lane, score);
        turns.add(lane.turn, score);
    }

    private final class Lane {
        final String name;
        final Budget[] worldWide;
        final BestFirst<Entry> byWorld = new BestFirst<>(BY_LOCATION);

        /** Those that their Region holds back more than the world does, by their local score times its room. */
        final BestFirst<Entry> byRegion = new BestFirst<>(BY_LOCATION);

        @Nullable
        Turn turn;

        Lane(String name, List<Budget> worldWide) {
            this.name = name;
            this.worldWide = worldWide.toArray(Budget[]::new);
        }

        private Budget fullest() {
            Budget fullest = worldWide[0];
            for (Budget each : worldWide) {
                fullest = each.room() < fullest.room() ? each : fullest;
            }
            return fullest;
        }

        @Nullable
        Entry takeBest() {
            Budget world = fullest();
            if (world.isFull()) {
                Iterables.concat(byWorld.takeAll(), byRegion.takeAll())
                        .forEach(entry -> close(entry.candidate(), world));
            }
            while (!byWorld.isEmpty() || !byRegion.isEmpty()) {
                double ofWorld = byWorld.isEmpty() ? -1 : byWorld.bestScore() * world.room();
                double ofRegion = byRegion.isEmpty() ? -1 : byRegion.bestScore();
                Entry entry = (ofWorld >= ofRegion ? byWorld : byRegion).takeBest();
                Candidate candidate = entry.candidate();
                double local = candidate.localScore();
                if (candidate.outcome != null || local > entry.localScore()) {
                    continue;
                }
                Entry current = local == entry.localScore() ? entry : new Entry(candidate, local, entry.cell());
                Budget region = budgets.ofRegion(candidate.location);
                candidate.rarityModifier = Math.min(world.room(), region.room());
                if (region.isFull()) {
                    close(candidate, region);
                } else if (local * candidate.rarityModifier == Math.max(ofWorld, ofRegion)) {
                    return current;
                } else if (region.room() < world.room()) {
                    byRegion.add(current, local * region.room());
                } else {
                    byWorld.add(current, local);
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
