package dev.landwright.location.cut;

import com.google.common.collect.ImmutableList;
import dev.landwright.expression.MathFunction;
import dev.landwright.location.Point;
import java.util.Arrays;
import java.util.List;

/**
 * Smooths and thins one arc. A gate is the line between the middles of two texels that the arc divides. The arc
 * passes through each of its gates in turn, and no two arcs share one, so arcs cannot cross whatever is done within
 * the gates. That keeps every polygon valid without looking at any other arc.
 */
final class ArcSmoother {
    // In texels: how far from a gate's middle the arc may pass, and how far thinning may move it.
    private static final double PLAY = 0.44;
    private static final double TOLERANCE = 0.22;
    private static final int SMOOTHINGS = 5;

    private final Metres metres;
    private double[] xs = new double[64];
    private double[] ys = new double[64];
    private double[] middles = new double[64];
    private double[] plays = new double[64];
    private boolean[] slidesEast = new boolean[64];
    private int count;

    ArcSmoother(Metres metres) {
        this.metres = metres;
    }

    void clear() {
        count = 0;
    }

    void addEnd(double x, double y) {
        addGate(x, y, false, false);
    }

    /** Ends a ring where it began. */
    void close() {
        addEnd(xs[0], ys[0]);
    }

    void addGate(double x, double y, boolean runsEast, boolean free) {
        if (count == xs.length) {
            xs = Arrays.copyOf(xs, 2 * count);
            ys = Arrays.copyOf(ys, 2 * count);
            middles = Arrays.copyOf(middles, 2 * count);
            plays = Arrays.copyOf(plays, 2 * count);
            slidesEast = Arrays.copyOf(slidesEast, 2 * count);
        }
        xs[count] = x;
        ys[count] = y;
        middles[count] = runsEast ? x : y;
        plays[count] = free ? PLAY : 0;
        slidesEast[count++] = runsEast;
    }

    List<Point> line() {
        for (int round = 0; round < SMOOTHINGS; round++) {
            for (int i = 1; i < count - 1; i++) {
                double[] sliding = slidesEast[i] ? xs : ys;
                double eased = (sliding[i - 1] + 2 * sliding[i] + sliding[i + 1]) / 4;
                sliding[i] = MathFunction.clamp(eased, middles[i] - plays[i], middles[i] + plays[i]);
            }
        }
        ImmutableList.Builder<Point> line = ImmutableList.builder();
        line.add(metres.point(xs[0], ys[0]));
        for (int from = 0; from < count - 1; ) {
            int to = farthestReach(from);
            line.add(metres.point(xs[to], ys[to]));
            from = to;
        }
        return line.build();
    }

    /** Strides double while a straight line will do and then halve, so that a long straight edge stays cheap. */
    private int farthestReach(int from) {
        int to = from + 1;
        int stride = 1;
        while (stride > 0) {
            if (to + stride < count && passesGates(from, to + stride)) {
                to += stride;
                stride *= 2;
            } else {
                stride /= 2;
            }
        }
        return to;
    }

    private boolean passesGates(int from, int to) {
        double reached = 0;
        for (int i = from + 1; i < to; i++) {
            double[] sliding = slidesEast[i] ? xs : ys;
            double[] fixed = slidesEast[i] ? ys : xs;
            double along = (fixed[i] - fixed[from]) / (fixed[to] - fixed[from]);
            double crossing = sliding[from] + along * (sliding[to] - sliding[from]);
            boolean passes = along > reached
                    && along < 1
                    && Math.abs(crossing - middles[i]) <= plays[i]
                    && Math.abs(crossing - sliding[i]) <= TOLERANCE;
            if (!passes) {
                return false;
            }
            reached = along;
        }
        return true;
    }
}
