package dev.landwright.rules;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.landwright.expression.Expression;
import dev.landwright.source.Position;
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

    /** Conclusions are kept in sets, and the whole tree is too much to hash for each. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** For a checked rule. */
    public Phase phase() {
        return Verb.named(actions.get(0).verb()).orElseThrow().phase();
    }

    /** For a checked rule. */
    public Condition.Pattern subject() {
        return conditions.get(0).patterns().findFirst().orElseThrow();
    }

    /** For a checked rule. */
    public FactType typeOf(Condition.Pattern pattern) {
        return phase().type(pattern.type()).orElseThrow();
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
                .flatMap(argument -> argument.all(Expression.Text.class))
                .map(Expression.Text::value)
                .toList();
    }

    /** Some rules, under each id that they conclude with this verb. */
    public static ListMultimap<String, Rule> byIdConcluded(List<Rule> rules, Verb verb) {
        ListMultimap<String, Rule> byId = ArrayListMultimap.create();
        rules.forEach(rule -> rule.idsConcluded(verb).forEach(id -> byId.put(id, rule)));
        return byId;
    }

    /** The ids that it compares a field with, as in {@code tags contains "Name"} or {@code id in ("L1", "L2")}. */
    public Stream<Expression.Text> idsComparedWith(String field) {
        return all(Expression.class)
                .filter(test -> test.parts().stream()
                        .anyMatch(side -> side instanceof Expression.Name name
                                && name.name().equals(field)))
                .flatMap(test -> test.all(Expression.Text.class));
    }

    /** The factors of its conclusions that depend on the match. */
    public Stream<Expression> computedFactors() {
        return actions.stream()
                .filter(action -> Verb.named(action.verb()).orElseThrow().takesAFactor())
                .map(action -> action.arguments().get(1))
                .filter(factor -> factor.variables().findAny().isPresent());
    }

    /** Every node of its conditions, and of the values in its conclusions. */
    public Stream<Expression> terms() {
        return Stream.concat(
                all(Expression.class),
                actions.stream()
                        .flatMap(action -> action.arguments().stream().skip(1))
                        .filter(argument -> !(argument instanceof Expression.Text))
                        .flatMap(argument -> argument.all(Expression.class)));
    }

    /** The nodes of one kind in its conditions. */
    public <T extends Expression> Stream<T> all(Class<T> kind) {
        return conditions.stream().flatMap(Condition::tests).flatMap(test -> test.all(kind));
    }

    @Override
    public String toString() {
        return "\"" + name + "\" (" + position + ")";
    }
}
