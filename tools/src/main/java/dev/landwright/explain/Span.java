package dev.landwright.explain;

import com.google.common.collect.Comparators;
import dev.landwright.expression.Expression;
import dev.landwright.expression.Token;
import dev.landwright.expression.Tokens;
import dev.landwright.problem.Problem;
import dev.landwright.rules.Condition;
import dev.landwright.rules.Rule;
import dev.landwright.source.Cell;
import dev.landwright.source.Position;
import dev.landwright.source.SourceFile;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * A stretch of a source file. Lines and columns count from 1, and {@code endColumn} is just past its last char. In a table
 * they are the row and the column of a cell.
 */
public record Span(String file, int line, int column, int endLine, int endColumn) {
    /** How far past the start of its last part a stretch may end. */
    private static final int LOOKAHEAD = 4_000;

    /** With the brackets that it needs to be whole. */
    public static Span of(Expression part) {
        return balanced(part.position(), lastPartOf(Stream.of(part), part.position()), false);
    }

    public static Span of(Condition condition) {
        Position lastPattern = condition
                .patterns()
                .map(Condition::position)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        Position last = Comparators.max(lastPattern, lastPartOf(condition.tests(), lastPattern));
        return balanced(condition.position(), last, true);
    }

    /** From {@code rule} to {@code end}. */
    public static Span of(Rule rule) {
        Position lastAction = rule.actions().get(rule.actions().size() - 1).position();
        Tokens tokens = tokens(lastAction, lastAction);
        while (!tokens.atEnd() && !tokens.peek().is("end")) {
            tokens.take();
        }
        return between(rule.position(), endOf(tokens.peek()));
    }

    private static Position lastPartOf(Stream<Expression> parts, Position otherwise) {
        return parts.flatMap(part -> part.all(Expression.class))
                .map(Expression::position)
                .max(Comparator.naturalOrder())
                .orElse(otherwise);
    }

    private static Span balanced(Position start, Position lastPart, boolean isPattern) {
        Tokens tokens = tokens(start, lastPart);
        int open = 0;
        int unopened = 0;
        Token token;
        do {
            token = tokens.take();
            open += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            unopened += open < 0 ? 1 : 0;
            open = Math.max(0, open);
        } while (!tokens.atEnd()
                && (token.position().offset() < lastPart.offset()
                        || open > 0
                        || token.is("-")
                        || token.is(".")
                        || tokens.peek().is(".")
                        || (isPattern && !token.is(")"))));
        int from = start.offset();
        for (; unopened > 0; unopened--) {
            from = start.source().text().lastIndexOf('(', from - 1);
        }
        return between(start.source().at(from), endOf(token));
    }

    private static Tokens tokens(Position start, Position lastPart) {
        SourceFile source = start.source();
        return new Tokens(source, start.offset(), Math.min(source.text().length(), lastPart.offset() + LOOKAHEAD));
    }

    private static Position endOf(Token token) {
        return token.position().source().at(token.end());
    }

    private static Span between(Position start, Position end) {
        Problem first = start.problem("");
        if (start.source().isTable()) {
            return new Span(first.file(), first.line(), first.column(), first.line(), first.column() + 1);
        }
        Problem last = end.problem("");
        return new Span(first.file(), first.line(), first.column(), last.line(), last.column());
    }

    /** A condition that a rule inherits lies outside it. */
    public boolean contains(Span other) {
        return file.equals(other.file) && line <= other.line && other.endLine <= endLine;
    }

    boolean inTable() {
        return file.matches("(?i).*\\.csv");
    }

    /** As in {@code rules/gates/food.drl:14:19}, or the file and cell. */
    public String withColumn() {
        return this + (inTable() ? "" : ":" + column);
    }

    /** As in {@code rules/gates/food.drl:14}, or the file and cell. */
    @Override
    public String toString() {
        return file + ":" + (inTable() ? new Cell(line, column, "") : line);
    }
}
