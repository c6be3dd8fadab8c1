package dev.landwright.play;

import static java.util.stream.Collectors.joining;

import dev.landwright.problem.Numbers;
import java.util.List;

/**
 * One reason why a move cannot be made.
 *
 * @param code stable, for programs; the pack lists the codes
 * @param needed what was asked for, or empty
 * @param actual what was found, or empty
 * @param subject what the values are of, in the player's words, or empty
 * @param text the whole reason, for people
 */
public record Blocker(String code, String needed, String actual, String subject, String text) {

    /** Fills the values into the pack's wording. */
    static Blocker of(String code, String wording, List<?> values) {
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
