package dev.landwright.engine;

import com.google.common.collect.ImmutableMap;
import java.util.Map;

/** The tag of the language that each faction reads. */
record Readers(String usual, Map<String, String> byFaction) {
    static final Readers UNTRANSLATED = new Readers("", Map.of());

    String of(String factionId) {
        return byFaction.getOrDefault(factionId, usual);
    }

    Readers with(String factionId, String tag) {
        return new Readers(
                usual,
                ImmutableMap.<String, String>builder()
                        .putAll(byFaction)
                        .put(factionId, tag)
                        .buildKeepingLast());
    }
}
