package dev.landwright.expression;

import com.google.common.collect.Sets;
import dev.landwright.source.Problems;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Arithmetic over named numbers, written in a catalog. A comparison gives 1 or 0. Besides the {@link MathFunction}s, one
 * that is about a Location may hold {@code noise("purpose")}, {@link Aggregate}s, {@link LabelTest}s and {@code land}.
 */
public record Formula(Expression expression) {
    public static final String NOISE = "noise";
    static final String LAND = "land";

    /** The thing that a formula is evaluated on. */
    public interface Subject {
        /** The value of the name that {@link #compile} gave this index. */
        double number(int index);

        /** From 0 to 1. {@code per} is the scope whose parts share it, or empty. */
        default double noise(String purpose, String per) {
            return 0.5;
        }

        default double over(Aggregate aggregate) {
            return 0;
        }

        /** What one of the fields of a {@link LabelTest} holds. */
        default List<String> labels(String field) {
            return List.of();
        }

        default boolean isLand() {
            return false;
        }
    }

    /** The same formula, where {@code land} is no number of the pack's but asks about the Location, as in a rule. */
    public Formula ofLocation() {
        return names().stream().noneMatch(name -> name.toString().equals(LAND))
                ? this
                : new Formula(expression.rewritten(node ->
                        node instanceof Expression.Name name && name.toString().equals(LAND)
                                ? new Expression.Call(LAND, List.of(), name.position())
                                : node));
    }

    /** The numbers that it reads, of the subject or of other Locations, each at its position. */
    public List<Expression.Name> names() {
        return expression
                .all(Expression.Name.class)
                .filter(name -> !LabelTest.isField(name.name())
                        || labelTests().stream().noneMatch(test -> test.field().equals(name)))
                .toList();
    }

    public boolean readsNoise() {
        return expression
                .all(Expression.Call.class)
                .anyMatch(call -> call.function().equals(NOISE));
    }

    /** Its calls that say {@code per share}. */
    public List<Expression.Call> callsPerShare() {
        return expression
                .all(Expression.Call.class)
                .filter(call -> Reach.statedIn(call)
                        .filter(reach -> reach.per().equals(Reach.SHARE))
                        .isPresent())
                .toList();
    }

    public List<LabelTest> labelTests() {
        return expression
                .all(Expression.class)
                .flatMap(node -> LabelTest.of(node).stream())
                .toList();
    }

    /** How far it looks beyond the subject: each reach once. */
    public List<Reach> reaches() {
        return expression
                .all(Expression.Call.class)
                .filter(Aggregate::is)
                .map(Aggregate::reachOf)
                .distinct()
                .toList();
    }

    /** Whether it reads a class or a tag, or has a call with {@code per} or {@code within}. */
    public boolean readsLabelsOrScopes() {
        return !labelTests().isEmpty()
                || expression
                        .all(Expression.Call.class)
                        .anyMatch(call -> Reach.statedIn(call).isPresent());
    }

    /** Its parts that need a place on a map, outermost first. */
    public List<Expression> partsBeyondArithmetic() {
        boolean beyond = expression instanceof Expression.Call call
                ? Aggregate.is(call) || !MathFunction.names().contains(call.function())
                : LabelTest.of(expression).isPresent();
        return beyond
                ? List.of(expression)
                : expression.parts().stream()
                        .flatMap(part -> new Formula(part).partsBeyondArithmetic().stream())
                        .toList();
    }

    /** Reports what a formula may not hold. Whether its names and ids exist is for the caller to check. */
    public void check(Problems problems) {
        if (LabelTest.of(expression).isPresent()) {
            return;
        }
        boolean numeric = expression.accept(new Visitor<>(
                decimal -> true,
                text -> false,
                truth -> true,
                name -> name.variable().isEmpty(),
                not -> true,
                binary -> !binary.operator().isOnLists(),
                among -> false,
                call -> true,
                choice -> true));
        if (!numeric) {
            problems.add(
                    expression.position(),
                    "A formula works on numbers only, so it cannot hold " + this + "."
                            + (expression.all(Expression.Text.class).findAny().isPresent()
                                    ? " For a class or a tag, write classes contains \"Id\", derivedClass == \"Id\""
                                            + " or tags contains \"Id\"."
                                    : ""));
        } else if (expression instanceof Expression.Call call) {
            if (checkCall(call, problems)) {
                Stream.concat(Reach.operands(call).stream(), Reach.clause(call, Reach.WHERE).stream())
                        .forEach(part -> new Formula(part).check(problems));
            }
        } else {
            expression.parts().forEach(part -> new Formula(part).check(problems));
        }
    }

    /** Returns whether its arguments are formulas. */
    private static boolean checkCall(Expression.Call call, Problems problems) {
        List<Expression> operands = Reach.operands(call);
        if (call.function().equals(NOISE)) {
            if (operands.size() != 1 || !(operands.get(0) instanceof Expression.Text)) {
                problems.add(call.position(), "noise takes one purpose in quotes, as in noise(\"ore\").");
            } else if (call.arguments().size() > (Reach.clause(call, Reach.PER).isPresent() ? 2 : 1)) {
                problems.add(
                        call.position(),
                        "noise takes only per, as in noise(\"ore\" per region). For noise that fades with the"
                                + " hops, write mean(noise(\"ore\") within 2).");
            }
            return false;
        }
        if (Aggregate.is(call)) {
            return Aggregate.check(call, problems);
        }
        if (Reach.statedIn(call).isPresent()) {
            problems.add(
                    call.position(),
                    call.function() + " takes no scope. Those that do are sum, mean, min, max, count, rank and noise.");
        } else if (!call.function().equals(LAND) || !operands.isEmpty()) {
            MathFunction.check(call, Sets.union(Aggregate.names(), Set.of(NOISE)), problems);
        }
        return true;
    }

    /** Readies a checked formula for many evaluations. The result is thread-safe and always finite. */
    public ToDoubleFunction<Subject> compile(ToIntFunction<String> indexOfName) {
        ToDoubleFunction<Subject> whole = Evaluator.compile(expression, indexOfName);
        return subject -> {
            double value = whole.applyAsDouble(subject);
            return Double.isFinite(value) ? value : 0;
        };
    }

    /** Evaluates a checked formula once, on a subject with no neighbours and middling noise. */
    public double evaluate(ToDoubleFunction<String> valueOfName) {
        List<String> names = names().stream().map(Expression.Name::name).toList();
        return compile(names::indexOf).applyAsDouble(index -> valueOfName.applyAsDouble(names.get(index)));
    }

    @Override
    public String toString() {
        return expression.toString();
    }
}
