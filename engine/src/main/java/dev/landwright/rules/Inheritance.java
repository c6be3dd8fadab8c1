package dev.landwright.rules;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Token;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Suggestions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Makes written rules whole: each has its ancestors' conditions before its own.
 *
 * @param byName all that can be extended, which includes those that are disabled or removed
 */
record Inheritance(Map<String, WrittenRule> byName, BooleanSupplier spareHints) {
    private static final int MOST_ANCESTORS = 8;

    /** Throws a {@link ProblemException} if its variables are at fault. */
    static Rule whole(List<WrittenRule> line) {
        List<Condition> conditions = new ArrayList<>();
        for (WrittenRule each : Lists.reverse(line)) {
            each.own().conditions().forEach(condition -> add(condition, conditions));
        }
        Rule own = line.get(0).own();
        return Bindings.writtenOut(new Rule(own.name(), own.position(), conditions, own.actions()));
    }

    /** The rule itself, then its parent, and so on. Throws a {@link ProblemException} if the line is broken. */
    List<WrittenRule> lineOf(WrittenRule written) {
        List<WrittenRule> line = new ArrayList<>(List.of(written));
        List<String> names = new ArrayList<>(List.of(written.own().name()));
        for (Token name = written.parent();
                name != null;
                name = line.get(line.size() - 1).parent()) {
            WrittenRule parent = byName.get(name.text());
            if (parent == null) {
                throw new ProblemException(name.position()
                        .problem("There is no rule \"" + name.text() + "\" to extend."
                                + Suggestions.nearest(
                                                name.text(), spareHints.getAsBoolean() ? List.of() : byName.keySet())
                                        .map(meant -> " Did you mean \"" + meant + "\"?")
                                        .orElse("")));
            }
            int start = names.indexOf(name.text());
            if (start >= 0) {
                throw circle(line.subList(start, line.size()));
            }
            if (line.size() > MOST_ANCESTORS) {
                throw new ProblemException(
                        name.position().problem("Rules may extend one another at most " + MOST_ANCESTORS + " deep."));
            }
            names.add(name.text());
            line.add(parent);
        }
        return line;
    }

    /** In the same words and place, whichever rule it was reached from. */
    private static ProblemException circle(List<WrittenRule> members) {
        List<Rule> rules = members.stream()
                .map(WrittenRule::own)
                .sorted(Comparator.comparing(Rule::name))
                .toList();
        return new ProblemException(rules.get(0)
                .position()
                .problem("\"extends\" goes round in a circle through "
                        + rules.stream().map(rule -> "\"" + rule.name() + "\"").collect(joining(", ")) + "."));
    }

    /** {@code Location(this == $l, ...)} asks more of the subject, so it becomes a part of the first pattern. */
    private static void add(Condition condition, List<Condition> conditions) {
        if (!conditions.isEmpty()
                && conditions.get(0) instanceof Condition.Pattern subject
                && condition instanceof Condition.Pattern again
                && again.askedOf(subject).isPresent()) {
            List<Expression> asked = again.askedOf(subject).orElseThrow();
            refuseLaterVariables(
                    Joins.plus(asked, Lists.transform(again.bindings(), Condition.Binding::value)), subject, again);
            conditions.set(0, subject.and(asked, again.bindings()));
        } else {
            conditions.add(condition);
        }
    }

    private static void refuseLaterVariables(
            List<Expression> parts, Condition.Pattern subject, Condition.Pattern again) {
        List<String> own = Joins.plus(
                List.of("", subject.variable()),
                Lists.transform(Joins.plus(subject.bindings(), again.bindings()), Condition.Binding::variable));
        Optional<Expression.Name> other = parts.stream()
                .flatMap(part -> part.all(Expression.Name.class))
                .filter(name -> !own.contains(name.variable()))
                .findFirst();
        if (other.isPresent()) {
            throw new ProblemException(other.get()
                    .position()
                    .problem("This pattern can read only " + subject.variable()
                            + " itself. Move the test to where " + other.get().variable() + " is bound, and put "
                            + subject.variable()
                            + ". before each fact."));
        }
    }
}
