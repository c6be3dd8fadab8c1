package dev.landwright.suite;

import dev.landwright.explain.Span;
import java.util.List;

/**
 * How many small changes to the rules made a test fail.
 *
 * @param percent of the changes that were noticed, rounded down to a tenth
 * @param unnoticed in the order of their files and lines
 */
public record Mutations(int made, int noticed, double percent, List<Change> unnoticed) {
    /** {@code becomes} is empty where {@code was} is dropped. */
    public record Change(String rule, Span at, String was, String becomes) {
        @Override
        public String toString() {
            return becomes.isEmpty() ? "drop " + was : was + " becomes " + becomes;
        }
    }
}
