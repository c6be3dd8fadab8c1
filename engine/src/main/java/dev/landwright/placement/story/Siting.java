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
    private static final int MOVES_A_START = 140;
    private static final int MOVES_AFTER_A_REFUSAL = 32;
    private static final int ROUNDS_A_SEATING = 3;
    private static final int MOST_SEATINGS = 8;
    private static final int MOST_SEARCHES = 4;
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

    private final Seating seating;
    private final Spreading spreading;
    private int[] sites = {};
    private int searches;

    Siting(Topology topology, Terms terms) {
        this.terms = terms;
        Optional<Gauge> ofLand =
                terms.gauges().stream().filter(Gauge::isOfShareGround).findFirst();
        worths = ofLand.map(Gauge::ofLocations)
                .orElseGet(() -> IntStream.range(0, topology.size())
                        .mapToDouble(index -> topology.cell(index).kind().isLand() ? 1 : 0)
                        .toArray());
        double tolerance = ofLand.map(gauge -> gauge.measure().tolerance()).orElse(USUAL_TOLERANCE);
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
        boolean mended = sites.length == terms.wanted()
                && IntStream.range(0, sites.length)
                        .allMatch(each -> !refused.test(sites[each]) || spreading.replace(sites, each));
        if (mended) {
            spreading.improve(sites, MOVES_AFTER_A_REFUSAL);
        }
        if (!mended || (searches < MOST_SEARCHES && evenOut(sites) > 0)) {
            search();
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
    private void search() {
        searches++;
        List<Seating.Limit> limits = new ArrayList<>();
        double least = Double.POSITIVE_INFINITY;
        sites = seating.seat(limits);
        for (int[] trial = sites;
                trial.length == terms.wanted() && limits.size() < MOST_SEATINGS;
                trial = seating.seat(limits)) {
            spreading.improve(trial, MOVES_A_START * trial.length);
            double shortfall = evenOut(trial);
            if (shortfall < least) {
                least = shortfall;
                sites = trial;
            }
            if (shortfall == 0) {
                return;
            }
            shares.divide(trial, true);
            double[] sums = shares.sums(worths);
            limits.add(seating.oneFewerBeside(trial[Doubles.indexOf(sums, Doubles.min(sums))], trial));
        }
    }

    /** Goes on moving the sites while their shares are unfair, and returns how far they still fall short. */
    private double evenOut(int[] trial) {
        for (int round = 1; round < ROUNDS_A_SEATING && spreading.shortfall(trial) > 0; round++) {
            spreading.improve(trial, MOVES_A_START * trial.length);
        }
        return spreading.shortfall(trial);
    }

    Topology sharesOf(int[] starts) {
        return shares.among(starts);
    }
}
