package dev.landwright.expression;

import static java.util.stream.Collectors.joining;

import dev.landwright.source.Position;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A parsed expression. {@code toString} gives it back as an author would write it. Code that treats each kind of node in
 * its own way goes through a {@link Visitor}; all other code uses the traversals here.
 */
public sealed interface Expression {
    <R> R accept(Visitor<R> visitor);

    /** Where it starts. */
    default Position position() {
        return parts().get(0).position();
    }

    /** The expressions directly inside it, from the left. */
    default List<Expression> parts() {
        return accept(Visitor.PARTS);
    }

    /** The same node around other parts. */
    default Expression withParts(List<Expression> parts) {
        return accept(new Visitor<>(
                decimal -> decimal,
                text -> text,
                truth -> truth,
                name -> name,
                not -> new Not(parts.get(0), not.position()),
                binary -> new Binary(parts.get(0), binary.operator(), parts.get(1)),
                among -> new Among(parts.get(0), parts.subList(1, parts.size()), among.negated()),
                call -> new Call(call.function(), parts, call.position()),
                choice -> new Choice(parts.get(0), parts.get(1), parts.get(2))));
    }

    /** Works upwards: each node is given with the results for its parts. */
    default <R> R fold(BiFunction<Expression, List<R>, R> step) {
        List<R> results = new ArrayList<>();
        for (Expression part : parts()) {
            results.add(part.fold(step));
        }
        return step.apply(this, Collections.unmodifiableList(results));
    }

    /** Works upwards: each node is given once its parts have been rewritten. */
    default Expression rewritten(UnaryOperator<Expression> change) {
        return fold((node, parts) -> change.apply(node.withParts(parts)));
    }

    /** Its nodes of one kind at every depth, itself included: outermost and leftmost first. */
    default <T extends Expression> Stream<T> all(Class<T> kind) {
        List<T> found = new ArrayList<>();
        gather(kind, found);
        return found.stream();
    }

    private <T extends Expression> void gather(Class<T> kind, List<T> found) {
        if (kind.isInstance(this)) {
            found.add(kind.cast(this));
        }
        for (Expression part : parts()) {
            part.gather(kind, found);
        }
    }

    /** The variable of each use, as a whole fact or before a dot. */
    default Stream<String> variables() {
        return all(Name.class).map(Name::variable).filter(variable -> !variable.isEmpty());
    }

    /** With each field that it reads of one variable read of another. Empty stands for the fact in hand. */
    default Expression withOwner(String from, String to) {
        return rewritten(node -> node instanceof Name name
                        && name.variable().equals(from)
                        && !name.name().isEmpty()
                ? new Name(to, name.name(), name.position())
                : node);
    }

    default boolean isJoinedBy(Operator operator) {
        return this instanceof Binary binary && binary.operator() == operator;
    }

    /** The links of a chain such as {@code a + b + c}; for any other expression, just itself. */
    default List<Expression> split(Operator operator) {
        return isJoinedBy(operator)
                ? parts().stream()
                        .flatMap(part -> part.split(operator).stream())
                        .toList()
                : List.of(this);
    }

    record Decimal(double value, Position position) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.decimal().apply(this);
        }

        @Override
        public String toString() {
            return Numbers.exact(value);
        }
    }

    record Text(String value, Position position) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.text().apply(this);
        }

        @Override
        public String toString() {
            return "\"" + value + "\"";
        }
    }

    record Truth(boolean value, Position position) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.truth().apply(this);
        }

        @Override
        public String toString() {
            return Boolean.toString(value);
        }
    }

    /** As {@code $l.fertility}. With no variable it is a field of the fact in hand, and with no name a whole fact or a total. */
    record Name(String variable, String name, Position position) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.name().apply(this);
        }

        @Override
        public String toString() {
            return variable.isEmpty() || name.isEmpty() ? variable + name : variable + "." + name;
        }
    }

    record Not(Expression operand, Position position) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.not().apply(this);
        }

        @Override
        public String toString() {
            return "!" + bracketed(operand, Integer.MAX_VALUE);
        }
    }

    record Binary(Expression left, Operator operator, Expression right) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.binary().apply(this);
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
        /** The same test in plain comparisons. */
        public Expression spelledOut() {
            return choices.stream()
                    .<Expression>map(choice -> new Binary(value, negated ? Operator.NOT_EQUAL : Operator.EQUAL, choice))
                    .reduce((left, right) -> new Binary(left, negated ? Operator.AND : Operator.OR, right))
                    .orElseThrow();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.among().apply(this);
        }

        @Override
        public String toString() {
            return bracketed(value, Operator.COMPARISON + 1) + (negated ? " not in " : " in ") + listed(choices);
        }
    }

    record Call(String function, List<Expression> arguments, Position position) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.call().apply(this);
        }

        @Override
        public String toString() {
            return function.equals(Formula.LAND) && arguments.isEmpty()
                    ? function
                    : Reach.operands(this).stream()
                            .map(Expression::toString)
                            .collect(joining(", ", function + "(", Reach.written(this) + ")"));
        }
    }

    /** {@code condition ? ifTrue : ifFalse}. */
    record Choice(Expression condition, Expression ifTrue, Expression ifFalse) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.choice().apply(this);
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
