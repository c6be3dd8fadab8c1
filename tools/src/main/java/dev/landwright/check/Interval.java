package dev.landwright.check;

import com.google.common.primitives.Doubles;
import dev.landwright.expression.MathFunction;
import dev.landwright.expression.Operator;
import dev.landwright.rules.Total;
import java.util.Arrays;
import java.util.List;

/** The doubles from {@code low} to {@code high}, inclusive. Its arithmetic may give too wide a result, never too narrow. */
record Interval(double low, double high) {
    static final Interval ALL = new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    static Interval of(double value) {
        return new Interval(value, value);
    }

    boolean isEmpty() {
        return low > high;
    }

    Interval and(Interval other) {
        return new Interval(Math.max(low, other.low), Math.min(high, other.high));
    }

    /** The values that stand in this relation to some value of this interval. */
    Interval related(Operator comparison) {
        return switch (comparison) {
            case LESS -> new Interval(ALL.low, Math.nextDown(high));
            case AT_MOST -> new Interval(ALL.low, high);
            case GREATER -> new Interval(Math.nextUp(low), ALL.high);
            case AT_LEAST -> new Interval(low, ALL.high);
            default -> this;
        };
    }

    Interval apply(Operator arithmetic, Interval right) {
        if (arithmetic == Operator.REMAINDER) {
            double most = Math.max(0, Math.nextDown(Math.max(-right.low, right.high)));
            return new Interval(Math.max(-most, Math.min(0, low)), Math.min(most, Math.max(0, high)));
        }
        boolean extremesAreAtCorners = switch (arithmetic) {
            case PLUS, MINUS, TIMES -> true;
            case DIVIDE -> right.low > 0 || right.high < 0;
            default -> false;
        };
        if (!extremesAreAtCorners) {
            return ALL;
        }
        double[] corners = {
            arithmetic.apply(low, right.low), arithmetic.apply(low, right.high),
            arithmetic.apply(high, right.low), arithmetic.apply(high, right.high)
        };
        return Arrays.stream(corners).anyMatch(Double::isNaN)
                ? ALL
                : new Interval(Doubles.min(corners), Doubles.max(corners));
    }

    /** Of any number of values from this interval. */
    Interval total(Total.Kind kind) {
        return kind.needsAMatch() ? this : new Interval(low < 0 ? ALL.low : 0, high > 0 ? ALL.high : 0);
    }

    static Interval of(MathFunction function, List<Interval> arguments) {
        double[] lows = arguments.stream().mapToDouble(Interval::low).toArray();
        double[] highs = arguments.stream().mapToDouble(Interval::high).toArray();
        return switch (function) {
            case MIN -> new Interval(Doubles.min(lows), Doubles.min(highs));
            case MAX -> new Interval(Doubles.max(lows), Doubles.max(highs));
            case CLAMP ->
                new Interval(
                        MathFunction.clamp(lows[0], lows[1], lows[2]),
                        MathFunction.clamp(highs[0], highs[1], highs[2]));
            case ABS -> new Interval(0, Math.max(-lows[0], highs[0]));
            case SQRT -> new Interval(0, Math.sqrt(Math.max(0, highs[0])));
            case ROUND -> new Interval(Math.floor(lows[0] + 0.5), Math.floor(highs[0] + 0.5));
            case RAMP, PEAK -> new Interval(0, 1);
            case POW -> ALL;
        };
    }
}
