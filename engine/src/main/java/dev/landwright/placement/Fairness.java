package dev.landwright.placement;

import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How a world's starts compare in one of the pack's measures of fairness. */
public record Fairness(String measure, double worst, double best) {

    /** In the order of the measures' ids. Empty unless there are several starts. */
    public static List<Fairness> of(List<Start> starts) {
        Map<String, Fairness> found = new TreeMap<>();
        for (Start start : starts.size() > 1 ? starts : List.<Start>of()) {
            start.scores()
                    .forEach((id, score) -> found.merge(
                            id,
                            new Fairness(id, score, score),
                            (old, own) -> new Fairness(id, Math.min(old.worst, score), Math.max(old.best, score))));
        }
        return List.copyOf(found.values());
    }

    /** The worst score over the best, from 0 to 1. */
    public double ratio() {
        return best > 0 ? worst / best : 1;
    }

    /** The ratio from 0 to 100, to the decimals that a world stores. */
    public double percent() {
        return Numbers.stored(100 * ratio());
    }

    /** As in "land 92% (184 to 200)". */
    @Override
    public String toString() {
        return measure + " " + (int) percent() + "% (" + Numbers.text(worst) + " to " + Numbers.text(best) + ")";
    }
}
