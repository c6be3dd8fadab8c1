package dev.landwright.check;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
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
        if (test instanceof Expression.Truth truth) {
            return of(truth.value() == holds);
        }
        if (test instanceof Expression.Not not) {
            return of(not.operand(), !holds);
        }
        if (test instanceof Expression.Among among) {
            boolean found = holds != among.negated();
            return join(
                    !found, among.choices().stream().map(each -> answer(among.value(), Operator.EQUAL, each, found)));
        }
        if (!(test instanceof Expression.Binary binary)) {
            return new Answer(test, Operator.EQUAL, new Expression.Truth(true, test.position()), holds);
        }
        return switch (binary.operator()) {
            case AND -> of(binary.parts(), holds);
            case OR -> join(!holds, binary.parts().stream().map(each -> of(each, holds)));
            case NOT_EQUAL -> answer(binary.left(), Operator.EQUAL, binary.right(), !holds);
            case LACKS -> answer(binary.left(), Operator.CONTAINS, binary.right(), !holds);
            default -> answer(binary.left(), binary.operator(), binary.right(), holds);
        };
    }

    private static Claim answer(Expression left, Operator operator, Expression right, boolean holds) {
        if (right instanceof Expression.Truth truth) {
            return of(left, truth.value() == holds);
        }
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
