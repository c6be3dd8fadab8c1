package dev.landwright.yaml;

import dev.landwright.source.Position;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A YAML value with its position. Anchors and merge keys are already resolved. */
public sealed interface Node {
    Position position();

    /**
     * Text as typed, so that {@code no} stays a name until a key's type says otherwise.
     *
     * @param end the offset just past the scalar in its file
     * @param absent whether nothing, or YAML's null, was written
     */
    record Scalar(String text, Position position, int end, boolean absent) implements Node {}

    record Sequence(List<Node> items, Position position) implements Node {}

    /** Entries keep the order of the file. */
    record Mapping(Map<String, Entry> entries, Position position) implements Node {
        public static Mapping empty(Position position) {
            return new Mapping(Map.of(), position);
        }

        public @Nullable Node get(String key) {
            Entry entry = entries.get(key);
            return entry == null ? null : entry.value();
        }
    }

    record Entry(Scalar key, Node value) {}
}
