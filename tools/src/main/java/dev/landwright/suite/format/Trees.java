package dev.landwright.suite.format;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.landwright.source.Position;
import dev.landwright.yaml.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Edits YAML trees, keeping the position of every key and value. */
final class Trees {
    private Trees() {}

    /** Anything but a mapping counts as an empty one. */
    static Map<String, Node.Entry> entries(@Nullable Node node) {
        return node instanceof Node.Mapping mapping ? mapping.entries() : Map.of();
    }

    static @Nullable Node at(@Nullable Node node, String... path) {
        for (String key : path) {
            node = node instanceof Node.Mapping mapping ? mapping.get(key) : null;
        }
        return node;
    }

    static Node.Scalar key(String text, Position position) {
        return new Node.Scalar(text, position, position.offset(), false);
    }

    /** A tree that holds nothing but the value, under keys that all stand at one position. */
    static Node nested(List<String> path, Position position, Node value) {
        Node tree = value;
        for (String step : Lists.reverse(path)) {
            tree = new Node.Mapping(Map.of(step, new Node.Entry(key(step, position), tree)), position);
        }
        return tree;
    }

    /** Mappings merge key by key; anything else on top replaces what is under it. */
    static Node merged(Node under, Node top) {
        if (!(under instanceof Node.Mapping base && top instanceof Node.Mapping changes)) {
            return top;
        }
        Map<String, Node.Entry> entries = new LinkedHashMap<>(base.entries());
        changes.entries()
                .forEach((key, entry) -> entries.merge(
                        key, entry, (old, fresh) -> new Node.Entry(old.key(), merged(old.value(), fresh.value()))));
        return new Node.Mapping(entries, base.position());
    }

    /** The mapping with each key renamed, or dropped where the new name is empty. */
    static Node renamed(Node mapping, UnaryOperator<String> name) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        entries(mapping).forEach((key, entry) -> entries.put(name.apply(key), entry));
        entries.remove("");
        return new Node.Mapping(entries, mapping.position());
    }

    /** On one line, as YAML's flow style has it. */
    static String text(Node node) {
        if (node instanceof Node.Sequence list) {
            return list.items().stream().map(Trees::text).collect(joining(", ", "[", "]"));
        }
        return node instanceof Node.Scalar scalar
                ? scalar.text()
                : entries(node).values().stream()
                        .map(entry -> entry.key().text() + ": " + text(entry.value()))
                        .collect(joining(", ", "{", "}"));
    }
}
