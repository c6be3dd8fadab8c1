package dev.landwright.yaml;

import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Suggestions;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Fills records from {@link Node}s. A wrong value is reported and replaced by a blank one, so that one pass finds
 * every problem; a result is fit to use only if no problem was added.
 *
 * @param ofCatalog whether it binds the catalog that the ids are of, whose definitions they then keep for a reload
 */
public record Binder(Ids ids, Problems problems, boolean ofCatalog) {

    public Binder(Ids ids, Problems problems) {
        this(ids, problems, false);
    }

    public <T extends Record> T bind(Node node, Class<T> type) {
        return type.cast(record(node, type, "", node.position()));
    }

    private Object value(Node node, AnnotatedType type, String key, Position keyPosition) {
        Type generic = type.getType();
        Class<?> raw = (Class<?>) (generic instanceof ParameterizedType of ? of.getRawType() : generic);
        if (raw == Node.class) {
            return node;
        }
        if (raw == List.class) {
            return isAbsent(node) ? Collections.emptyList() : list(node, arguments(type)[0], key);
        }
        if (raw == Map.class) {
            return isAbsent(node) ? Collections.emptyMap() : map(node, arguments(type), key);
        }
        if (Key.hasKeys(raw)) {
            return record(node, raw, key, keyPosition);
        }
        return new ScalarReader(key, type, ids, problems).read(node, raw);
    }

    private List<Object> list(Node node, AnnotatedType itemType, String key) {
        List<Node> items = node instanceof Node.Sequence sequence ? sequence.items() : List.of(node);
        return items.stream()
                .map(item -> value(item, itemType, key, item.position()))
                .toList();
    }

    private Map<Object, Object> map(Node node, AnnotatedType[] keyAndValue, String key) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Node.Entry entry : mapping(node, key).entries().values()) {
            Node.Scalar name = entry.key();
            Supplier<Object> bind = () -> value(entry.value(), keyAndValue[1], name.text(), name.position());
            Object bound = ofCatalog ? ids.definition(entry, bind) : bind.get();
            map.put(value(name, keyAndValue[0], key, name.position()), bound);
        }
        return Collections.unmodifiableMap(map);
    }

    private Object record(Node node, Class<?> type, String id, Position position) {
        Node.Mapping mapping = mapping(node, id);
        Set<String> explained = reportUnknownKeys(mapping, type);
        boolean shaped = node instanceof Node.Mapping || isAbsent(node);
        List<Key> keys = Form.of(type).keys();
        @Nullable Object[] arguments = new Object[keys.size()];
        for (int i = 0; i < arguments.length; i++) {
            Key key = keys.get(i);
            Node.Entry entry = mapping.entries().get(key.name());
            if (key.role() != Key.Role.WRITTEN) {
                arguments[i] = key.role() == Key.Role.ID ? id : position;
            } else if (entry != null) {
                arguments[i] = key.isNullable() && isAbsent(entry.value())
                        ? null
                        : value(
                                entry.value(),
                                key.type(),
                                key.name(),
                                entry.key().position());
            } else {
                if (key.isRequired() && shaped && !explained.contains(key.name()) && !ids.mayBeUnread(key.name())) {
                    problems.add(position, (id.isEmpty() ? "This" : id) + " needs the key \"" + key.name() + "\".");
                }
                arguments[i] = unwritten(key, position);
            }
        }
        return Form.of(type).filledWith(arguments);
    }

    private @Nullable Object unwritten(Key key, Position position) {
        String fallback = key.fallback();
        if (fallback == null && key.isNullable()) {
            return null;
        }
        Node node = fallback == null
                ? new Node.Scalar("", position, position.offset(), true)
                : new Node.Scalar(fallback, new SourceFile("default", fallback).at(0), fallback.length(), false);
        return new Binder(Ids.unchecked(), new Problems()).value(node, key.type(), key.name(), position);
    }

    /** Returns the keys that a misspelling probably meant, which need no second problem for being missing. */
    private Set<String> reportUnknownKeys(Node.Mapping mapping, Class<?> type) {
        Set<String> known = Key.writtenIn(type).keySet();
        Set<String> meant = new HashSet<>();
        mapping.entries().forEach((name, entry) -> {
            if (!known.contains(name) && !problems.isFull()) {
                problems.add(
                        entry.key().position(), "Unknown key \"" + name + "\"." + UnknownKeys.hint(name, type, ids));
                Suggestions.nearest(name, known).ifPresent(meant::add);
            }
        });
        return meant;
    }

    private Node.Mapping mapping(Node node, String key) {
        return mapping(node, key.isEmpty() ? "This" : key, problems);
    }

    /** An empty mapping for any other node, with a problem unless nothing was written. */
    public static Node.Mapping mapping(Node node, String subject, Problems problems) {
        if (node instanceof Node.Mapping mapping) {
            return mapping;
        }
        if (!isAbsent(node)) {
            problems.add(
                    node.position(),
                    subject + " needs keys with values, as in \"key: value\", but this is "
                            + (node instanceof Node.Sequence ? "a list. Remove the dashes." : "a single value."));
        }
        return Node.Mapping.empty(node.position());
    }

    public static boolean isAbsent(Node node) {
        return node instanceof Node.Scalar scalar && scalar.absent();
    }

    private static AnnotatedType[] arguments(AnnotatedType type) {
        return ((AnnotatedParameterizedType) type).getAnnotatedActualTypeArguments();
    }
}
