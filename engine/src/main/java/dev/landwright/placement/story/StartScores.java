package dev.landwright.placement.story;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.FairnessMeasure;
import dev.landwright.placement.Start;
import dev.landwright.placement.select.Placed;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each start has of each measure of fairness, kept up to date as Features are placed. Not thread-safe. */
public final class StartScores {

    /** A start, by its place among the starts, that has too little of a measure. */
    public record Deficit(Gauge gauge, int start, double score, double best) {
        /** A clause, to follow the start's name. */
        @Override
        public String toString() {
            FairnessMeasure measure = gauge.measure();
            return "scores " + Numbers.text(score) + " in \"" + measure.id() + "\" but needs "
                    + Numbers.text(measure.needed(best)) + ", where the best start has " + Numbers.text(best);
        }
    }

    private final List<Gauge> gauges;
    private final Topology topology;
    private final int[] starts;
    // By gauge, then by start.
    private final BitSet[][] reaches;
    private double[][] sums;
    private final Map<Integer, Deficit> excused = new HashMap<>();

    /** {@code topology} has the shares, if there are several starts. */
    public StartScores(List<Gauge> gauges, Topology topology, int[] starts, List<Placed> features) {
        this.gauges = gauges;
        this.topology = topology;
        this.starts = starts.clone();
        reaches = new BitSet[gauges.size()][];
        sums = new double[gauges.size()][];
        for (int each = 0; each < reaches.length; each++) {
            Gauge gauge = gauges.get(each);
            reaches[each] = IntStream.of(starts)
                    .mapToObj(start -> Gauge.reachOf(gauge.measure(), start, topology))
                    .toArray(BitSet[]::new);
            sums[each] = Stream.of(reaches[each]).mapToDouble(gauge::groundOf).toArray();
        }
        count(features);
    }

    public Topology topology() {
        return topology;
    }

    /** The indices of their Locations. */
    public int[] locations() {
        return starts.clone();
    }

    BitSet reachOf(Deficit deficit) {
        return reaches[gauges.indexOf(deficit.gauge())][deficit.start()];
    }

    void count(List<Placed> added) {
        for (Placed feature : added) {
            for (int each = 0; each < sums.length; each++) {
                double worth = gauges.get(each).worthOf(feature);
                for (int start = 0; worth != 0 && start < starts.length; start++) {
                    sums[each][start] += reaches[each][start].get(feature.location()) ? worth : 0;
                }
            }
        }
    }

    /** Counts the Features unless that would leave a start behind, and then says why not in a sentence. */
    public Optional<String> admit(List<Placed> added) {
        double[][] before = sums;
        sums = Stream.of(before).map(double[]::clone).toArray(double[][]::new);
        count(added);
        Optional<Deficit> deficit = Arrays.deepEquals(before, sums) ? Optional.empty() : deficit();
        if (deficit.isPresent()) {
            sums = before;
        }
        return deficit.map(each ->
                "With it, the start " + topology.cell(starts[each.start()]).id() + " " + each + ".");
    }

    /** The worst start in the first measure that is not met. */
    public Optional<Deficit> deficit() {
        for (int each = 0; each < sums.length; each++) {
            double[] scores =
                    DoubleStream.of(sums[each]).map(StartScores::scoreOf).toArray();
            double best = Doubles.max(scores);
            int worst = -1;
            for (int start = 0; start < scores.length; start++) {
                worst = !excused.containsKey(start) && (worst < 0 || scores[start] < scores[worst]) ? start : worst;
            }
            if (worst >= 0 && !gauges.get(each).measure().allows(scores[worst], best)) {
                return Optional.of(new Deficit(gauges.get(each), worst, scores[worst], best));
            }
        }
        return Optional.empty();
    }

    /** From now on that start may lag, as one that is set by hand or is already reported does. */
    public void excuse(Deficit deficit) {
        excused.put(deficit.start(), deficit);
    }

    public Optional<Deficit> excuseOf(int start) {
        return Optional.ofNullable(excused.get(start));
    }

    /** The ids of the other starts that are closer to one than so many hops. */
    public List<String> tooNear(int start, int minSpacing) {
        return topology.within(starts[start], minSpacing - 1).stream()
                .skip(1)
                .filter(hop -> Ints.contains(starts, hop.index()))
                .map(hop -> topology.cell(hop.index()).id())
                .toList();
    }

    private static double scoreOf(double sum) {
        return Numbers.stored(Math.max(0, sum));
    }

    /** As a world holds them. */
    public List<Start> starts() {
        List<Start> all = new ArrayList<>();
        for (int start = 0; start < starts.length; start++) {
            Map<String, Double> scores = new HashMap<>();
            for (int each = 0; each < sums.length; each++) {
                scores.put(gauges.get(each).measure().id(), scoreOf(sums[each][start]));
            }
            int own = starts[start];
            List<String> share = IntStream.range(0, topology.size())
                    .filter(index -> topology.startOf(index) == own)
                    .mapToObj(index -> topology.cell(index).id())
                    .toList();
            all.add(new Start(topology.cell(own).id(), scores, share));
        }
        return all;
    }
}
