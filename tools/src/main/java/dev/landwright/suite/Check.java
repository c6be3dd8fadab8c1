package dev.landwright.suite;

import java.util.function.Supplier;

/**
 * One claim, judged.
 *
 * @param blame which rules to show if it failed
 * @param note a further line for the reader, or empty
 */
record Check(boolean passed, String expected, String actual, Blame blame, Supplier<Inquiry> inquiry, String note) {
    enum Blame {
        /** Something should have been concluded and was not. */
        MISSING,
        /** Something was concluded and should not have been. */
        UNWANTED,
        /** A number is wrong, which any of the rules may have caused. */
        ALL
    }

    Check prefixed(String when) {
        return new Check(passed, when + expected, actual, blame, inquiry, note);
    }

    /** A claim that no rule has a say in. */
    static Check plain(boolean passed, String expected, String actual, String note) {
        return new Check(passed, expected, actual, Blame.ALL, () -> Inquiry.NONE, note);
    }
}
