package dev.landwright.sweep;

import com.google.common.math.PairedStatsAccumulator;
import dev.landwright.wording.Numbers;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How some values lie. Each percentile is one of the values; with no values, everything is 0. */
public record Spread(
        int count, double min, double p5, double p25, double median, double p75, double p95, double max, double mean) {
    public static Spread of(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        IntToDoubleFunction at = percent -> sorted.length == 0
                ? 0
                : Numbers.stored(sorted[(int) Math.max(0, ((long) sorted.length * percent + 99) / 100 - 1)]);
        return new Spread(
                sorted.length,
                at.applyAsDouble(0),
                at.applyAsDouble(5),
                at.applyAsDouble(25),
                at.applyAsDouble(50),
                at.applyAsDouble(75),
                at.applyAsDouble(95),
                at.applyAsDouble(100),
                Numbers.stored(Arrays.stream(sorted).average().orElse(0)));
    }

    /** Pearson's, to the stored decimals; 0 where either never varies, since then the one says nothing of the other. */
    public static double correlation(double[] some, double[] others) {
        PairedStatsAccumulator pairs = new PairedStatsAccumulator();
        IntStream.range(0, some.length).forEach(index -> pairs.add(some[index], others[index]));
        boolean vary = pairs.count() > 1
                && pairs.xStats().populationVariance() > 0
                && pairs.yStats().populationVariance() > 0;
        return vary ? Numbers.stored(pairs.pearsonsCorrelationCoefficient()) : 0;
    }

    /** To one decimal; 0 of nothing. */
    static double percent(double part, double whole) {
        return whole == 0 ? 0 : Math.rint(1000 * part / whole) / 10;
    }
}
