package dev.landwright.rules;

import dev.landwright.expression.Expression;
import dev.landwright.expression.MathFunction;
import dev.landwright.source.Position;
import java.util.Locale;
import java.util.stream.DoubleStream;

/**
 * One result of an {@code accumulate}, such as {@code $n : sum(fertility)}.
 *
 * @param variable where the author gave none, the function's name, which no other part of the rule can read
 * @param argument read of each match; a count's is 1
 */
public record Total(String variable, Kind kind, Expression argument, Position position) {
    public enum Kind {
        COUNT,
        SUM,
        MIN,
        MAX,
        AVERAGE;

        /** If so, its {@code accumulate} does not hold where nothing matches. */
        public boolean needsAMatch() {
            return this != COUNT && this != SUM;
        }

        /** The same bits for the same values in any order. It is 0 of none, and where it would not be a number. */
        public double of(DoubleStream values) {
            double[] rising = values.sorted().toArray();
            if (rising.length == 0) {
                return 0;
            }
            double least = rising[0];
            double greatest = rising[rising.length - 1];
            double sum = 0;
            for (double value : rising) {
                sum += value;
            }
            double result = switch (this) {
                case COUNT -> rising.length;
                case SUM -> sum;
                case MIN -> least;
                case MAX -> greatest;
                case AVERAGE -> MathFunction.clamp(sum / rising.length, least, greatest);
            };
            return Double.isFinite(result) ? result + 0.0 : 0;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Total with(Expression other) {
        return new Total(variable, kind, other, position);
    }

    @Override
    public String toString() {
        return variable + " : " + kind + "(" + (kind == Kind.COUNT ? "" : argument) + ")";
    }
}
