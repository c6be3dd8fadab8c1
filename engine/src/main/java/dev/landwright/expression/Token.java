package dev.landwright.expression;

import dev.landwright.problem.Position;

/** One word, number, string or symbol. For a string, {@code text} is its content without the quotes. */
public record Token(Kind kind, String text, Position position) {
    public enum Kind {
        WORD,
        VARIABLE,
        NUMBER,
        STRING,
        SYMBOL,
        /** Text that is no token; {@code text} says why. */
        FAULT,
        END
    }

    /** Whether this is that word or symbol. */
    public boolean is(String wordOrSymbol) {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.equals(wordOrSymbol);
    }

    /** The token as a message names it. */
    String described() {
        return kind == Kind.END ? "the end" : "\"" + text + "\"";
    }
}
