package dev.landwright.expression;

import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import java.util.List;
import java.util.Locale;

/** A parser's cursor. Every method that can fail throws a {@link ProblemException} at the offending token. */
public final class Tokens {
    private static final List<String> KEYWORDS =
            List.of("rule", "when", "then", "end", "exists", "not", "in", "contains");

    private final List<Token> tokens;
    private int next;

    /** Reads the chars of {@code source} from {@code from} up to {@code end}. */
    public Tokens(SourceFile source, int from, int end) {
        this(source, from, end, Integer.MAX_VALUE);
    }

    /** Reads no further than the first token past {@code most}. */
    public Tokens(SourceFile source, int from, int end, int most) {
        tokens = Lexer.tokens(source, from, end, most);
    }

    /** How many were read. */
    public int size() {
        return tokens.size() - 1;
    }

    /** How many have been taken. */
    public int taken() {
        return next;
    }

    public Token peek() {
        return peek(0);
    }

    public Token peek(int ahead) {
        return tokens.get(Math.min(next + ahead, tokens.size() - 1));
    }

    public boolean atEnd() {
        return peek().kind() == Token.Kind.END;
    }

    public Token take() {
        Token token = peek();
        next = Math.min(next + 1, tokens.size() - 1);
        return token;
    }

    /** Takes the word or symbol if it is next. */
    public boolean accept(String wordOrSymbol) {
        boolean found = peek().is(wordOrSymbol);
        if (found) {
            take();
        }
        return found;
    }

    public Token expect(String wordOrSymbol) {
        if (!peek().is(wordOrSymbol)) {
            throw unexpected("\"" + wordOrSymbol + "\"");
        }
        return take();
    }

    public Token expect(Token.Kind kind, String wanted) {
        if (peek().kind() != kind) {
            throw unexpected(wanted);
        }
        return take();
    }

    public ProblemException unexpected(String wanted) {
        Token found = peek();
        return fault(
                found.kind() == Token.Kind.FAULT
                        ? found.text()
                        : "Expected " + wanted + ", but found " + found.described() + "." + advice(found));
    }

    /** A problem at the next token. */
    public ProblemException fault(String message) {
        return new ProblemException(peek().position().problem(message));
    }

    private static String advice(Token found) {
        if (found.kind() == Token.Kind.STRING) {
            return "";
        }
        String lower = found.text().toLowerCase(Locale.ROOT);
        return switch (found.text()) {
            case "=" -> " To compare, write ==.";
            case "=>", "\u2265" -> " Write >=.";
            case "=<", "\u2264" -> " Write <=.";
            case "<>", "\u2260" -> " Write !=.";
            case "&", "and", "AND" -> " Between conditions, write &&.";
            case "|", "or", "OR" -> " Between conditions, write ||.";
            case "^" -> " For a power, write pow(x, 2).";
            case "`" -> " If this is a code fence, delete the line.";
            case "#" -> " A comment starts with //.";
            case "matches", "soundslike", "str" -> " Compare whole names, as in template in (\"A\", \"B\").";
            case "memberOf" -> " Put the list first, as in tags contains \"Name\".";
            case "%" -> " Write a percentage as a plain number.";
            default ->
                KEYWORDS.contains(lower) && !lower.equals(found.text()) ? " Write " + lower + " in small letters." : "";
        };
    }
}
