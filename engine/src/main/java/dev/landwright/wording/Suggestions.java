package dev.landwright.wording;

import com.google.common.base.Splitter;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The hint that follows an unknown name. */
public final class Suggestions {
    private static final int MOST_LISTED = 8;

    /** Each as the start of a word. Such names differ by a few letters, yet one never stands for the other. */
    private static final Map<String, String> OPPOSITES = Map.ofEntries(
            Map.entry("min", "max"),
            Map.entry("least", "most"),
            Map.entry("fewest", "most"),
            Map.entry("low", "high"),
            Map.entry("first", "last"),
            Map.entry("before", "after"),
            Map.entry("above", "below"),
            Map.entry("inner", "outer"),
            Map.entry("inside", "outside"),
            Map.entry("includ", "exclud"),
            Map.entry("increas", "decreas"),
            Map.entry("enabl", "disabl"),
            Map.entry("allow", "forbid"),
            Map.entry("north", "south"),
            Map.entry("east", "west"),
            Map.entry("wet", "dry"));

    private static final List<String> NEGATIONS = List.of("un", "dis", "non", "non ", "not ", "no ");
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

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

    /** Never a name of the opposite meaning. */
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
            if (edits >= 0 && edits < least && !opposes(unknown, name) && !opposes(name, unknown)) {
                best = name;
                least = edits;
            }
        }
        return Optional.ofNullable(best);
    }

    private static boolean opposes(String name, String other) {
        String words = spaced(name);
        String others = spaced(other);
        BiPredicate<String, String> replaces = (own, theirs) -> words.contains(" " + own)
                && !others.contains(" " + own)
                && others.contains(" " + theirs)
                && !words.contains(" " + theirs);
        return OPPOSITES.entrySet().stream().anyMatch(pair -> replaces.test(pair.getKey(), pair.getValue()))
                || Splitter.on(' ')
                        .omitEmptyStrings()
                        .splitToStream(words)
                        .anyMatch(word -> NEGATIONS.stream()
                                .map(negation -> " " + negation + word + " ")
                                .anyMatch(negated -> others.contains(negated) && !words.contains(negated)));
    }

    private static String spaced(String name) {
        return " " + WORD_BREAK.matcher(name).replaceAll(" ").toLowerCase(Locale.ROOT) + " ";
    }
}
