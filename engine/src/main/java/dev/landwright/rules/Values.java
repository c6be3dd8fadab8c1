package dev.landwright.rules;

import dev.landwright.expression.Expression;
import dev.landwright.expression.MathFunction;
import dev.landwright.expression.Operator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Works out a checked expression outside Drools: the arguments of a conclusion, and values to show beside a condition. */
public final class Values {
    private Values() {}

    /** {@code lookUp} gives the value of each name and variable. The result is of a kind that a field can have. */
    public static Object of(Expression part, Function<Expression, Object> lookUp) {
        if (part instanceof Expression.Decimal number) {
            return number.value();
        }
        if (part instanceof Expression.Text text) {
            return text.value();
        }
        if (part instanceof Expression.Truth truth) {
            return truth.value();
        }
        if (part instanceof Expression.Name || part instanceof Expression.Variable) {
            return lookUp.apply(part);
        }
        List<Object> operands =
                part.parts().stream().map(each -> of(each, lookUp)).toList();
        Object first = operands.get(0);
        if (part instanceof Expression.Call call) {
            return MathFunction.named(call.function())
                    .apply(operands.stream().mapToDouble(Double.class::cast).toArray());
        }
        if (part instanceof Expression.Among among) {
            return operands.stream().skip(1).anyMatch(choice -> compare(first, Operator.EQUAL, choice))
                    != among.negated();
        }
        if (!(part instanceof Expression.Binary binary)) {
            return first.equals(false);
        }
        Operator operator = binary.operator();
        return operator.isArithmetic()
                ? (Object) operator.apply((Double) first, (Double) operands.get(1))
                : (Object) compare(first, operator, operands.get(1));
    }

    private static boolean compare(Object left, Operator operator, Object right) {
        if (left instanceof List<?> list) {
            return list.contains(right) == (operator == Operator.CONTAINS);
        }
        if (Stream.of(left, right)
                .anyMatch(side -> side instanceof Double || side instanceof Boolean || side instanceof Enum)) {
            return operator.apply(rank(left, right), rank(right, left)) != 0;
        }
        return left.equals(right) == (operator == Operator.EQUAL);
    }

    private static double rank(Object value, Object other) {
        if (value instanceof Double number) {
            return number;
        }
        if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        Enum<?> choice = (Enum<?>) (value instanceof Enum ? value : other);
        return ValueType.of(choice.getDeclaringClass(), "").choices().indexOf(value.toString());
    }
}
