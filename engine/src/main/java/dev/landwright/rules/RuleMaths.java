package dev.landwright.rules;

import dev.landwright.expression.MathFunction;
import dev.landwright.expression.Operator;
import java.util.List;

/**
 * The division and the functions that compiled rules call, which are those of formulas. Drools' own division changes its answers once a constraint
 * has been jitted. Public only because Drools must reach it.
 */
public final class RuleMaths {
    static final List<MathFunction> FUNCTIONS = List.of(MathFunction.values());

    private RuleMaths() {}

    public static double divide(double left, double right) {
        return Operator.DIVIDE.apply(left, right) + 0.0;
    }

    public static double remainder(double left, double right) {
        return Operator.REMAINDER.apply(left, right) + 0.0;
    }

    public static double call1(int function, double x) {
        return FUNCTIONS.get(function).apply(x) + 0.0;
    }

    public static double call2(int function, double x, double y) {
        return FUNCTIONS.get(function).apply(x, y) + 0.0;
    }

    public static double call3(int function, double x, double y, double z) {
        return FUNCTIONS.get(function).apply(x, y, z) + 0.0;
    }

    public static boolean same(boolean left, boolean right) {
        return left == right;
    }
}
