package dev.landwright.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.landwright.expression.Expression;
import dev.landwright.expression.MathFunction;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Visitor;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.rules.FactType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the comparisons assumed so far leave open for each number of one matched fact. */
final class Bounds {
    /** Coverages are rounded before they are stored, so their sum can pass 100 by a little. */
    private static final double WHOLE_COVERAGE = 100.05;

    private final Map<String, FactDefinition> facts;
    private final FactType type;
    private final @Nullable LocationKind kind;
    private final Map<String, Interval> narrowed = new TreeMap<>();
    private final List<Expression.Binary> assumed = new ArrayList<>();

    /** With no kind, a fact may have any value of its range. */
    Bounds(Map<String, FactDefinition> facts, FactType type, @Nullable LocationKind kind) {
        this.facts = facts;
        this.type = type;
        this.kind = kind;
    }

    void assumeAll(Bounds other) {
        narrowed.putAll(other.narrowed);
        assumed.addAll(other.assumed);
    }

    /** Returns false if this contradicts what was assumed before. */
    boolean assume(Expression left, Operator operator, Expression right) {
        assumed.add(new Expression.Binary(left, operator, right));
        boolean inOrder = left.toString().compareTo(right.toString()) <= 0;
        String difference = inOrder ? left + " less " + right : right + " less " + left;
        return narrow(difference, Interval.of(0).related(inOrder ? operator : Claim.mirrored(operator)))
                && assumed.stream().allMatch(this::narrowBothSides);
    }

    private boolean narrowBothSides(Expression.Binary test) {
        Interval left = of(test.left()).and(of(test.right()).related(test.operator()));
        return narrow(test.left().toString(), left)
                && narrow(test.right().toString(), of(test.right()).and(left.related(Claim.mirrored(test.operator()))));
    }

    private boolean narrow(String term, Interval to) {
        return !requireNonNull(narrowed.merge(term, to, Interval::and)).isEmpty();
    }

    Interval of(Expression term) {
        Interval range = byParts(term).and(narrowed.getOrDefault(term.toString(), Interval.ALL));
        List<String> summed = coveragesSummed(term);
        if (summed.isEmpty()) {
            return range;
        }
        double others = narrowed.entrySet().stream()
                .filter(other -> isCoverage(other.getKey()) && !summed.contains(other.getKey()))
                .mapToDouble(other -> Math.max(0, other.getValue().low()))
                .sum();
        return range.and(new Interval(Interval.ALL.low(), WHOLE_COVERAGE - others));
    }

    private Interval byParts(Expression term) {
        return term.accept(new Visitor<>(
                decimal -> Interval.of(decimal.value()),
                Visitor::refuse,
                Visitor::refuse,
                this::declared,
                Visitor::refuse,
                sum -> of(sum.left()).apply(sum.operator(), of(sum.right())),
                Visitor::refuse,
                call -> Interval.of(MathFunction.named(call.function()), Lists.transform(call.arguments(), this::of)),
                Visitor::refuse));
    }

    private Interval declared(Expression.Name name) {
        if (name.toString().equals("hops")) {
            return new Interval(type == FactType.NEIGHBOUR ? 1 : 0, Interval.ALL.high());
        }
        FactDefinition fact = fact(name.name());
        if (fact == null || fact.min() >= fact.max()) {
            return Interval.ALL;
        }
        return kind == null || !name.variable().isEmpty() || fact.on().includes(kind)
                ? new Interval(fact.min(), fact.max())
                : Interval.of(fact.clamp(0));
    }

    /** Empty unless the term is a sum of different coverages. */
    List<String> coveragesSummed(Expression term) {
        List<String> summands =
                term.split(Operator.PLUS).stream().map(Expression::toString).toList();
        return summands.stream().distinct().filter(this::isCoverage).count() == summands.size() ? summands : List.of();
    }

    private boolean isCoverage(String name) {
        FactDefinition fact = fact(name);
        return fact != null && fact.coverage();
    }

    private @Nullable FactDefinition fact(String name) {
        return type.numbers().equals("facts") && !type.fields().containsKey(name) ? facts.get(name) : null;
    }
}
