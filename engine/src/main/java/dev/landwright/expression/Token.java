package dev.landwright.expression;

import dev.landwright.source.Position;

/**
 * One word, number, string or symbol.
 *
 * @param text for a string, its content without the quotes and with its escapes read
 * @param end the offset just past it in its file
 */
public record Token(Kind kind, String text, Position position, int end) {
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
