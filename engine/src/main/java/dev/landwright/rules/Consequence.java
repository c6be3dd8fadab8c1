package dev.landwright.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.landwright.expression.Expression;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One action of a rule, with all worked out beforehand that does not depend on the match. */
final class Consequence {
    /** The facts of one match, by the names that they have in the printed DRL. */
    interface Bindings {
        Object get(String variable);
    }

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
        boolean constant = arguments.stream()
                .allMatch(each -> each instanceof Expression.Text || each instanceof Expression.Decimal);
        constants = constant
                ? arguments.stream()
                        .map(each -> Values.of(each, unused -> unused))
                        .toList()
                : null;
    }

    /** Whether several matches of one subject could give the very same conclusion. */
    boolean canRepeat() {
        return constants != null && rule.conditions().size() > 1;
    }

    Conclusion of(Bindings match) {
        return new Conclusion(rule, verb, match.get(subject), constants != null ? constants : valuesIn(match));
    }

    private List<Object> valuesIn(Bindings match) {
        Function<Expression, Object> lookUp = part -> part instanceof Expression.Name name
                ? vocabulary.read(match.get(requireNonNull(variables.get(name.variable()))), name.name())
                : match.get(requireNonNull(variables.get(part.toString())));
        return List.copyOf(Lists.transform(arguments, argument -> Values.of(argument, lookUp)));
    }
}
