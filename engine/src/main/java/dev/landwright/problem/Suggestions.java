package dev.landwright.problem;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The hint that follows an unknown name. */
public final class Suggestions {
    private static final int MOST_LISTED = 8;

    private Suggestions() {}

    /** As in: There is no template "Wel". Did you mean "Well"? */
    public static String noSuch(String noun, String unknown, Collection<String> known) {
        return "There is no " + noun + " \"" + unknown + "\"." + hint(unknown, known);
    }

    /** A sentence with a leading space: the nearest known name, or else all of them if they are few, or else empty. */
    public static String hint(String unknown, Collection<String> known) {
        return nearest(unknown, known)
                .map(name -> " Did you mean \"" + name + "\"?")
                .orElseGet(() -> known.isEmpty() || known.size() > MOST_LISTED
                        ? ""
                        : " The choices are " + String.join(", ", new TreeSet<>(known)) + ".");
    }

    public static Optional<String> nearest(String unknown, Collection<String> known) {
        String typed = unknown.toLowerCase(Locale.ROOT);
        int tolerance = Math.max(1, Math.min(4, (typed.length() + 1) / 3));
        LevenshteinDistance distance = new LevenshteinDistance(tolerance);
        String best = null;
        int least = Integer.MAX_VALUE;
        for (String name : new TreeSet<>(known)) {
            String candidate = name.toLowerCase(Locale.ROOT);
            int edits = distance.apply(typed, candidate);
            if (edits < 0 && typed.length() >= 4 && candidate.contains(typed)) {
                edits = tolerance + candidate.length() - typed.length();
            }
            if (edits >= 0 && edits < least) {
                best = name;
                least = edits;
            }
        }
        return Optional.ofNullable(best);
    }
}
