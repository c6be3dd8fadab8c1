package dev.landwright.placement.story;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Scope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Proposes sites for several starts, and others in place of those that are given up. For one use. */
final class Siting {
    private static final int TRIAL_MOVES_A_START = 60;
    private static final int FINAL_MOVES_A_START = 140;
    private static final int MOVES_AFTER_A_REFUSAL = 32;
    private static final int MOST_TRIALS = 4;
    private static final double USUAL_TOLERANCE = 0.15;

    /**
     * What is asked of the sites.
     *
     * @param pinned the starts that are set by hand
     * @param ranked all land, best site first
     * @param scores by Location
     * @param chance gives the n-th roll, from 0 to 1
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Terms(
            int wanted,
            int[] pinned,
            int minSpacing,
            IntPredicate suits,
            List<Integer> ranked,
            double[] scores,
            List<Gauge> gauges,
            IntToDoubleFunction chance) {}

    private final Terms terms;
    private final Shares shares;
    private final double[] worths;
    private final double tolerance;
    private final Seating seating;
    private final Spreading spreading;
    private int[] sites = {};

    Siting(Topology topology, Terms terms) {
        this.terms = terms;
        Optional<Gauge> ofLand =
                terms.gauges().stream().filter(Gauge::isOfShareGround).findFirst();
        worths = ofLand.map(Gauge::ofLocations)
                .orElseGet(() -> IntStream.range(0, topology.size())
                        .mapToDouble(index -> topology.cell(index).kind().isLand() ? 1 : 0)
                        .toArray());
        tolerance = ofLand.map(gauge -> gauge.measure().tolerance()).orElse(USUAL_TOLERANCE);
        shares = new Shares(topology);
        Parts parts = new Parts(topology, Scope.LANDMASS, 0);
        int[] landmasses = IntStream.range(0, topology.size())
                .map(index -> parts.holding(index).get(0))
                .toArray();
        seating = new Seating(topology, terms, landmasses, worths, tolerance);
        spreading = new Spreading(topology, shares, terms, landmasses, worths);
    }

    /** Those set by hand, then the best site first. Fewer than are wanted if the world has no room for more. */
    int[] next(IntPredicate refused) {
        if (sites.length == terms.wanted()
                && IntStream.range(0, sites.length)
                        .allMatch(each -> !refused.test(sites[each]) || spreading.replace(sites, each))) {
            spreading.improve(sites, MOVES_AFTER_A_REFUSAL);
        } else {
            sites = seating.seat(List.of());
            if (sites.length == terms.wanted()) {
                tryOtherLandmasses();
                spreading.improve(sites, FINAL_MOVES_A_START * sites.length);
            }
        }
        return IntStream.of(sites)
                .boxed()
                .sorted(Comparator.comparingInt(site -> Ints.contains(terms.pinned(), site)
                        ? -1
                        : terms.ranked().indexOf(site)))
                .mapToInt(site -> site)
                .toArray();
    }

    /** A landmass's size does not show whether its good sites let it be divided evenly, so that is tried. */
    private void tryOtherLandmasses() {
        List<Seating.Limit> limits = new ArrayList<>();
        double most = -1;
        for (int[] trial = sites;
                trial.length == terms.wanted() && limits.size() < MOST_TRIALS;
                trial = seating.seat(limits)) {
            spreading.improve(trial, TRIAL_MOVES_A_START * trial.length);
            shares.divide(trial, true);
            double[] sums = shares.sums(worths);
            double merit = Seating.merit(Doubles.min(sums), Doubles.max(sums), tolerance);
            if (merit > most) {
                most = merit;
                sites = trial;
            }
            if (!(merit < Doubles.min(sums))) {
                return;
            }
            limits.add(seating.oneFewerBeside(trial[Doubles.indexOf(sums, Doubles.min(sums))], trial));
        }
    }

    Topology sharesOf(int[] starts) {
        return shares.among(starts, terms.gauges());
    }
}
