package dev.landwright.wording;

import dev.landwright.problem.ProblemException;
import java.util.Map;

/** Looks up an id that a user or a host gave. */
public final class Known {
    private Known() {}

    /** Throws a {@link ProblemException} that offers the nearest id. */
    public static <T> T get(Map<String, T> section, String id, String noun) {
        T found = section.get(id);
        if (found == null) {
            throw new ProblemException(Suggestions.noSuch(noun, id, section.keySet()));
        }
        return found;
    }
}
