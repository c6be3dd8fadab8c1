package dev.landwright.expression;

import com.google.common.collect.Lists;
import dev.landwright.expression.Formula.Subject;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * Gives checked expressions their values outside Drools. A formula becomes a function of its subject, in which true is 1
 * and false is 0. A part of a rule is a formula whose names are all known, so it becomes a constant.
 */
public final class Evaluator {
    private interface Term extends ToDoubleFunction<Subject> {}

    private record Known(Object value) implements Term {
        @Override
        public double applyAsDouble(Subject subject) {
            return value instanceof Boolean truth ? (truth ? 1 : 0) : (Double) value;
        }
    }

    private static final Subject UNREAD = index -> 0;

    private final boolean ofFormula;
    private final Visitor<Term> terms;

    private Evaluator(boolean ofFormula, Function<Expression.Name, Term> name) {
        this.ofFormula = ofFormula;
        terms = new Visitor<>(
                decimal -> new Known(decimal.value()),
                text -> new Known(text.value()),
                truth -> new Known(truth.value()),
                name,
                not -> apply(term(not.operand()), Operator.EQUAL, new Known(false)),
                this::binary,
                among -> term(among.spelledOut()),
                this::call,
                choice -> choose(term(choice.condition()), term(choice.ifTrue()), term(choice.ifFalse())));
    }

    static ToDoubleFunction<Subject> compile(Expression formula, ToIntFunction<String> indexOfName) {
        return new Evaluator(true, name -> numberAt(indexOfName.applyAsInt(name.name()))).term(formula);
    }

    /** The value of a part of a rule: a Double, a Boolean, or whatever else {@code lookUp} gives. */
    public static Object valueOf(Expression part, Function<Expression.Name, Object> lookUp) {
        if (part instanceof Expression.Name name) {
            return lookUp.apply(name);
        }
        return ((Known) new Evaluator(false, lookUp.andThen(Known::new)).term(part)).value();
    }

    private Term term(Expression part) {
        return part.accept(terms);
    }

    private static Term numberAt(int index) {
        return subject -> subject.number(index);
    }

    private static Term choose(Term condition, Term ifTrue, Term ifFalse) {
        return subject -> (condition.applyAsDouble(subject) != 0 ? ifTrue : ifFalse).applyAsDouble(subject);
    }

    private static Term apply(Term left, Operator operator, Term right) {
        Term term = subject -> operator.apply(left.applyAsDouble(subject), right.applyAsDouble(subject));
        if (!(left instanceof Known first && right instanceof Known second)) {
            return term;
        }
        if (first.value() instanceof Double || first.value() instanceof Boolean) {
            double result = term.applyAsDouble(UNREAD);
            return operator.isArithmetic() ? new Known(result) : new Known(result != 0);
        }
        return new Known(compare(first.value(), operator, second.value()));
    }

    private static boolean compare(Object left, Operator operator, Object right) {
        if (left instanceof List<?> list) {
            return list.contains(right) == (operator == Operator.CONTAINS);
        }
        List<String> order = orderOf(left instanceof String ? right : left);
        if (!order.isEmpty()) {
            return operator.apply(order.indexOf(left.toString()), order.indexOf(right.toString())) != 0;
        }
        return left.equals(right) == (operator == Operator.EQUAL);
    }

    private static List<String> orderOf(Object value) {
        if (value instanceof Enum<?> choice) {
            return Lists.transform(List.of(choice.getDeclaringClass().getEnumConstants()), Object::toString);
        }
        return value instanceof Ordered step ? step.order() : List.of();
    }

    private Term binary(Expression.Binary binary) {
        if (ofFormula && LabelTest.of(binary).isPresent()) {
            String field = binary.left().toString();
            String id = Reach.textOf(binary.right());
            boolean wanted = binary.operator() == Operator.CONTAINS || binary.operator() == Operator.EQUAL;
            return subject -> subject.labels(field).contains(id) == wanted ? 1 : 0;
        }
        return apply(term(binary.left()), binary.operator(), term(binary.right()));
    }

    private Term call(Expression.Call call) {
        if (call.function().equals(Formula.LAND)) {
            return subject -> subject.isLand() ? 1 : 0;
        }
        if (call.function().equals(Formula.NOISE)) {
            String purpose = Reach.textOf(call);
            String per = Reach.statedIn(call).orElse(Reach.ITSELF).per();
            return subject -> subject.noise(purpose, per);
        }
        if (Aggregate.is(call)) {
            Aggregate aggregate = Aggregate.of(call, this::term);
            return subject -> subject.over(aggregate);
        }
        return maths(
                MathFunction.named(call.function()),
                call.arguments().stream().map(this::term).toList());
    }

    private static Term maths(MathFunction function, List<Term> arguments) {
        Term[] terms = arguments.toArray(Term[]::new);
        Term term = subject -> {
            double[] values = new double[terms.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = terms[i].applyAsDouble(subject);
            }
            return function.apply(values);
        };
        return arguments.stream().allMatch(Known.class::isInstance) ? new Known(term.applyAsDouble(UNREAD)) : term;
    }
}
