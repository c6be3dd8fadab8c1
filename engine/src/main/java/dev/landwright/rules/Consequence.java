package dev.landwright.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.landwright.expression.Evaluator;
import dev.landwright.expression.Expression;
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
    private final Map<String, String> variables;
    private final Vocabulary vocabulary;

    Consequence(Rule rule, Rule.Action action, Map<String, String> variables, Vocabulary vocabulary) {
        this.rule = rule;
        this.variables = variables;
        this.vocabulary = vocabulary;
        verb = Verb.named(action.verb()).orElseThrow();
        subject = requireNonNull(variables.get(rule.subject().variable()));
        arguments = action.arguments().subList(1, action.arguments().size());
        constants =
                arguments.stream().flatMap(Expression::variables).findAny().isEmpty() ? valuesIn(name -> name) : null;
    }

    /** Whether several matches of one subject could give the very same conclusion. */
    boolean canRepeat() {
        return constants != null && rule.conditions().size() > 1;
    }

    /** {@code match} gives the facts by the names that they have in the printed DRL. */
    Conclusion of(Function<String, Object> match) {
        return new Conclusion(rule, verb, match.apply(subject), constants != null ? constants : valuesIn(match));
    }

    private List<Object> valuesIn(Function<String, Object> match) {
        Function<Expression.Name, Object> lookUp =
                name -> vocabulary.read(match.apply(requireNonNull(variables.get(name.variable()))), name.name());
        return List.copyOf(Lists.transform(arguments, argument -> Evaluator.valueOf(argument, lookUp)));
    }
}
