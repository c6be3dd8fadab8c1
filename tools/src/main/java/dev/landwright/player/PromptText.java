package dev.landwright.player;

import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.play.ModifierScope;
import dev.landwright.wording.Numbers;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Numbers and lists as a player reads them. */
final class PromptText {
    private static final int WIDTH = 100;
    private static final int HEADING = 11;

    private PromptText() {}

    /** Rules may compare it, so it keeps its decimals and is never rounded onto a whole number. */
    static String number(double value) {
        return Numbers.beside(value, Math.rint(value));
    }

    static String ticks(long count, Translation words) {
        return words.count(count, "{count} tick", "{count} ticks");
    }

    static String signed(double value) {
        return (value < 0 ? "" : "+") + Numbers.text(value);
    }

    /** A heading, and beside it the items, folded between items. Empty if there are none. */
    static String row(String heading, List<String> items) {
        StringBuilder text = new StringBuilder();
        int lineStart = 0;
        for (String item : items) {
            if (text.isEmpty()) {
                text.append(pad(heading, HEADING));
            } else if (text.length() - lineStart + item.length() + 2 > WIDTH) {
                lineStart = text.append(",\n").length();
                text.append(" ".repeat(HEADING));
            } else {
                text.append(", ");
            }
            text.append(item);
        }
        return items.isEmpty() ? "" : text + "\n";
    }

    static <T> String row(String heading, Collection<T> items, Function<T, String> worded) {
        return row(heading, items.stream().map(worded).toList());
    }

    /** Always ends in a space. */
    static String pad(String text, int width) {
        return text + " ".repeat(Math.max(1, width - text.length()));
    }

    /** What a modifier does to a channel, as in "+4 x1.25 (district)". */
    static String change(double add, double times, ModifierScope scope, Translation words) {
        return ((add == 0 && times != 1 ? "" : signed(add))
                        + (times == 1 ? "" : " x" + Numbers.text(times))
                        + (scope == ModifierScope.LOCATION
                                ? ""
                                : " (" + words.shown(TextKind.MODIFIER_SCOPE, scope) + ")"))
                .strip();
    }
}
