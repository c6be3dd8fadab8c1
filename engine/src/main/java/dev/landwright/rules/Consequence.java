package dev.landwright.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.landwright.expression.Evaluator;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Visitor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One action of a rule, with all worked out beforehand that does not depend on the match. */
final class Consequence {
    private final Rule rule;
    private final Verb verb;
    private final String subject;
    private final List<Expression> arguments;
    private final @Nullable List<Object> constants;
    private final DrlPrinter.Printed printed;
    private final Vocabulary vocabulary;

    Consequence(Rule rule, Rule.Action action, DrlPrinter.Printed printed, Vocabulary vocabulary) {
        this.rule = rule;
        this.printed = printed;
        this.vocabulary = vocabulary;
        verb = Verb.named(action.verb()).orElseThrow();
        subject = requireNonNull(printed.variables().get(rule.subject().variable()));
        arguments = action.arguments().subList(1, action.arguments().size());
        constants =
                arguments.stream().flatMap(Expression::variables).findAny().isEmpty() ? values(Visitor::refuse) : null;
    }

    /** Whether several matches of one subject could give the very same conclusion. */
    boolean canRepeat() {
        return constants != null && rule.conditions().size() > 1;
    }

    /** {@code match} gives the facts by the names that they have in the printed DRL. */
    Conclusion of(Function<String, Object> match) {
        if (constants != null) {
            return new Conclusion(rule, verb, match.apply(subject), constants, null);
        }
        Function<Expression.Name, Object> lookUp = name -> valueOf(name, match);
        return new Conclusion(
                rule, verb, match.apply(subject), values(lookUp), verb.takesAFactor() ? working(lookUp) : null);
    }

    private Conclusion.Working working(Function<Expression.Name, Object> lookUp) {
        Map<String, Object> read = new LinkedHashMap<>();
        arguments.get(0).all(Expression.Name.class).forEach(name -> read.put(name.toString(), lookUp.apply(name)));
        return new Conclusion.Working(arguments.get(0), read);
    }

    private Object valueOf(Expression.Name name, Function<String, Object> match) {
        Object bound = match.apply(requireNonNull(printed.variables().get(name.variable())));
        Total.Kind total = printed.totals().get(name.variable());
        return total == null
                ? vocabulary.read(bound, name.name())
                : (Object) ((Tally) bound).total(Tally.KINDS.indexOf(total));
    }

    private List<Object> values(Function<Expression.Name, Object> lookUp) {
        return List.copyOf(Lists.transform(arguments, argument -> Evaluator.valueOf(argument, lookUp)));
    }
}
