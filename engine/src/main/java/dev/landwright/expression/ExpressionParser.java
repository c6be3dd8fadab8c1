package dev.landwright.expression;

import dev.landwright.expression.Token.Kind;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses one expression by precedence climbing, and stops at the first token that cannot continue it. */
public final class ExpressionParser {
    private static final int MOST_TERMS = 200;
    private static final int DEEPEST_NESTING = 24;

    private final Tokens tokens;
    private long terms;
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

    /** Parses up to the first comparison. */
    public static Expression parseValue(Tokens tokens) {
        return entered(tokens).binary(Operator.COMPARISON + 1);
    }

    /** Goes on from where {@link #parseValue} stopped. */
    public static Expression parseAfter(Expression value, Tokens tokens) {
        return entered(tokens).binary(value, 1);
    }

    /** For an expression that does not begin at {@link #choice}, and must be counted all the same. */
    private static ExpressionParser entered(Tokens tokens) {
        ExpressionParser parser = new ExpressionParser(tokens);
        parser.descend();
        return parser;
    }

    private void descend() {
        // The expression itself is at depth 0.
        if (depth++ > DEEPEST_NESTING) {
            throw tokens.fault("This is nested more than " + DEEPEST_NESTING + " deep. Split it up.");
        }
    }

    private void count(long more) {
        terms += more;
        if (terms > MOST_TERMS) {
            throw tokens.fault("This has more than " + MOST_TERMS + " terms. Split it up.");
        }
    }

    private Expression choice() {
        descend();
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
        return binary(operand(), leastPrecedence);
    }

    private Expression binary(Expression first, int leastPrecedence) {
        Expression left = first;
        while (true) {
            if (leastPrecedence <= Operator.COMPARISON && comparesAt(0)) {
                left = comparisons(left, Operator.OR);
                continue;
            }
            Operator operator = operatorAt(0);
            if (operator == null || operator.precedence() < leastPrecedence) {
                return left;
            }
            tokens.take();
            left = new Expression.Binary(left, operator, binary(operator.precedence() + 1));
        }
    }

    /** One or more of one value, as in {@code x > 30 && < 60}. As in DRL, they bind tighter than what is around them. */
    private Expression comparisons(Expression value, Operator link) {
        Supplier<Expression> next = () -> link == Operator.OR ? comparisons(value, Operator.AND) : comparison(value);
        Expression result = next.get();
        while (tokens.peek().is(link.symbol()) && comparesAt(1)) {
            tokens.take();
            count(value.all(Expression.class).count());
            result = new Expression.Binary(result, link, next.get());
        }
        return result;
    }

    private Expression comparison(Expression value) {
        if (tokens.accept("(")) {
            descend();
            Expression inner = comparisons(value, Operator.OR);
            tokens.expect(")");
            depth--;
            return inner;
        }
        Operator operator = operatorAt(0);
        if (operator == null && value.all(Expression.Among.class).findAny().isPresent()) {
            throw tokens.fault("One \"in\" cannot test another. Write two, with && between them.");
        }
        if (operator != null
                && operator.isOrdering()
                && value instanceof Expression.Binary first
                && first.operator().isOrdering()) {
            throw tokens.fault("Comparisons cannot be chained. Write two, with && between them.");
        }
        boolean negated = tokens.accept("not");
        tokens.take();
        return operator == null
                ? new Expression.Among(value, list(), negated)
                : new Expression.Binary(value, operator, binary(Operator.COMPARISON + 1));
    }

    /** Whether a comparison that lacks its left side starts there, perhaps in brackets. */
    private boolean comparesAt(int ahead) {
        int at = ahead;
        while (tokens.peek(at).is("(") && at < DEEPEST_NESTING) {
            at++;
        }
        Operator operator = operatorAt(at);
        return operator == null
                ? tokens.peek(tokens.peek(at).is("not") ? at + 1 : at).is("in")
                : operator.precedence() == Operator.COMPARISON;
    }

    private @Nullable Operator operatorAt(int ahead) {
        Token token = tokens.peek(ahead);
        Token after = tokens.peek(ahead + 1);
        if (token.is("not") && after.is("contains")) {
            return Operator.LACKS;
        }
        // With no plain value after it, as in 35% - 5, the sign was meant as a percentage.
        if (token.is("%") && (after.kind() == Kind.END || (after.kind() == Kind.SYMBOL && !after.is("(")))) {
            return null;
        }
        for (Operator operator : Operator.values()) {
            if (token.is(operator.symbol())) {
                return operator;
            }
        }
        return null;
    }

    private Expression operand() {
        count(1);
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
        if (tokens.peek().is("(") && !comparesAt(0) && !Reach.isClause(word.text())) {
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
        if (tokens.peek().is(".") || (tokens.peek().is("(") && !comparesAt(0))) {
            throw tokens.fault("Java classes and methods cannot be used here. Read facts by their plain names.");
        }
    }

    private List<Expression> list() {
        tokens.expect("(");
        List<Expression> items = new ArrayList<>();
        if (!tokens.accept(")")) {
            do {
                items.add(choice());
                items.addAll(Reach.parse(tokens, this::choice));
            } while (tokens.accept(","));
            if (!tokens.accept(")")) {
                throw tokens.unexpected("\",\" or \")\"");
            }
        }
        return List.copyOf(items);
    }
}
