package dev.landwright.citadel;

import dev.landwright.problem.ProblemException;
import dev.landwright.problem.Suggestions;
import java.util.Map;

/** Looks up an id that a user or a host gave. */
final class Known {
    private Known() {}

    static <T> T get(Map<String, T> section, String id, String noun) {
        T found = section.get(id);
        if (found == null) {
            throw new ProblemException(
                    "There is no " + noun + " \"" + id + "\"." + Suggestions.hint(id, section.keySet()));
        }
        return found;
    }
}
