package dev.landwright.location.assembly;

import com.google.common.base.Strings;
import dev.landwright.terrain.Level;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Makes ids such as L0042 that sort in the order of their making and never clash with supplied ones. */
final class IdMint {
    private final String prefix;
    private final int digits;
    private final Set<String> taken;
    private final Map<String, Integer> pieces = new HashMap<>();
    private int last;

    IdMint(Level level, Collection<String> supplied, int count) {
        prefix = level.title().substring(0, 1);
        digits = Integer.toString(count).length();
        taken = new HashSet<>(supplied);
    }

    String next() {
        String id;
        do {
            id = prefix + Strings.padStart(Integer.toString(++last), digits, '0');
        } while (!taken.add(id));
        return id;
    }

    /** An id for a further piece of a supplied division, such as 52-2. */
    String pieceOf(String sourceId) {
        String id;
        do {
            id = sourceId + "-" + (pieces.merge(sourceId, 1, Integer::sum) + 1);
        } while (!taken.add(id));
        return id;
    }
}
