package dev.landwright.expression;

import dev.landwright.source.Problems;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Arithmetic over named numbers, written in a catalog. A comparison gives 1 or 0. Besides the {@link MathFunction}s
 * it may call {@code noise("purpose")}, and {@code meanAround}, {@code maxAround} and {@code sumAround}, which
 * evaluate their argument on each neighbour.
 */
public record Formula(Expression expression) {
    public static final String NOISE = "noise";
    static final List<String> AROUND = List.of("meanAround", "maxAround", "sumAround");

    /** The thing that a formula is evaluated on. */
    public interface Subject {
        /** The value of the name that {@link #compile} gave this index. */
        double number(int index);

        /** From 0 to 1. */
        default double noise(String purpose) {
            return 0.5;
        }

        default List<? extends Subject> neighbours() {
            return List.of();
        }
    }

    /** The names that it reads, of the subject or of its neighbours, each at its position. */
    public List<Expression.Name> names() {
        return expression.all(Expression.Name.class).toList();
    }

    /** Whether it reads anything of the subject's neighbours. */
    public boolean looksAround() {
        return expression.all(Expression.Call.class).anyMatch(call -> AROUND.contains(call.function()));
    }

    /** Its calls that need a place on a map: for noise, or to look around. */
    public List<Expression.Call> callsBeyondArithmetic() {
        return expression
                .all(Expression.Call.class)
                .filter(call -> !MathFunction.names().contains(call.function()))
                .toList();
    }

    /** Reports what a formula may not hold. Whether its names exist is for the caller to check. */
    public void check(Problems problems) {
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
            problems.add(expression.position(), "A formula works on numbers only, so it cannot hold " + this + ".");
        } else if (!(expression instanceof Expression.Call call) || checkCall(call, problems)) {
            expression.parts().forEach(part -> new Formula(part).check(problems));
        }
    }

    /** Returns whether its arguments are formulas. */
    private static boolean checkCall(Expression.Call call, Problems problems) {
        List<Expression> arguments = call.arguments();
        if (call.function().equals(NOISE)) {
            if (arguments.size() != 1 || !(arguments.get(0) instanceof Expression.Text)) {
                problems.add(call.position(), "noise takes one purpose in quotes, as in noise(\"ore\").");
            }
            return false;
        }
        if (AROUND.contains(call.function())) {
            call.all(Expression.Call.class)
                    .skip(arguments.size() == 1 ? 1 : 0)
                    .filter(each -> AROUND.contains(each.function()))
                    .forEach(each -> problems.add(
                            each.position(),
                            each.function() + " takes one argument, which cannot look around again. "
                                    + "To see further, make the inner part a fact."));
        } else {
            MathFunction.check(
                    call, Stream.concat(AROUND.stream(), Stream.of(NOISE)).toList(), problems);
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
