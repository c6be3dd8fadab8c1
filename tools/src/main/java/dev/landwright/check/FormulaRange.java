package dev.landwright.check;

import com.google.common.collect.Lists;
import dev.landwright.expression.Expression;
import dev.landwright.expression.MathFunction;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Visitor;
import java.util.function.Function;

/** Bounds on what a checked formula of play can give, from those of the names that it reads. They may be too wide, never too narrow. */
record FormulaRange(Function<String, Interval> ofName) {
    Interval of(Expression term) {
        return term.accept(new Visitor<>(
                decimal -> Interval.of(decimal.value()),
                Visitor::refuse,
                truth -> truth(truth.value(), !truth.value()),
                name -> ofName.apply(name.name()),
                not -> of(of(not.operand()), Operator.EQUAL, Interval.of(0)),
                binary -> of(of(binary.left()), binary.operator(), of(binary.right())),
                Visitor::refuse,
                call -> Interval.of(MathFunction.named(call.function()), Lists.transform(call.arguments(), this::of)),
                choice -> choice.parts().stream()
                        .skip(1)
                        .map(this::of)
                        .reduce((one, other) ->
                                new Interval(Math.min(one.low(), other.low()), Math.max(one.high(), other.high())))
                        .orElseThrow()));
    }

    private static Interval of(Interval left, Operator operator, Interval right) {
        boolean overlap = !left.and(right).isEmpty();
        boolean differ = left.low() < right.high() || right.low() < left.high();
        return switch (operator) {
            case AND -> truth(canHold(left) && canHold(right), canFail(left) || canFail(right));
            case OR -> truth(canHold(left) || canHold(right), canFail(left) && canFail(right));
            case EQUAL -> truth(overlap, differ);
            case NOT_EQUAL -> truth(differ, overlap);
            case LESS -> truth(left.low() < right.high(), left.high() >= right.low());
            case AT_MOST -> truth(left.low() <= right.high(), left.high() > right.low());
            case GREATER, AT_LEAST -> of(right, Claim.mirrored(operator), left);
            case PLUS, MINUS, TIMES, DIVIDE, REMAINDER, CONTAINS, LACKS -> left.apply(operator, right);
        };
    }

    private static boolean canHold(Interval value) {
        return value.low() != 0 || value.high() != 0;
    }

    private static boolean canFail(Interval value) {
        return value.low() <= 0 && value.high() >= 0;
    }

    private static Interval truth(boolean canHold, boolean canFail) {
        return new Interval(canFail ? 0 : 1, canHold ? 1 : 0);
    }
}
