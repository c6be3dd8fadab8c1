package dev.landwright.yaml;

import dev.landwright.source.Position;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Numbers;
import java.util.Collection;
import java.util.LinkedHashMap;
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

    /** A value that no file holds: a map, a list, or anything else as its text. Problems give its path, beginning with {@code name}. */
    static Node of(@Nullable Object value, String name) {
        Position whole = new SourceFile(name, "").at(0);
        if (value instanceof Map<?, ?> map) {
            Map<String, Entry> entries = new LinkedHashMap<>();
            map.forEach((key, item) -> entries.put(
                    String.valueOf(key), new Entry(scalar(String.valueOf(key), name), of(item, name + ", " + key))));
            return new Mapping(entries, whole);
        }
        if (value instanceof Collection<?> items) {
            return new Sequence(items.stream().map(item -> of(item, name)).toList(), whole);
        }
        if (value == null) {
            return new Scalar("", whole, 0, true);
        }
        return scalar(
                value instanceof Number number && Double.isFinite(number.doubleValue())
                        ? Numbers.exact(number.doubleValue())
                        : value.toString(),
                name);
    }

    private static Scalar scalar(String text, String name) {
        SourceFile source = new SourceFile(name, text);
        return new Scalar(text, source.at(0), source.text().length(), false);
    }
}
