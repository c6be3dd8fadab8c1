package dev.landwright.expression;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.primitives.Doubles;
import dev.landwright.source.Problems;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A compiled call that makes one number of many Locations, as {@code mean(river per world where river > 0)} does. */
public record Aggregate(
        Aggregate.Summary summary,
        Reach reach,
        ToDoubleFunction<Formula.Subject> value,
        ToDoubleFunction<Formula.Subject> counted) {
    /** The short forms that look at the neighbours alone. */
    private static final Map<String, Summary> AROUND =
            ImmutableMap.of("meanAround", Summary.MEAN, "maxAround", Summary.MAX, "sumAround", Summary.SUM);

    private static final Map<String, Summary> SCOPED =
            Maps.uniqueIndex(List.of(Summary.values()), each -> each.name().toLowerCase(Locale.ROOT));

    /** What is made of the values. */
    public enum Summary {
        SUM,
        MEAN,
        MIN,
        MAX,
        /** Of those that are not 0. */
        COUNT,
        /** 1 for the greatest. Equals share a rank, and a Location that is left out comes after all that count. */
        RANK
    }

    static Set<String> names() {
        return Sets.union(AROUND.keySet(), SCOPED.keySet());
    }

    /** Whether the call is meant as one. With no scope, min and max are of their arguments. */
    static boolean is(Expression.Call call) {
        return names().contains(call.function())
                && (!MathFunction.names().contains(call.function())
                        || Reach.statedIn(call).isPresent());
    }

    static Reach reachOf(Expression.Call call) {
        return Reach.statedIn(call).orElse(Reach.NEIGHBOURS);
    }

    /** Null unless the whole expression is one call with a scope. It is asked for each value of a fact, so it is quick. */
    public static @Nullable Summary summaryOf(Expression whole) {
        return whole instanceof Expression.Call call
                        && call.arguments().size() > 1
                        && call.arguments().get(1) instanceof Expression.Call clause
                        && Reach.isClause(clause.function())
                ? SCOPED.get(call.function())
                : null;
    }

    /** Returns whether its arguments are worth checking. */
    static boolean check(Expression.Call call, Problems problems) {
        String name = call.function();
        boolean around = AROUND.containsKey(name);
        if (Reach.operands(call).size() != 1 || around == Reach.statedIn(call).isPresent()) {
            problems.add(
                    call.position(),
                    around
                            ? name + " takes one argument, and no scope."
                            : name + " takes one value and a scope, with no comma between. Write " + name
                                    + "(x per region) or " + name + "(x within 2).");
            return false;
        }
        call.all(Expression.Call.class)
                .skip(1)
                .filter(Aggregate::is)
                .forEach(inner -> problems.add(
                        inner.position(),
                        inner.function() + " takes one argument, which cannot look around again. "
                                + "To see further, make the inner part a fact."));
        return true;
    }

    static Aggregate of(
            Expression.Call call, Function<Expression, ? extends ToDoubleFunction<Formula.Subject>> compiler) {
        return new Aggregate(
                requireNonNull(AROUND.getOrDefault(call.function(), SCOPED.get(call.function()))),
                reachOf(call),
                compiler.apply(call.arguments().get(0)),
                compiler.apply(Reach.clause(call, Reach.WHERE).orElse(new Expression.Truth(true, call.position()))));
    }

    /** Reads the members once, and then answers for any Location. Over nothing, all but a rank is 0. */
    public ToDoubleFunction<Formula.Subject> among(List<Formula.Subject> members) {
        double[] values = new double[members.size()];
        int size = 0;
        double sum = 0;
        for (Formula.Subject member : members) {
            if (counted.applyAsDouble(member) != 0) {
                double own = value.applyAsDouble(member);
                values[size++] = own;
                sum += summary == Summary.COUNT && own != 0 ? 1 : own;
            }
        }
        double[] found = Arrays.copyOf(values, size);
        return switch (summary) {
            case SUM, COUNT -> always(sum);
            case MEAN -> always(size == 0 ? 0 : sum / size);
            case MIN -> always(size == 0 ? 0 : Doubles.min(found));
            case MAX -> always(size == 0 ? 0 : Doubles.max(found));
            case RANK -> rankAmong(found);
        };
    }

    private static ToDoubleFunction<Formula.Subject> always(double figure) {
        return subject -> figure;
    }

    private ToDoubleFunction<Formula.Subject> rankAmong(double[] values) {
        Arrays.sort(values);
        // Adding 0 makes one key of -0 and 0. Of equal values, the last one's rank stays.
        Map<Double, Integer> ranks = new HashMap<>();
        for (int place = 0; place < values.length; place++) {
            ranks.put(values[place] + 0.0, values.length - place);
        }
        int last = values.length + 1;
        return subject -> counted.applyAsDouble(subject) == 0
                ? last
                : ranks.getOrDefault(value.applyAsDouble(subject) + 0.0, last);
    }
}
