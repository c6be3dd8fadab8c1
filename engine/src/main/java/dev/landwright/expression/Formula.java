package dev.landwright.expression;

import dev.landwright.problem.Problems;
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
    private static final String NOISE = "noise";
    private static final List<String> AROUND = List.of("meanAround", "maxAround", "sumAround");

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
        return expression.flattened().stream()
                .filter(Expression.Name.class::isInstance)
                .map(Expression.Name.class::cast)
                .toList();
    }

    /** Whether it reads anything of the subject's neighbours. */
    public boolean looksAround() {
        return expression.flattened().stream()
                .anyMatch(part -> part instanceof Expression.Call call && AROUND.contains(call.function()));
    }

    /** Reports what a formula may not hold. Whether its names exist is for the caller to check. */
    public void check(Problems problems) {
        check(expression, false, problems);
    }

    private static void check(Expression part, boolean onNeighbour, Problems problems) {
        boolean around = false;
        if (part instanceof Expression.Call call && call.function().equals(NOISE)) {
            if (call.arguments().size() != 1 || !(call.arguments().get(0) instanceof Expression.Text)) {
                problems.add(part.position(), "noise takes one purpose in quotes, as in noise(\"ore\").");
            }
            return;
        } else if (part instanceof Expression.Call call && AROUND.contains(call.function())) {
            around = true;
            if (onNeighbour || call.arguments().size() != 1) {
                problems.add(
                        part.position(),
                        call.function() + " takes one argument, which cannot look around again. "
                                + "To see further, make the inner part a fact.");
            }
        } else if (part instanceof Expression.Call call) {
            MathFunction.check(
                    call, Stream.concat(AROUND.stream(), Stream.of(NOISE)).toList(), problems);
        } else if (!isNumeric(part)) {
            problems.add(part.position(), "A formula works on numbers only, so it cannot hold " + part + ".");
            return;
        }
        for (Expression inner : part.parts()) {
            check(inner, onNeighbour || around, problems);
        }
    }

    private static boolean isNumeric(Expression part) {
        if (part instanceof Expression.Binary binary) {
            return binary.operator() != Operator.CONTAINS && binary.operator() != Operator.LACKS;
        }
        if (part instanceof Expression.Name name) {
            return name.variable().isEmpty();
        }
        return !(part instanceof Expression.Text
                || part instanceof Expression.Variable
                || part instanceof Expression.Among);
    }

    /** Readies a checked formula for many evaluations. The result is thread-safe and always finite. */
    public ToDoubleFunction<Subject> compile(ToIntFunction<String> indexOfName) {
        ToDoubleFunction<Subject> whole = compile(expression, indexOfName);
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

    private static ToDoubleFunction<Subject> compile(Expression part, ToIntFunction<String> indexOfName) {
        if (part instanceof Expression.Decimal number) {
            return subject -> number.value();
        }
        if (part instanceof Expression.Truth truth) {
            return subject -> truth.value() ? 1 : 0;
        }
        if (part instanceof Expression.Name name) {
            int index = indexOfName.applyAsInt(name.name());
            return subject -> subject.number(index);
        }
        if (part instanceof Expression.Call call && call.function().equals(NOISE)) {
            String purpose = ((Expression.Text) call.arguments().get(0)).value();
            return subject -> subject.noise(purpose);
        }
        List<ToDoubleFunction<Subject>> inner =
                part.parts().stream().map(each -> compile(each, indexOfName)).toList();
        ToDoubleFunction<Subject> first = inner.get(0);
        if (part instanceof Expression.Binary binary) {
            Operator operator = binary.operator();
            ToDoubleFunction<Subject> second = inner.get(1);
            return subject -> operator.apply(first.applyAsDouble(subject), second.applyAsDouble(subject));
        }
        if (part instanceof Expression.Call call) {
            return AROUND.contains(call.function())
                    ? around(call.function(), first)
                    : call(MathFunction.named(call.function()), inner);
        }
        if (part instanceof Expression.Choice) {
            return subject ->
                    inner.get(first.applyAsDouble(subject) != 0 ? 1 : 2).applyAsDouble(subject);
        }
        return subject -> first.applyAsDouble(subject) == 0 ? 1 : 0;
    }

    private static ToDoubleFunction<Subject> call(MathFunction function, List<ToDoubleFunction<Subject>> arguments) {
        return subject -> {
            double[] values = new double[arguments.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = arguments.get(i).applyAsDouble(subject);
            }
            return function.apply(values);
        };
    }

    private static ToDoubleFunction<Subject> around(String function, ToDoubleFunction<Subject> inner) {
        boolean greatest = function.equals("maxAround");
        boolean mean = function.equals("meanAround");
        return subject -> {
            List<? extends Subject> neighbours = subject.neighbours();
            double result = greatest ? Double.NEGATIVE_INFINITY : 0;
            for (Subject neighbour : neighbours) {
                double value = inner.applyAsDouble(neighbour);
                result = greatest ? Math.max(result, value) : result + value;
            }
            return neighbours.isEmpty() ? 0 : mean ? result / neighbours.size() : result;
        };
    }

    @Override
    public String toString() {
        return expression.toString();
    }
}
