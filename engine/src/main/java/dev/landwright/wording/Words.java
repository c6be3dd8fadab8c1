package dev.landwright.wording;

import java.util.List;
import java.util.Locale;

/** Names as messages list them, and as they are compared. */
public final class Words {
    private Words() {}

    /** As in "a, b, c and 4 more". */
    public static String firstFew(List<String> items, int most) {
        return String.join(", ", items.subList(0, Math.min(most, items.size())))
                + (items.size() > most ? " and " + (items.size() - most) + " more" : "");
    }

    /** One of a game's own values, as a report shows it. */
    public static String value(Object value) {
        return value instanceof Double number ? Numbers.text(number) : value.toString();
    }

    /** The form in which names are compared where letter case, spaces and punctuation do not count. */
    public static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
