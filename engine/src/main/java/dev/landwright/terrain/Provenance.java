package dev.landwright.terrain;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a terrain was made from.
 *
 * @param contentHash of everything that was supplied, however it was stored
 * @param supplied the names of the layers that the source had, sorted
 * @param derived the names of the layers that were worked out, sorted
 */
public record Provenance(String contentHash, List<String> supplied, List<String> derived) {
    private static final String BIOME = "biome";

    public Provenance {
        supplied = List.copyOf(supplied);
        derived = List.copyOf(derived);
    }

    static Provenance of(WorldData data) {
        SortedSet<String> supplied = new TreeSet<>(data.customLayers().keySet());
        data.layers().keySet().forEach(field -> supplied.add(field.toString()));
        data.biomes().ifPresent(texture -> supplied.add(BIOME));
        data.ids().keySet().forEach(level -> supplied.add(level + " ids"));
        data.definitions().keySet().forEach(level -> supplied.add(level + " ids"));
        data.graphs().keySet().forEach(kind -> supplied.add(kind + " graph"));
        SortedSet<String> derived = new TreeSet<>(List.of(BIOME));
        Stream.of(Field.values()).filter(field -> field != Field.VOID).forEach(field -> derived.add(field.toString()));
        derived.removeAll(supplied);
        if (data.graphs().containsKey(Graph.Kind.RIVER)) {
            derived.remove(Field.RIVERS.toString());
        }
        return new Provenance(ContentHash.of(data), List.copyOf(supplied), List.copyOf(derived));
    }
}
