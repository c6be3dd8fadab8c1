package dev.landwright.expression;

import dev.landwright.expression.Token.Kind;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses one expression by precedence climbing, and stops at the first token that cannot continue it. */
public final class ExpressionParser {
    private static final int MOST_TERMS = 200;
    private static final int DEEPEST_NESTING = 24;

    private final Tokens tokens;
    private int terms;
    private int depth;

    private ExpressionParser(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Throws a {@link ProblemException} at the first token that is wrong. */
    public static Expression parse(Tokens tokens) {
        return new ExpressionParser(tokens).choice();
    }

    /** Parses a bracketed list with commas between its expressions. */
    public static List<Expression> parseList(Tokens tokens) {
        return new ExpressionParser(tokens).list();
    }

    private Expression choice() {
        if (++depth > DEEPEST_NESTING) {
            throw tokens.fault("This is nested more than " + DEEPEST_NESTING + " deep. Split it up.");
        }
        Expression result = binary(1);
        if (tokens.accept("?")) {
            Expression ifTrue = choice();
            tokens.expect(":");
            result = new Expression.Choice(result, ifTrue, choice());
        }
        depth--;
        return result;
    }

    private Expression binary(int leastPrecedence) {
        Expression left = operand();
        while (true) {
            int negation = tokens.peek().is("not") ? 1 : 0;
            if (tokens.peek(negation).is("in") && leastPrecedence <= Operator.COMPARISON) {
                if (left.all(Expression.Among.class).findAny().isPresent()) {
                    throw tokens.fault("One \"in\" cannot test another. Write two, with && between them.");
                }
                boolean negated = tokens.accept("not");
                tokens.take();
                left = new Expression.Among(left, list(), negated);
                continue;
            }
            Operator operator = nextOperator();
            if (operator == null || operator.precedence() < leastPrecedence) {
                return left;
            }
            if (operator.isOrdering()
                    && left instanceof Expression.Binary first
                    && first.operator().isOrdering()) {
                throw tokens.fault("Comparisons cannot be chained. Write two, with && between them.");
            }
            tokens.accept("not");
            tokens.take();
            left = new Expression.Binary(left, operator, binary(operator.precedence() + 1));
        }
    }

    private @Nullable Operator nextOperator() {
        if (tokens.peek().is("not") && tokens.peek(1).is("contains")) {
            return Operator.LACKS;
        }
        for (Operator operator : Operator.values()) {
            if (tokens.peek().is(operator.symbol())) {
                return operator;
            }
        }
        return null;
    }

    private Expression operand() {
        if (++terms > MOST_TERMS) {
            throw tokens.fault("This has more than " + MOST_TERMS + " terms. Split it up.");
        }
        Token first = tokens.peek();
        Position at = first.position();
        if (tokens.accept("!")) {
            return new Expression.Not(operand(), at);
        }
        if (tokens.accept("-")) {
            Expression negated = operand();
            return negated instanceof Expression.Decimal number
                    ? new Expression.Decimal(0 - number.value(), at)
                    : new Expression.Binary(new Expression.Decimal(0, at), Operator.MINUS, negated);
        }
        if (tokens.accept("(")) {
            Expression inner = choice();
            tokens.expect(")");
            return inner;
        }
        return switch (first.kind()) {
            case NUMBER ->
                new Expression.Decimal(Double.parseDouble(tokens.take().text()), at);
            case STRING -> new Expression.Text(tokens.take().text(), at);
            case VARIABLE -> variable(tokens.take());
            case WORD -> word(tokens.take());
            default -> throw tokens.unexpected("a value");
        };
    }

    private Expression variable(Token variable) {
        if (!tokens.accept(".")) {
            return new Expression.Name(variable.text(), "", variable.position());
        }
        String name = tokens.expect(Kind.WORD, "the name of a fact").text();
        refuseMemberAccess();
        return new Expression.Name(variable.text(), name, variable.position());
    }

    private Expression word(Token word) {
        if (word.is("true") || word.is("false")) {
            return new Expression.Truth(word.is("true"), word.position());
        }
        if (word.is("if")) {
            throw new ProblemException(
                    word.position().problem("There is no \"if\". In a formula, choose with: test ? a : b."));
        }
        if (tokens.peek().is("(")) {
            return new Expression.Call(word.text(), list(), word.position());
        }
        boolean endOfStep = (word.is("from") || word.is("to")) && tokens.accept(".");
        String name = word.text()
                + (endOfStep
                        ? "." + tokens.expect(Kind.WORD, "the name of a fact").text()
                        : "");
        refuseMemberAccess();
        return new Expression.Name("", name, word.position());
    }

    private void refuseMemberAccess() {
        if (tokens.peek().is(".") && tokens.peek(1).is("contains")) {
            throw tokens.fault("\"contains\" is an operator here. Write it as in: tags contains \"Name\".");
        }
        if (tokens.peek().is(".") || tokens.peek().is("(")) {
            throw tokens.fault("Java classes and methods cannot be used here. Read facts by their plain names.");
        }
    }

    private List<Expression> list() {
        tokens.expect("(");
        List<Expression> items = new ArrayList<>();
        if (!tokens.accept(")")) {
            do {
                items.add(choice());
            } while (tokens.accept(","));
            if (!tokens.accept(")")) {
                throw tokens.unexpected("\",\" or \")\"");
            }
        }
        return List.copyOf(items);
    }
}
