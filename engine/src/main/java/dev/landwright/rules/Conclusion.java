package dev.landwright.rules;

import dev.landwright.expression.Expression;
import dev.landwright.expression.MathFunction;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One action of one rule that matched.
 *
 * @param subject the fact object of the rule's first pattern
 * @param arguments those after the subject: a String for an id, a Double, or a fact object
 * @param working only for a factor that is computed
 */
public record Conclusion(
        Rule rule,
        Verb verb,
        Object subject,
        List<Object> arguments,
        @Nullable Working working) {
    /** A computed factor, and the value of each name in it, in the order written. */
    public record Working(Expression factor, Map<String, Object> read) {}

    public static final double GREATEST_FACTOR = 10;

    /** What a computed value counts as. */
    public static double asFactor(double value) {
        return Double.isNaN(value) ? 0 : MathFunction.clamp(value, 0, GREATEST_FACTOR);
    }

    /** The first argument, for a verb that takes an id. */
    public String id() {
        return (String) arguments.get(0);
    }

    /** The first argument, for a verb that takes a factor. */
    public double factor() {
        return asFactor((Double) arguments.get(0));
    }
}
