package dev.landwright.suite;

import dev.landwright.explain.Span;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Visitor;
import dev.landwright.rules.Condition;
import dev.landwright.rules.Joins;
import dev.landwright.rules.Rule;
import dev.landwright.rules.Total;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rule with one number nudged, one total swapped, or one condition or alternative dropped. */
record Mutant(Rule rule, Mutations.Change change) {
    /** A part of a rule after one edit; {@code becomes} is empty for a drop. */
    private record Edit<T>(T result, Span at, String was, String becomes) {}

    static List<Mutant> of(Rule rule) {
        return Stream.concat(
                        inside(
                                editsOf(rule.conditions(), rule),
                                all -> new Rule(rule.name(), rule.position(), all, rule.actions()))
                                .stream(),
                        inside(
                                inEach(rule.actions(), action -> edits(action, rule)),
                                all -> new Rule(rule.name(), rule.position(), rule.conditions(), all))
                                .stream())
                .sorted(Comparator.comparingInt((Edit<?> edit) -> edit.at().line())
                        .thenComparingInt(edit -> edit.at().column()))
                .map(edit -> new Mutant(
                        edit.result(), new Mutations.Change(rule.name(), edit.at(), edit.was(), edit.becomes())))
                .toList();
    }

    private static List<Edit<Rule.Action>> edits(Rule.Action action, Rule rule) {
        return inside(
                inEach(
                        action.arguments(),
                        argument -> rule.computedFactors().anyMatch(argument::equals)
                                ? ofWhole(argument, everyNudge(argument))
                                : List.of()),
                arguments -> new Rule.Action(action.verb(), arguments, action.position()));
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
                pattern -> inside(edits(pattern, rule), edited -> edited),
                quantified -> inside(
                        edits(quantified.inner(), rule),
                        inner -> new Condition.Quantified(quantified.exists(), inner, quantified.position())),
                group -> inside(editsOf(group.members(), rule), group::with),
                forall -> both(
                        inside(
                                edits(forall.range(), rule),
                                range -> new Condition.Forall(range, forall.demands(), forall.position())),
                        inside(
                                editsOf(
                                        forall.demands(),
                                        Mutant::edits,
                                        demand -> forall.demands().size() > 1,
                                        Span::of),
                                demands -> new Condition.Forall(forall.range(), demands, forall.position()))),
                accumulate -> edits(accumulate, rule));
    }

    private static List<Edit<Condition.Pattern>> edits(Condition.Pattern pattern, Rule rule) {
        return inside(
                editsOf(pattern.constraints(), Mutant::edits, test -> !isScaffolding(test, rule), Span::of),
                pattern::with);
    }

    private static List<Edit<Condition>> edits(Condition.Accumulate whole, Rule rule) {
        return both(
                both(
                        inside(
                                edits(whole.source(), rule),
                                source -> new Condition.Accumulate(
                                        source, whole.totals(), whole.demands(), whole.position())),
                        inside(
                                inEach(whole.totals(), Mutant::swaps),
                                totals -> new Condition.Accumulate(
                                        whole.source(), totals, whole.demands(), whole.position()))),
                inside(editsOf(whole.demands(), Mutant::edits, demand -> true, Span::of), whole::demanding));
    }

    /** A test with a single match cannot tell these apart. */
    private static List<Edit<Total>> swaps(Total total) {
        if (total.kind() == Total.Kind.COUNT) {
            return List.of();
        }
        Total.Kind other = total.kind() == Total.Kind.MAX ? Total.Kind.MIN : Total.Kind.MAX;
        Total swapped = new Total(total.variable(), other, total.argument(), total.position());
        return List.of(new Edit<>(swapped, Span.of(total.argument()), total.toString(), swapped.toString()));
    }

    private static List<Edit<List<Condition>>> editsOf(List<Condition> conditions, Rule rule) {
        return editsOf(
                conditions,
                each -> edits(each, rule),
                each -> !each.equals(rule.subject()) && !isRead(each, rule),
                Span::of);
    }

    /** A join cannot be left out, and an upper bound on hops would only give way to the default one. */
    private static boolean isScaffolding(Expression constraint, Rule rule) {
        return constraint instanceof Expression.Binary test
                && (test.parts().stream()
                                .anyMatch(side ->
                                        side.toString().equals(rule.subject().variable()))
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
        return ofWhole(
                test, inside(inEach(test.parts(), side -> both(nudges(side), ofDivisor(side))), test::withParts));
    }

    private static List<Edit<Expression>> ofDivisor(Expression side) {
        return side.isJoinedBy(Operator.REMAINDER)
                ? inside(inEach(side.parts(), Mutant::nudges), side::withParts)
                : List.of();
    }

    private static List<Edit<Expression>> everyNudge(Expression part) {
        return both(nudges(part), inside(inEach(part.parts(), Mutant::everyNudge), part::withParts));
    }

    /** The same edits, told as changes to the whole. */
    private static List<Edit<Expression>> ofWhole(Expression whole, List<Edit<Expression>> edits) {
        return edits.stream()
                .map(edit -> new Edit<>(
                        edit.result(),
                        Span.of(whole),
                        whole.toString(),
                        edit.result().toString()))
                .toList();
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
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
        return both(inEach(parts, editsOfPart), without(parts, droppable, span));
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
