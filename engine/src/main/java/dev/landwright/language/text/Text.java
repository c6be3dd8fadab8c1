package dev.landwright.language.text;

import dev.landwright.language.TextKind;

/**
 * One text that players can see.
 *
 * @param id what it belongs to, which outlasts an edit to its words
 */
public record Text(TextKind kind, String id, String source) {
    /** What a translation is found by, so that one of words that have since changed is never shown. */
    public record Key(TextKind kind, String source) {}

    public Key key() {
        return new Key(kind, source);
    }
}
