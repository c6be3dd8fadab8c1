package dev.landwright.rules;

import static java.util.stream.Collectors.joining;

import dev.landwright.expression.Expression;
import dev.landwright.problem.Position;
import java.util.List;
import java.util.stream.Stream;

/** One parsed rule. The first of its conditions is the pattern that it is about. */
public record Rule(String name, Position position, List<Condition> conditions, List<Action> actions) {

    /** A statement after {@code then}; {@code verb} is as written, such as {@code placement.allow}. */
    public record Action(String verb, List<Expression> arguments, Position position) {
        @Override
        public String toString() {
            return verb + arguments.stream().map(Expression::toString).collect(joining(", ", "(", ")"));
        }
    }

    /** For a checked rule. */
    public Phase phase() {
        return Verb.named(actions.get(0).verb()).orElseThrow().phase();
    }

    /** For a checked rule. */
    public Condition.Pattern subject() {
        return (Condition.Pattern) conditions.get(0);
    }

    /** At every depth, in the order written. */
    public List<Condition.Pattern> patterns() {
        return conditions.stream().flatMap(Condition::patterns).toList();
    }

    /** The ids that its actions with this verb name, such as the templates that it allows. */
    public List<String> idsConcluded(Verb verb) {
        return actions.stream()
                .filter(action -> action.verb().equals(verb.toString()))
                .flatMap(action -> action.arguments().stream())
                .filter(Expression.Text.class::isInstance)
                .map(id -> ((Expression.Text) id).value())
                .toList();
    }

    /** The ids that it compares a field with, as in {@code tags contains "Name"} or {@code id in ("L1", "L2")}. */
    public Stream<Expression.Text> idsComparedWith(String field) {
        return expressions()
                .map(Expression::parts)
                .filter(sides -> sides.stream()
                        .anyMatch(side -> side instanceof Expression.Name name
                                && name.name().equals(field)))
                .flatMap(List::stream)
                .filter(Expression.Text.class::isInstance)
                .map(Expression.Text.class::cast);
    }

    /** Every part of every constraint. */
    public Stream<Expression> expressions() {
        return patterns().stream()
                .flatMap(pattern -> pattern.constraints().stream())
                .flatMap(constraint -> constraint.flattened().stream());
    }

    @Override
    public String toString() {
        return "\"" + name + "\" (" + position + ")";
    }
}
