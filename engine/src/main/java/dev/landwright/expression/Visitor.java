package dev.landwright.expression;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Function;

/**
 * What to do with each kind of expression. No case has a default, so a new kind stops every visitor from compiling until
 * it is handled there. A case that cannot arise is {@link #refuse}d.
 */
public record Visitor<R>(
        Function<Expression.Decimal, R> decimal,
        Function<Expression.Text, R> text,
        Function<Expression.Truth, R> truth,
        Function<Expression.Name, R> name,

        Function<Expression.Not, R> not,
        Function<Expression.Binary, R> binary,
        Function<Expression.Among, R> among,
        Function<Expression.Call, R> call,
        Function<Expression.Choice, R> choice) {
    static final Visitor<List<Expression>> PARTS = new Visitor<>(
            decimal -> List.of(),
            text -> List.of(),
            truth -> List.of(),
            name -> List.of(),
            not -> List.of(not.operand()),
            binary -> List.of(binary.left(), binary.right()),
            among -> Lists.asList(among.value(), among.choices().toArray(Expression[]::new)),
            Expression.Call::arguments,
            choice -> List.of(choice.condition(), choice.ifTrue(), choice.ifFalse()));

    /** For a constraint of a checked rule, which is true or false and so of one of these kinds. */
    public static <R> Visitor<R> ofTests(
            Function<Expression.Truth, R> truth,
            Function<Expression.Name, R> name,
            Function<Expression.Not, R> not,
            Function<Expression.Binary, R> binary,
            Function<Expression.Among, R> among) {
        return new Visitor<>(
                Visitor::refuse, Visitor::refuse, truth, name, not, binary, among, Visitor::refuse, Visitor::refuse);
    }

    @SuppressWarnings({"DoNotCallSuggester", "TypeParameterUnusedInFormals"}) // It stands in for a case of any type.
    public static <R> R refuse(Expression part) {
        throw new IllegalStateException("The checks let " + part + " through, at " + part.position() + ".");
    }
}
