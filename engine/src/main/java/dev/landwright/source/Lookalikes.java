package dev.landwright.source;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Characters that come in with pasted text, and make a wrong word look just like the right one. */
final class Lookalikes {
    /** Invisible marks, odd spaces, separate accents, dashes that pass for a minus, and full-width letters. */
    private static final Pattern DECEPTIVE =
            Pattern.compile("[\\p{Cf}\\p{Z}\\u0300-\\u036F\\u2010-\\u2013\\u2212\\uFF01-\\uFF5E&&[^ ]]");

    private Lookalikes() {}

    /** A sentence with a leading space that names the first of them in the message, or else empty. */
    static String noteOn(String message) {
        Matcher found = DECEPTIVE.matcher(message);
        if (!found.find()) {
            return "";
        }
        int character = found.group().codePointAt(0);
        return String.format(
                Locale.ROOT,
                " Note the character U+%04X, %s, which is easy to miss.",
                character,
                Character.getName(character));
    }
}
