package dev.landwright.suite;

import dev.landwright.explain.Span;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Visitor;
import dev.landwright.rules.Condition;
import dev.landwright.rules.Joins;
import dev.landwright.rules.Rule;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rule with one threshold nudged, or one condition or alternative dropped. */
record Mutant(Rule rule, Mutations.Change change) {
    /** A part of a rule after one edit; {@code becomes} is empty for a drop. */
    private record Edit<T>(T result, Span at, String was, String becomes) {}

    static List<Mutant> of(Rule rule) {
        return editsOf(rule.conditions(), rule).stream()
                .sorted(Comparator.comparingInt((Edit<?> edit) -> edit.at().line())
                        .thenComparingInt(edit -> edit.at().column()))
                .map(edit -> new Mutant(
                        new Rule(rule.name(), rule.position(), edit.result(), rule.actions()),
                        new Mutations.Change(rule.name(), edit.at(), edit.was(), edit.becomes())))
                .toList();
    }

    /** A condition whose variable is used elsewhere cannot be dropped. */
    private static boolean isRead(Condition condition, Rule rule) {
        List<Expression> own = condition.tests().toList();
        return Stream.concat(
                        rule.conditions().stream().flatMap(Condition::tests).filter(test -> !own.contains(test)),
                        rule.actions().stream().flatMap(action -> action.arguments().stream()))
                .flatMap(Expression::variables)
                .anyMatch(Joins.boundBy(condition)::contains);
    }

    private static List<Edit<Condition>> edits(Condition condition, Rule rule) {
        return condition.visit(
                pattern -> inside(
                        editsOf(pattern.constraints(), Mutant::edits, test -> !isScaffolding(test), Span::of),
                        pattern::with),
                quantified -> inside(
                        edits(quantified.inner(), rule),
                        inner -> new Condition.Quantified(quantified.exists(), inner, quantified.position())),
                group -> inside(editsOf(group.members(), rule), group::with));
    }

    private static List<Edit<List<Condition>>> editsOf(List<Condition> conditions, Rule rule) {
        return editsOf(
                conditions,
                each -> edits(each, rule),
                each -> !each.equals(rule.subject()) && !isRead(each, rule),
                Span::of);
    }

    /** A join cannot be left out, and an upper bound on hops would only give way to the default one. */
    private static boolean isScaffolding(Expression constraint) {
        return constraint instanceof Expression.Binary test
                && (test.parts().stream()
                                .anyMatch(side -> side instanceof Expression.Name name
                                        && name.name().isEmpty())
                        || (test.left().toString().equals("hops")
                                && List.of(Operator.AT_MOST, Operator.LESS).contains(test.operator())));
    }

    private static List<Edit<Expression>> edits(Expression part) {
        return part.accept(Visitor.ofTests(
                truth -> List.of(),
                name -> List.of(),
                not -> inside(inEach(not.parts(), Mutant::edits), not::withParts),
                binary -> binary.operator().isLogical() ? ofChain(binary) : ofComparison(binary),
                among -> inside(
                        without(among.choices(), choice -> among.choices().size() > 1, Span::of),
                        choices -> new Expression.Among(among.value(), choices, among.negated()))));
    }

    /** In a chain of alternatives, each is dropped alone where the chain is taken apart further in. */
    private static List<Edit<Expression>> ofChain(Expression.Binary test) {
        return inside(
                editsOf(test.parts(), Mutant::edits, side -> !side.isJoinedBy(test.operator()), Span::of),
                sides -> sides.size() == 1 ? sides.get(0) : test.withParts(sides));
    }

    private static List<Edit<Expression>> ofComparison(Expression.Binary test) {
        return inside(inEach(test.parts(), Mutant::nudges), test::withParts).stream()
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
        return edits.stream()
                .map(edit -> new Edit<>(whole.apply(edit.result), edit.at, edit.was, edit.becomes))
                .toList();
    }

    /** The edits within each part, then each part dropped. */
    private static <T> List<Edit<List<T>>> editsOf(
            List<T> parts, Function<T, List<Edit<T>>> editsOfPart, Predicate<T> droppable, Function<T, Span> span) {
        return Stream.concat(inEach(parts, editsOfPart).stream(), without(parts, droppable, span).stream())
                .toList();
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
