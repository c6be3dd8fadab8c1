package dev.landwright.check;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Visitor;
import java.util.List;
import java.util.stream.Stream;

/** A statement about one matched fact, with every negation moved in to the single tests. */
sealed interface Claim {
    Claim TRUE = new All(List.of());
    Claim FALSE = new Any(List.of());

    record All(List<Claim> parts) implements Claim {}

    record Any(List<Claim> parts) implements Claim {}

    /** That a test gives this answer. The operator is never {@code !=} or {@code not contains}; a literal is on the right. */
    record Answer(Expression left, Operator operator, Expression right, boolean holds) implements Claim {
        String test() {
            return left + " " + operator.symbol() + " " + right;
        }
    }

    static Claim all(Claim... parts) {
        return new All(List.of(parts));
    }

    static Claim of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    /** That all the constraints hold, or that not all do. */
    static Claim of(List<Expression> constraints, boolean hold) {
        return join(hold, constraints.stream().map(each -> of(each, hold)));
    }

    static Claim of(Expression test, boolean holds) {
        return test.accept(Visitor.ofTests(
                truth -> of(truth.value() == holds),
                name -> new Answer(name, Operator.EQUAL, new Expression.Truth(true, name.position()), holds),
                not -> of(not.operand(), !holds),
                binary -> binary(binary, holds),
                among -> of(among.spelledOut(), holds)));
    }

    private static Claim binary(Expression.Binary test, boolean holds) {
        if (!test.operator().isLogical() && test.right() instanceof Expression.Truth truth) {
            return of(test.left(), (truth.value() == holds) == (test.operator() == Operator.EQUAL));
        }
        return switch (test.operator()) {
            case AND -> of(test.split(Operator.AND), holds);
            case OR -> join(!holds, test.split(Operator.OR).stream().map(each -> of(each, holds)));
            case NOT_EQUAL -> answer(test.left(), Operator.EQUAL, test.right(), !holds);
            case LACKS -> answer(test.left(), Operator.CONTAINS, test.right(), !holds);
            case EQUAL, LESS, AT_MOST, GREATER, AT_LEAST, CONTAINS ->
                answer(test.left(), test.operator(), test.right(), holds);
            case PLUS, MINUS, TIMES, DIVIDE, REMAINDER -> Visitor.refuse(test);
        };
    }

    private static Claim answer(Expression left, Operator operator, Expression right, boolean holds) {
        return left instanceof Expression.Text || left instanceof Expression.Decimal
                ? new Answer(right, mirrored(operator), left, holds)
                : new Answer(left, operator, right, holds);
    }

    /** The operator that says the same once the two sides are swapped. */
    static Operator mirrored(Operator operator) {
        return switch (operator) {
            case LESS -> Operator.GREATER;
            case AT_MOST -> Operator.AT_LEAST;
            case GREATER -> Operator.LESS;
            case AT_LEAST -> Operator.AT_MOST;
            default -> operator;
        };
    }

    private static Claim join(boolean all, Stream<Claim> parts) {
        return all ? new All(parts.toList()) : new Any(parts.toList());
    }
}
