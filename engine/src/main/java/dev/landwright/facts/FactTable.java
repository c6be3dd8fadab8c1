package dev.landwright.facts;

import com.google.common.collect.ImmutableSet;
import dev.landwright.wording.Suggestions;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Numbers a pack's facts in the order of their names, so that a Location can hold them in one array. */
public final class FactTable {
    private final ImmutableSet<String> names;
    private final Map<String, Integer> indices = new HashMap<>();

    public FactTable(Collection<String> names) {
        this.names = ImmutableSet.copyOf(new TreeSet<>(names));
        this.names.forEach(name -> indices.put(name, indices.size()));
    }

    public List<String> names() {
        return names.asList();
    }

    Set<String> asSet() {
        return names;
    }

    public boolean has(String name) {
        return indices.containsKey(name);
    }

    /** Throws {@link IllegalArgumentException} for a name that is not a fact. */
    public int indexOf(String name) {
        Integer index = indices.get(name);
        if (index == null) {
            throw new IllegalArgumentException(Suggestions.noSuch("fact", name, names));
        }
        return index;
    }
}
