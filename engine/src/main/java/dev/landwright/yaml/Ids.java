package dev.landwright.yaml;

import com.google.common.base.Splitter;
import dev.landwright.problem.Position;
import dev.landwright.problem.Problems;
import dev.landwright.problem.Suggestions;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The ids that each section of a catalog defines, and a record of which of them have been referred to. */
public final class Ids {
    private final @Nullable Node root;
    private final Set<String> referenced = ConcurrentHashMap.newKeySet();

    private Ids(@Nullable Node root) {
        this.root = root;
    }

    public static Ids of(Node catalog) {
        return new Ids(catalog);
    }

    /** Accepts every id: for a file with no references, or a catalog that could not be read whole. */
    public static Ids unchecked() {
        return new Ids(null);
    }

    /** The ids under a dotted path, in the order of their definition. */
    public Set<String> in(String section) {
        Node node = root;
        for (String step : Splitter.on('.').split(section)) {
            node = node instanceof Node.Mapping mapping ? mapping.get(step) : null;
        }
        return node instanceof Node.Mapping mapping ? mapping.entries().keySet() : Set.of();
    }

    /** Whether the id exists; adds a problem if it does not. */
    public boolean check(String section, String id, Position at, Problems problems) {
        if (root == null || in(section).contains(id)) {
            referenced.add(section + " " + id);
            return true;
        }
        problems.add(at, "\"" + id + "\" is not defined under " + section + "." + Suggestions.hint(id, in(section)));
        return false;
    }

    /** Whether anything checked so far has named the id. */
    public boolean isReferenced(String section, String id) {
        return referenced.contains(section + " " + id);
    }
}
