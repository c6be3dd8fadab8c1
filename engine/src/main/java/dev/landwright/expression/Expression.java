package dev.landwright.expression;

import static java.util.stream.Collectors.joining;

import dev.landwright.problem.Numbers;
import dev.landwright.problem.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A parsed expression. {@code toString} gives it back as an author would write it. */
public sealed interface Expression {
    /** Where it starts. */
    Position position();

    default List<Expression> parts() {
        return List.of();
    }

    /** This expression and everything inside it, outermost and leftmost first. */
    default List<Expression> flattened() {
        List<Expression> all = new ArrayList<>(List.of(this));
        for (Expression part : parts()) {
            all.addAll(part.flattened());
        }
        return all;
    }

    record Decimal(double value, Position position) implements Expression {
        @Override
        public String toString() {
            return Numbers.exact(value);
        }
    }

    record Text(String value, Position position) implements Expression {
        @Override
        public String toString() {
            return "\"" + value + "\"";
        }
    }

    record Truth(boolean value, Position position) implements Expression {
        @Override
        public String toString() {
            return Boolean.toString(value);
        }
    }

    /** A fact or field: of the thing in hand when {@code variable} is empty, else of that variable. */
    record Name(String variable, String name, Position position) implements Expression {
        @Override
        public String toString() {
            return variable.isEmpty() ? name : variable + "." + name;
        }
    }

    /** A whole matched fact, such as {@code $l}. */
    record Variable(String name, Position position) implements Expression {
        @Override
        public String toString() {
            return name;
        }
    }

    record Not(Expression operand, Position position) implements Expression {
        @Override
        public List<Expression> parts() {
            return List.of(operand);
        }

        @Override
        public String toString() {
            return "!" + bracketed(operand, Integer.MAX_VALUE);
        }
    }

    record Binary(Expression left, Operator operator, Expression right) implements Expression {
        @Override
        public Position position() {
            return left.position();
        }

        @Override
        public List<Expression> parts() {
            return List.of(left, right);
        }

        @Override
        public String toString() {
            int precedence = operator.precedence();
            return bracketed(left, precedence == Operator.COMPARISON ? precedence + 1 : precedence) + " "
                    + operator.symbol() + " " + bracketed(right, precedence + 1);
        }
    }

    /** {@code value in (a, b)}, or {@code value not in (a, b)}. */
    record Among(Expression value, List<Expression> choices, boolean negated) implements Expression {
        @Override
        public Position position() {
            return value.position();
        }

        @Override
        public List<Expression> parts() {
            return Stream.concat(Stream.of(value), choices.stream()).toList();
        }

        @Override
        public String toString() {
            return bracketed(value, Operator.COMPARISON + 1) + (negated ? " not in " : " in ") + listed(choices);
        }
    }

    record Call(String function, List<Expression> arguments, Position position) implements Expression {
        @Override
        public List<Expression> parts() {
            return arguments;
        }

        @Override
        public String toString() {
            return function + listed(arguments);
        }
    }

    /** {@code condition ? ifTrue : ifFalse}. */
    record Choice(Expression condition, Expression ifTrue, Expression ifFalse) implements Expression {
        @Override
        public Position position() {
            return condition.position();
        }

        @Override
        public List<Expression> parts() {
            return List.of(condition, ifTrue, ifFalse);
        }

        @Override
        public String toString() {
            return bracketed(condition, 1) + " ? " + ifTrue + " : " + ifFalse;
        }
    }

    private static String listed(List<Expression> items) {
        return items.stream().map(Expression::toString).collect(joining(", ", "(", ")"));
    }

    private static String bracketed(Expression part, int leastPrecedence) {
        boolean loose = part instanceof Choice
                || (part instanceof Among && Operator.COMPARISON < leastPrecedence)
                || (part instanceof Binary binary && binary.operator().precedence() < leastPrecedence);
        return loose ? "(" + part + ")" : part.toString();
    }
}
