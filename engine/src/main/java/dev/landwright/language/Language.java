package dev.landwright.language;

import java.util.Map;

/**
 * A pack's words in one language. A text that has no sound translation stays as the pack wrote it. Immutable. Only the
 * engine makes one.
 */
public interface Language {
    /** Such as {@code de} or {@code pt-BR}; empty for the pack's own words. */
    String tag();

    /** What players call something that a view gives by its id, or as an enum. An id that the pack lacks is its own name. */
    String name(TextKind kind, Object id);

    /** Every {@link #name} of a kind, by id. */
    Map<String, String> names(TextKind kind);

    /** The name of a Location, Province, Area or Region, given as its world has it. */
    String place(String name);

    /**
     * A dossier, overview, activity, route, blocker or event, or a list or map of them, that was in the pack's own words.
     * Ids and numbers stay as they are.
     */
    <T> T translate(T view);
}
