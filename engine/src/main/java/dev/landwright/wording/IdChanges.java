package dev.landwright.wording;

import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Carries the ids of a stored document over to a pack that may have been edited since, and notes what became of each. */
public final class IdChanges {

    private final String renamesKey;
    private final SortedSet<String> renamed = new TreeSet<>();
    private final Map<String, SortedSet<String>> missingByNoun = new TreeMap<>();

    /** {@code renamesKey} is where a pack declares these renames. */
    public IdChanges(String renamesKey) {
        this.renamesKey = renamesKey;
    }

    /** Gives each id as it is now. One that the pack defines is never renamed, so a document opens any number of times. */
    public UnaryOperator<String> of(String noun, Map<String, ?> defined, Map<String, String> renames) {
        return id -> {
            if (id.isEmpty() || defined.containsKey(id)) {
                return id;
            }
            String now = renames.get(id);
            if (now == null) {
                missingByNoun.computeIfAbsent(noun, first -> new TreeSet<>()).add("\"" + id + "\"");
                return id;
            }
            renamed.add("The " + noun + " \"" + id + "\" is now \"" + now + "\".");
            return now;
        };
    }

    /** Sorted notes for the user: one for each rename, and one for all that is missing of a kind. */
    public List<String> notes() {
        return Stream.concat(renamed.stream(), missingByNoun.entrySet().stream().map(this::missing))
                .sorted()
                .toList();
    }

    private String missing(Map.Entry<String, SortedSet<String>> ids) {
        SortedSet<String> all = ids.getValue();
        boolean one = all.size() == 1;
        String listed = (one ? "" : String.join(", ", all.headSet(all.last())) + " or ") + all.last();
        return "The pack has no " + ids.getKey() + " " + listed + ". What this game has of "
                + (one ? "it" : "them") + " is kept, and does nothing. If " + (one ? "it" : "one")
                + " has a new id, list that under " + renamesKey + ".";
    }
}
