package dev.landwright.rules;

import dev.landwright.expression.Expression;
import dev.landwright.expression.ExpressionParser;
import dev.landwright.expression.Operator;
import dev.landwright.expression.Token;
import dev.landwright.expression.Tokens;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Parses both spellings of {@code accumulate} into one. */
record AccumulateParser(ConditionParser conditions, Tokens tokens) {
    private static final int MOST_TOTALS = 4;
    private static final Set<String> NUMBERS = Set.of("Number", "Double", "Long", "Integer");
    private static final Set<String> EXACT = Set.of("this", "doubleValue");
    private static final Set<String> WHOLE = Set.of("intValue", "longValue");

    static boolean startsAt(Token token) {
        return token.is("accumulate") || token.is("acc");
    }

    static boolean canGive(Condition.Pattern result) {
        return NUMBERS.contains(result.type());
    }

    /** As in {@code accumulate(Neighbour(of == $l); $n : count(); $n > 2)}. */
    Condition.Accumulate modern() {
        Position at = tokens.take().position();
        tokens.expect("(");
        Condition.Pattern source = conditions.pattern();
        if (!tokens.accept(";") && !tokens.accept(",")) {
            throw tokens.fault(
                    "An accumulate takes one pattern, then \";\" and its totals, as in " + Refusals.ACCUMULATE + ".");
        }
        List<Total> totals = new ArrayList<>();
        do {
            if (totals.size() == MOST_TOTALS) {
                throw tokens.fault("An accumulate may have at most " + MOST_TOTALS + " totals.");
            }
            totals.add(total());
        } while (tokens.accept(","));
        List<Expression> demands = new ArrayList<>();
        if (tokens.accept(";") && !tokens.peek().is(")")) {
            do {
                demands.addAll(ExpressionParser.parse(tokens).split(Operator.AND));
            } while (tokens.accept(","));
        }
        tokens.expect(")");
        return new Condition.Accumulate(source, List.copyOf(totals), List.copyOf(demands), at);
    }

    private Total total() {
        Position at = tokens.peek().position();
        String variable = conditions.variable();
        Total.Kind kind = Stream.of(Total.Kind.values())
                .filter(each -> tokens.peek().is(each.toString()))
                .findFirst()
                .orElseThrow(() ->
                        tokens.fault("A total is count, sum, min, max or average, as in " + Refusals.ACCUMULATE + "."));
        Position named = tokens.take().position();
        List<Expression> arguments = ExpressionParser.parseList(tokens);
        if (arguments.size() > 1 || (arguments.isEmpty() && kind != Total.Kind.COUNT)) {
            throw new ProblemException(
                    named.problem(kind + " takes one value of each match, as in " + Refusals.ACCUMULATE + "."));
        }
        if (kind == Total.Kind.COUNT
                && arguments.stream().anyMatch(each -> !each.parts().isEmpty())) {
            throw new ProblemException(named.problem(
                    "count counts every match, whatever it is given. Put the test in the pattern, and write count()."));
        }
        return new Total(
                variable.isEmpty() ? kind.toString() : variable,
                kind,
                kind == Total.Kind.COUNT ? new Expression.Decimal(1, named) : arguments.get(0),
                at);
    }

    /** As in {@code Number(intValue > 2) from accumulate(Neighbour(of == $l), count())}. */
    Condition.Accumulate giving(Condition.Pattern result) {
        Condition.Accumulate inner = modern();
        Total first = inner.totals().get(0);
        boolean whole = first.kind() == Total.Kind.COUNT;
        List<String> names = Stream.concat(
                        Stream.of(result.variable()), result.bindings().stream().map(Condition.Binding::variable))
                .filter(name -> !name.isEmpty())
                .toList();
        boolean plainlyBound = result.bindings().stream()
                .map(binding -> binding.value().toString())
                .allMatch(field -> EXACT.contains(field) || (whole && WHOLE.contains(field)));
        if (inner.totals().size() > 1 || !inner.demands().isEmpty() || names.size() > 1 || !plainlyBound) {
            throw new ProblemException(result.position()
                    .problem("This spelling takes one total, and one name for its exact value. Write it as in "
                            + Refusals.ACCUMULATE + "."));
        }
        Total total = new Total(
                names.isEmpty() ? first.variable() : names.get(0), first.kind(), first.argument(), first.position());
        List<Expression> demands = result.tests()
                .map(test -> test.rewritten(node -> reading(node, total.variable(), whole)))
                .toList();
        return new Condition.Accumulate(inner.source(), List.of(total), demands, result.position());
    }

    /** {@code intValue} drops the fraction, as it does in Drools. */
    private static Expression reading(Expression node, String total, boolean whole) {
        if (!(node instanceof Expression.Name field
                && (EXACT.contains(field.toString()) || WHOLE.contains(field.toString())))) {
            return node;
        }
        Expression value = new Expression.Name(total, "", node.position());
        Expression fraction =
                new Expression.Binary(value, Operator.REMAINDER, new Expression.Decimal(1, node.position()));
        return whole || EXACT.contains(field.name()) ? value : new Expression.Binary(value, Operator.MINUS, fraction);
    }
}
