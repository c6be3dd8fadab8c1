package dev.landwright.pack.load;

import com.google.common.base.Splitter;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;

/** The versions that a manifest asks for: {@code any}, one, or a range. A bound stands for all that begin with it. */
record Versions(String text) {
    private static final String BOUND = "[\\p{L}\\p{N}]+([-+. _][\\p{L}\\p{N}]+){0,9}";
    private static final Pattern FORM = Pattern.compile(BOUND + "|" + BOUND + "\\.\\.(" + BOUND + ")?|\\.\\." + BOUND);
    private static final Splitter PARTS =
            Splitter.onPattern("^[vV](?=\\d)|[-+. _]").omitEmptyStrings();

    /** A wildcard, as in 1.x, would be compared as a word and match nothing. */
    boolean isWellFormed() {
        return FORM.matcher(text).matches() && !text.matches("(?i).*\\.x");
    }

    boolean includes(String version) {
        List<String> ends = Splitter.on("..").splitToList(text);
        return text.equals("any")
                || (compare(version, ends.get(0)) >= 0 && compare(version, ends.get(ends.size() - 1)) <= 0);
    }

    /** As far as the bound goes, part by part: numbers by value, so that 1.10 follows 1.9. */
    private static int compare(String version, String bound) {
        List<String> own = PARTS.splitToList(version);
        List<String> wanted = PARTS.splitToList(bound);
        for (int i = 0; i < wanted.size(); i++) {
            String part = i < own.size() ? own.get(i) : "0";
            int order = isNumber(part) && isNumber(wanted.get(i))
                    ? new BigInteger(part).compareTo(new BigInteger(wanted.get(i)))
                    : part.compareTo(wanted.get(i));
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    private static boolean isNumber(String part) {
        return part.matches("\\d{1,30}");
    }
}
