package dev.landwright.diff;

import java.util.Locale;

/**
 * A definition, a value or a rule that differs between two packs.
 *
 * @param subject a dotted path such as {@code features.Well.budget}, or {@code rule "Name"}
 * @param before for a change, the old value; for a rule, the parts that it lost
 * @param note why it may do less than it seems to, or empty
 */
public record Edit(Kind kind, String subject, String before, String after, String note) {
    public Edit(Kind kind, String subject, String before, String after) {
        this(kind, subject, before, after, "");
    }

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
