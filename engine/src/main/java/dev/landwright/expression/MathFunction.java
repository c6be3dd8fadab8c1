package dev.landwright.expression;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The pure functions that formulas and rules may call. Each gives the same bits on every platform. */
public enum MathFunction {
    MIN("min(a, b, ...), with 2 to 16 values", 2, 16),
    MAX("max(a, b, ...), with 2 to 16 values", 2, 16),
    ABS("abs(x)", 1, 1),
    /** The nearest whole number; a half goes up. */
    ROUND("round(x)", 1, 1),
    SQRT("sqrt(x)", 1, 1),
    POW("pow(x, power)", 2, 2),
    CLAMP("clamp(x, low, high)", 3, 3),
    /** 0 at {@code from}, 1 at {@code to}, straight between and flat beyond. Either may be the greater. */
    RAMP("ramp(x, from, to)", 3, 3),
    /** 1 at {@code best}, falling straight to 0 at {@code width} either side. */
    PEAK("peak(x, best, width)", 3, 3);

    private static final Map<String, MathFunction> BY_NAME =
            Maps.uniqueIndex(List.of(values()), function -> function.name().toLowerCase(Locale.ROOT));

    private final String usage;
    private final int fewestArguments;
    private final int mostArguments;

    MathFunction(String usage, int fewestArguments, int mostArguments) {
        this.usage = usage;
        this.fewestArguments = fewestArguments;
        this.mostArguments = mostArguments;
    }

    public static Set<String> names() {
        return BY_NAME.keySet();
    }

    public static MathFunction named(String name) {
        return requireNonNull(BY_NAME.get(name), name);
    }

    /** Reports an unknown function or a wrong number of arguments; {@code others} are further names to suggest. */
    public static void check(Expression.Call call, Collection<String> others, Problems problems) {
        MathFunction function = BY_NAME.get(call.function());
        int count = call.arguments().size();
        if (function == null) {
            List<String> known =
                    Stream.concat(names().stream(), others.stream()).toList();
            problems.add(call.position(), Suggestions.noSuch("function", call.function(), known));
        } else if (count < function.fewestArguments || count > function.mostArguments) {
            problems.add(
                    call.position(),
                    "This call has " + Numbers.count(count, "argument") + ". Write " + function.usage + ".");
        }
    }

    /** Gives 0 where the result would not be a finite number. */
    public double apply(double... x) {
        double result = switch (this) {
            case MIN -> Doubles.min(x);
            case MAX -> Doubles.max(x);
            case ABS -> Math.abs(x[0]);
            case ROUND -> Math.floor(x[0] + 0.5);
            case SQRT -> Math.sqrt(x[0]);
            case POW -> StrictMath.pow(x[0], x[1]);
            case CLAMP -> clamp(x[0], x[1], x[2]);
            case RAMP -> clamp((x[0] - x[1]) / (x[2] - x[1]), 0, 1);
            case PEAK -> clamp(1 - Math.abs(x[0] - x[1]) / x[2], 0, 1);
        };
        return Double.isFinite(result) ? result : 0;
    }

    public static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }
}
