package dev.landwright.rules;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.problem.Position;
import dev.landwright.yaml.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Rewrites a base pack's rule for a mod that removed ids which it names. Nothing is a removed template or has a removed
 * tag, so those tests have known answers; a rule that then cannot match, or has nothing left to conclude, is dropped.
 */
record RulePruning(Ids ids) {
    /** For a rule that is sound under the base pack. */
    Optional<Rule> of(Rule rule) {
        List<Rule.Action> actions =
                rule.actions().stream().filter(this::survives).toList();
        return all(rule.conditions(), rule)
                .filter(conditions -> !actions.isEmpty())
                .map(conditions -> new Rule(rule.name(), rule.position(), conditions, actions));
    }

    private boolean survives(Rule.Action action) {
        List<Expression> given =
                action.arguments().subList(1, action.arguments().size());
        return Verb.named(action.verb()).orElseThrow().signatures().stream()
                .filter(signature -> signature.size() == given.size())
                .noneMatch(signature -> IntStream.range(0, given.size())
                        .anyMatch(i -> isRemoved(signature.get(i).ids(), given.get(i))));
    }

    /** Empty if they cannot all hold; those that now always hold are left out. */
    private Optional<List<Condition>> all(List<Condition> conditions, Rule rule) {
        List<Condition> kept = new ArrayList<>();
        for (Condition condition : conditions) {
            Optional<List<Condition>> rest = one(condition, rule);
            if (rest.isEmpty()) {
                return Optional.empty();
            }
            kept.addAll(rest.get());
        }
        return Optional.of(List.copyOf(kept));
    }

    private Optional<List<Condition>> one(Condition condition, Rule rule) {
        Position at = condition.position();
        if (condition instanceof Condition.Pattern pattern) {
            List<Expression> tests = pattern.constraints().stream()
                    .map(test -> test(test, rule))
                    .filter(test -> !is(true, test))
                    .toList();
            return tests.stream().anyMatch(test -> is(false, test))
                    ? Optional.empty()
                    : Optional.of(List.of(new Condition.Pattern(pattern.variable(), pattern.type(), tests, at)));
        }
        if (condition instanceof Condition.Quantified quantified) {
            Optional<List<Condition>> inner = one(quantified.inner(), rule);
            if (inner.isEmpty() || inner.get().isEmpty()) {
                return inner.isPresent() == quantified.exists() ? Optional.of(List.of()) : Optional.empty();
            }
            return Optional.of(List.of(
                    new Condition.Quantified(quantified.exists(), inner.get().get(0), at)));
        }
        Condition.Group group = (Condition.Group) condition;
        if (!group.any()) {
            return all(group.members(), rule).map(members -> grouped(false, members, at));
        }
        List<List<Condition>> ways = group.members().stream()
                .flatMap(member -> one(member, rule).stream())
                .toList();
        if (ways.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                ways.contains(List.of())
                        ? List.of()
                        : grouped(true, ways.stream().flatMap(List::stream).toList(), at));
    }

    private static List<Condition> grouped(boolean any, List<Condition> members, Position at) {
        return members.size() <= 1 ? members : List.of(new Condition.Group(any, members, at));
    }

    private Expression test(Expression test, Rule rule) {
        Position at = test.position();
        if (test instanceof Expression.Not not) {
            Expression inner = test(not.operand(), rule);
            return inner instanceof Expression.Truth truth
                    ? new Expression.Truth(!truth.value(), at)
                    : new Expression.Not(inner, at);
        }
        if (test instanceof Expression.Among among) {
            List<Expression> left = among.choices().stream()
                    .filter(choice -> !namesRemoved(among.value(), choice, rule))
                    .toList();
            return left.isEmpty()
                    ? new Expression.Truth(among.negated(), at)
                    : new Expression.Among(among.value(), left, among.negated());
        }
        if (!(test instanceof Expression.Binary binary)) {
            return test;
        }
        Operator operator = binary.operator();
        if (operator.isLogical()) {
            boolean decisive = operator == Operator.OR;
            Expression left = test(binary.left(), rule);
            Expression right = test(binary.right(), rule);
            if (is(decisive, left) || is(!decisive, right)) {
                return left;
            }
            return right instanceof Expression.Truth || left instanceof Expression.Truth
                    ? right
                    : new Expression.Binary(left, operator, right);
        }
        return namesRemoved(binary.left(), binary.right(), rule) || namesRemoved(binary.right(), binary.left(), rule)
                ? new Expression.Truth(operator == Operator.NOT_EQUAL || operator == Operator.LACKS, at)
                : test;
    }

    private boolean namesRemoved(Expression field, Expression value, Rule rule) {
        return field instanceof Expression.Name name
                && rule.phase().types().stream()
                        .anyMatch(type ->
                                isRemoved(Vocabulary.typeOf(type, name.name()).ids(), value));
    }

    private boolean isRemoved(String section, Expression value) {
        return value instanceof Expression.Text id && ids.isRemoved(section, id.value());
    }

    private static boolean is(boolean answer, Expression test) {
        return test instanceof Expression.Truth truth && truth.value() == answer;
    }
}
