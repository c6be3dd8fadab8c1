package dev.landwright.diff;

import java.util.Locale;

/**
 * A definition, a value or a rule that differs between two packs.
 *
 * @param subject a dotted path such as {@code features.Well.budget}, or {@code rule "Name"}
 * @param before for a change, the old value; for a rule, the parts that it lost
 */
public record Edit(Kind kind, String subject, String before, String after) {
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
