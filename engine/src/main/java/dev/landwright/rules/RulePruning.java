package dev.landwright.rules;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Visitor;
import dev.landwright.yaml.Ids;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Rewrites a rule for the other packs of its stack that removed ids which it names. Nothing is a removed template or has a removed
 * tag, so those tests have known answers; a rule that then cannot match, or has nothing left to conclude, is dropped.
 * What a pack itself removed is left for the checks, which have not yet seen the rule.
 */
record RulePruning(Ids ids) {
    Optional<Rule> of(Rule rule) {
        if (!ids.hasRemovals() || !namesAnyRemoved(rule)) {
            return Optional.of(rule);
        }
        List<Rule.Action> actions =
                rule.actions().stream().filter(this::survives).toList();
        List<Condition> conditions = rule.conditions().stream()
                .map(this::pruned)
                .filter(each -> !is(true, each))
                .toList();
        return actions.isEmpty() != rule.actions().isEmpty()
                        || conditions.stream().anyMatch(each -> is(false, each))
                ? Optional.empty()
                : Optional.of(new Rule(rule.name(), rule.position(), conditions, actions));
    }

    private boolean namesAnyRemoved(Rule rule) {
        return !rule.actions().stream().allMatch(this::survives)
                || rule.all(Expression.class)
                        .anyMatch(test -> test.parts().stream()
                                .anyMatch(
                                        field -> test.parts().stream().anyMatch(value -> namesRemoved(field, value))));
    }

    private boolean survives(Rule.Action action) {
        if (action.arguments().isEmpty()) {
            return true;
        }
        List<Expression> given =
                action.arguments().subList(1, action.arguments().size());
        return Verb.named(action.verb()).stream()
                .flatMap(verb -> verb.signatures().stream())
                .filter(signature -> signature.size() == given.size())
                .noneMatch(signature -> IntStream.range(0, given.size())
                        .anyMatch(i -> isRemoved(signature.get(i).ids(), given.get(i))));
    }

    private Condition pruned(Condition condition) {
        return condition.visit(
                pattern -> holding(settled(pattern.constraints()), pattern, pattern::with),
                quantified -> {
                    Condition inner = pruned(quantified.inner());
                    return is(true, inner) || is(false, inner)
                            ? known(is(quantified.exists(), inner), quantified)
                            : new Condition.Quantified(quantified.exists(), inner, quantified.position());
                },
                group -> {
                    List<Condition> rest = group.members().stream()
                            .map(this::pruned)
                            .filter(member -> !is(!group.any(), member))
                            .toList();
                    return rest.stream().anyMatch(member -> is(group.any(), member))
                            ? known(group.any(), group)
                            : group.with(rest);
                },
                this::forall,
                // Totals of nothing are still totals, which later parts may read.
                accumulate -> holding(
                        settled(accumulate.demands()),
                        accumulate,
                        demands -> new Condition.Accumulate(
                                accumulate
                                        .source()
                                        .with(settled(accumulate.source().constraints())),
                                accumulate.totals(),
                                demands,
                                accumulate.position())));
    }

    private Condition forall(Condition.Forall forall) {
        Condition.Pattern range = forall.range().with(settled(forall.range().constraints()));
        List<Expression> demands = settled(forall.demands());
        if (demands.isEmpty() || anyFails(range.constraints())) {
            return known(true, forall);
        }
        return anyFails(demands)
                ? new Condition.Quantified(false, range, forall.position())
                : new Condition.Forall(range, demands, forall.position());
    }

    private static Condition holding(
            List<Expression> tests, Condition whole, Function<List<Expression>, Condition> with) {
        return anyFails(tests) ? known(false, whole) : with.apply(tests);
    }

    private static boolean anyFails(List<Expression> tests) {
        return tests.stream().anyMatch(test -> is(false, test));
    }

    private List<Expression> settled(List<Expression> tests) {
        return tests.stream()
                .map(test -> test.rewritten(this::settled))
                .filter(test -> !is(true, test))
                .toList();
    }

    /** All of nothing always holds, and any of nothing never does. */
    private static Condition known(boolean answer, Condition replaced) {
        return new Condition.Group(!answer, List.of(), replaced.position());
    }

    private static boolean is(boolean answer, Condition condition) {
        return condition.equals(known(answer, condition));
    }

    /** One node, whose parts are settled already. */
    private Expression settled(Expression node) {
        return node.accept(new Visitor<>(
                decimal -> decimal,
                text -> text,
                truth -> truth,
                name -> name,
                not -> not.operand() instanceof Expression.Truth truth
                        ? new Expression.Truth(!truth.value(), not.position())
                        : not,
                binary -> binary(binary),
                among -> among(among),
                call -> call,
                choice -> choice));
    }

    private Expression among(Expression.Among among) {
        List<Expression> left = among.parts().stream()
                .filter(part -> !namesRemoved(among.value(), part))
                .toList();
        return left.size() == 1 ? new Expression.Truth(among.negated(), among.position()) : among.withParts(left);
    }

    private Expression binary(Expression.Binary test) {
        Expression left = test.left();
        Expression right = test.right();
        Operator operator = test.operator();
        if (operator.isLogical()) {
            boolean decisive = operator == Operator.OR;
            return is(decisive, left) || is(!decisive, right)
                    ? left
                    : is(decisive, right) || is(!decisive, left) ? right : test;
        }
        // What lies above or below a removed step cannot be told, so such a test stays, and is reported.
        return !operator.isOrdering() && (namesRemoved(left, right) || namesRemoved(right, left))
                ? new Expression.Truth(operator == Operator.NOT_EQUAL || operator == Operator.LACKS, test.position())
                : test;
    }

    private boolean namesRemoved(Expression field, Expression value) {
        return field instanceof Expression.Name name
                && Stream.of(FactType.values())
                        .anyMatch(type ->
                                isRemoved(Vocabulary.typeOf(type, name.name()).ids(), value));
    }

    private boolean isRemoved(String section, Expression value) {
        return value instanceof Expression.Text id && ids.isRemovedByAnother(section, id.value(), id.position());
    }

    private static boolean is(boolean answer, Expression test) {
        return test instanceof Expression.Truth truth && truth.value() == answer;
    }
}
