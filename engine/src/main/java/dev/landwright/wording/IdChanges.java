package dev.landwright.wording;

import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** Carries the ids of a stored document over to a pack that may have been edited since, and notes what became of each. */
public final class IdChanges {

    private final String renamesKey;
    private final SortedSet<String> notes = new TreeSet<>();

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
            String renamed = renames.get(id);
            notes.add(
                    renamed == null
                            ? "The pack has no " + noun + " \"" + id
                                    + "\". What this game has of it is kept, and does nothing. If it has a new id, list that under "
                                    + renamesKey + "."
                            : "The " + noun + " \"" + id + "\" is now \"" + renamed + "\".");
            return renamed == null ? id : renamed;
        };
    }

    /** Sentences for the user, sorted. */
    public List<String> notes() {
        return List.copyOf(notes);
    }
}
