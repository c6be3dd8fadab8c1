package dev.landwright.suite;

import dev.landwright.explain.Span;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.rules.Condition;
import dev.landwright.rules.Rule;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rule with one threshold nudged, or one condition or alternative dropped. */
record Mutant(Rule rule, Mutations.Change change) {
    /** A part of a rule after one edit; {@code becomes} is empty for a drop. */
    private record Edit<T>(T result, Span at, String was, String becomes) {
        <U> Edit<U> inside(Function<T, U> whole) {
            return new Edit<>(whole.apply(result), at, was, becomes);
        }
    }

    static List<Mutant> of(Rule rule) {
        List<Edit<List<Condition>>> edits =
                new ArrayList<>(inEach(rule.conditions(), condition -> edits(condition, rule)));
        edits.addAll(without(
                rule.conditions(),
                condition -> !condition.equals(rule.subject()) && !isRead(condition, rule),
                Span::of));
        return edits.stream()
                .sorted(Comparator.comparingInt((Edit<?> edit) -> edit.at().line())
                        .thenComparingInt(edit -> edit.at().column()))
                .map(edit -> new Mutant(
                        new Rule(rule.name(), rule.position(), edit.result(), rule.actions()),
                        new Mutations.Change(rule.name(), edit.at(), edit.was(), edit.becomes())))
                .toList();
    }

    /** A pattern whose variable is used elsewhere cannot be dropped. */
    private static boolean isRead(Condition condition, Rule rule) {
        Stream<Expression> arguments = rule.actions().stream()
                .flatMap(action -> action.arguments().stream())
                .flatMap(argument -> argument.flattened().stream());
        return condition instanceof Condition.Pattern pattern
                && !pattern.variable().isEmpty()
                && Stream.concat(rule.expressions(), arguments)
                        .map(part -> part instanceof Expression.Name name ? name.variable() : part.toString())
                        .anyMatch(pattern.variable()::equals);
    }

    private static List<Edit<Condition>> edits(Condition condition, Rule rule) {
        if (condition instanceof Condition.Quantified quantified) {
            return inside(
                    edits(quantified.inner(), rule),
                    inner -> new Condition.Quantified(quantified.exists(), inner, quantified.position()));
        }
        if (condition instanceof Condition.Group group) {
            List<Edit<List<Condition>>> edits = new ArrayList<>(inEach(group.members(), member -> edits(member, rule)));
            edits.addAll(without(group.members(), member -> !isRead(member, rule), Span::of));
            return inside(
                    edits,
                    members -> members.size() == 1
                            ? members.get(0)
                            : new Condition.Group(group.any(), members, group.position()));
        }
        Condition.Pattern pattern = (Condition.Pattern) condition;
        List<Edit<List<Expression>>> edits = new ArrayList<>(inEach(pattern.constraints(), Mutant::edits));
        edits.addAll(without(pattern.constraints(), constraint -> !isScaffolding(constraint), Span::of));
        return inside(
                edits,
                constraints ->
                        new Condition.Pattern(pattern.variable(), pattern.type(), constraints, pattern.position()));
    }

    /** A join cannot be left out, and an upper bound on hops would only give way to the default one. */
    private static boolean isScaffolding(Expression constraint) {
        return constraint instanceof Expression.Binary test
                && (test.parts().stream().anyMatch(Expression.Variable.class::isInstance)
                        || (test.left().toString().equals("hops")
                                && List.of(Operator.AT_MOST, Operator.LESS).contains(test.operator())));
    }

    private static List<Edit<Expression>> edits(Expression part) {
        if (part instanceof Expression.Not not) {
            return inside(edits(not.operand()), operand -> new Expression.Not(operand, not.position()));
        }
        if (part instanceof Expression.Among among && among.choices().size() > 1) {
            return inside(
                    without(among.choices(), choice -> true, Span::of),
                    choices -> new Expression.Among(among.value(), choices, among.negated()));
        }
        if (!(part instanceof Expression.Binary test)) {
            return List.of();
        }
        Function<List<Expression>, Expression> rejoined = sides ->
                sides.size() == 1 ? sides.get(0) : new Expression.Binary(sides.get(0), test.operator(), sides.get(1));
        if (test.operator().isLogical()) {
            List<Edit<List<Expression>>> edits = new ArrayList<>(inEach(test.parts(), Mutant::edits));
            // In a chain of alternatives, each is dropped alone where the chain is taken apart further in.
            edits.addAll(without(
                    test.parts(),
                    side -> !(side instanceof Expression.Binary inner && inner.operator() == test.operator()),
                    Span::of));
            return inside(edits, rejoined);
        }
        return inside(inEach(test.parts(), Mutant::nudges), rejoined).stream()
                .map(edit -> new Edit<>(
                        edit.result(),
                        Span.of(test),
                        test.toString(),
                        edit.result().toString()))
                .toList();
    }

    /** Up and down by one in the number's last place, or by 1 if it is whole. */
    private static List<Edit<Expression>> nudges(Expression side) {
        if (!(side instanceof Expression.Decimal number)) {
            return List.of();
        }
        BigDecimal value = new BigDecimal(number.toString());
        return Stream.of(value.subtract(value.ulp()), value.add(value.ulp()))
                .map(nudged -> new Edit<Expression>(
                        new Expression.Decimal(nudged.doubleValue(), number.position()),
                        Span.of(number),
                        number.toString(),
                        nudged.toPlainString()))
                .toList();
    }

    private static <T, U> List<Edit<U>> inside(List<Edit<T>> edits, Function<T, U> whole) {
        return edits.stream().map(edit -> edit.inside(whole)).toList();
    }

    private static <T> List<Edit<List<T>>> inEach(List<T> parts, Function<T, List<Edit<T>>> editsOfPart) {
        return IntStream.range(0, parts.size())
                .boxed()
                .flatMap(index ->
                        inside(editsOfPart.apply(parts.get(index)), edited -> spliced(parts, index, List.of(edited)))
                                .stream())
                .toList();
    }

    private static <T> List<Edit<List<T>>> without(List<T> parts, Predicate<T> droppable, Function<T, Span> span) {
        return IntStream.range(0, parts.size())
                .filter(index -> droppable.test(parts.get(index)))
                .mapToObj(index -> new Edit<>(
                        spliced(parts, index, List.of()),
                        span.apply(parts.get(index)),
                        parts.get(index).toString(),
                        ""))
                .toList();
    }

    private static <T> List<T> spliced(List<T> parts, int index, List<T> replacement) {
        return Stream.of(parts.subList(0, index), replacement, parts.subList(index + 1, parts.size()))
                .flatMap(List::stream)
                .toList();
    }
}
