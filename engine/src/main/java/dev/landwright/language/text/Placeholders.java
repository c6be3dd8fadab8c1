package dev.landwright.language.text;

import dev.landwright.language.TextKind;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The gaps in a text: {@code {name}} in a blocker or a phrase, and {@code *} in the form of a place's name. */
public final class Placeholders {
    /** The values that every blocker has, whether or not its wording shows them. */
    static final List<String> OF_BLOCKER = List.of("{needed}", "{actual}", "{subject}");

    private static final Pattern NAMED = Pattern.compile("\\{[^{}]*}");

    private Placeholders() {}

    /** Each once, in the order in which they first stand. */
    public static List<String> in(TextKind kind, String text) {
        if (kind == TextKind.PLACE) {
            return text.contains("*") ? List.of("*") : List.of();
        }
        return kind == TextKind.BLOCKER || kind == TextKind.PHRASE
                ? NAMED.matcher(text)
                        .results()
                        .map(MatchResult::group)
                        .distinct()
                        .toList()
                : List.of();
    }

    /** In one pass, so that a value is never taken for a placeholder. */
    static String filled(String text, Map<String, String> values) {
        return NAMED.matcher(text)
                .replaceAll(gap -> Matcher.quoteReplacement(values.getOrDefault(gap.group(), gap.group())));
    }
}
