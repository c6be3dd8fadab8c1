package dev.landwright.play.moves;

import static java.util.stream.Collectors.joining;

import dev.landwright.play.Blocker;
import dev.landwright.wording.Numbers;
import java.util.List;

/** Words a blocker. */
final class BlockerText {

    private BlockerText() {}

    /** Fills the values into the pack's wording. */
    static Blocker filled(String code, String wording, List<?> values) {
        String needed = textAt(values, 0);
        String actual = textAt(values, 1);
        String subject = textAt(values, 2);
        String text =
                wording.replace("{needed}", needed).replace("{actual}", actual).replace("{subject}", subject);
        return new Blocker(code, needed, actual, subject, text);
    }

    private static String textAt(List<?> values, int index) {
        Object value = index < values.size() ? values.get(index) : "";
        if (value instanceof Double number) {
            return number == number.longValue() ? Long.toString(number.longValue()) : Numbers.text(number);
        }
        return value instanceof List<?> list
                ? list.stream().map(Object::toString).collect(joining(", "))
                : value.toString();
    }
}
