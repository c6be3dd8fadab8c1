package dev.landwright.pack.load;

import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.Trigger;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Key;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Ref;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Takes the ids that a mod removed out of the other packs' lists, tables and optional values. What cannot do without one keeps it and is
 * reported: a required value, a reservation with no other choice, and anything that weighs a removed fact.
 */
record RemovedReferences(Ids ids) {
    Node cut(Node catalog) {
        return record(catalog, Catalog.class);
    }

    private Node record(Node node, Class<?> type) {
        if (!(node instanceof Node.Mapping mapping)) {
            return node;
        }
        Map<String, Node.Entry> entries = new LinkedHashMap<>(mapping.entries());
        Key.writtenIn(type)
                .forEach((name, key) -> entries.computeIfPresent(name, (same, entry) -> {
                    if (key.isNullable() && isLoose(entry.value(), key.type())) {
                        return null;
                    }
                    Node rest = value(entry.value(), key.type());
                    boolean noChoiceLeft = type == Reservation.class
                            && rest instanceof Node.Sequence list
                            && list.items().isEmpty();
                    return noChoiceLeft ? entry : new Node.Entry(entry.key(), rest);
                }));
        return new Node.Mapping(Collections.unmodifiableMap(entries), node.position());
    }

    private Node value(Node node, AnnotatedType type) {
        if (!(type instanceof AnnotatedParameterizedType collection)) {
            return type.getType() instanceof Class<?> raw && raw.isRecord() ? record(node, raw) : node;
        }
        AnnotatedType[] arguments = collection.getAnnotatedActualTypeArguments();
        if (arguments.length == 1 && node instanceof Node.Sequence list) {
            return new Node.Sequence(
                    list.items().stream()
                            .filter(item -> !isLoose(item, arguments[0]))
                            .map(item -> value(item, arguments[0]))
                            .toList(),
                    node.position());
        }
        if (arguments.length == 2 && node instanceof Node.Mapping table) {
            Map<String, Node.Entry> entries = new LinkedHashMap<>();
            table.entries().forEach((name, entry) -> {
                if (!isLoose(entry.key(), arguments[0]) && !hasLostItsFeatures(entry.value(), arguments[1])) {
                    entries.put(name, new Node.Entry(entry.key(), value(entry.value(), arguments[1])));
                }
            });
            return new Node.Mapping(Collections.unmodifiableMap(entries), node.position());
        }
        return node;
    }

    /** A quest or a trigger goes with the last template that it could be on. */
    private boolean hasLostItsFeatures(Node definition, AnnotatedType type) {
        if (type.getType() == Trigger.class) {
            return isEmptied(definition, Trigger.class, "templates");
        }
        return type.getType() == Chain.class
                && definition instanceof Node.Mapping chain
                && chain.get("steps") instanceof Node.Sequence steps
                && steps.items().stream().anyMatch(step -> isEmptied(step, Chain.Step.class, "anyOf"));
    }

    private boolean isEmptied(Node owner, Class<?> type, String key) {
        return owner instanceof Node.Mapping before
                && before.get(key) instanceof Node.Sequence was
                && !was.items().isEmpty()
                && record(owner, type) instanceof Node.Mapping after
                && after.get(key) instanceof Node.Sequence is
                && is.items().isEmpty();
    }

    private boolean isLoose(Node node, AnnotatedType type) {
        Ref ref = type.getAnnotation(Ref.class);
        return ref != null
                && !ref.value().equals("facts")
                && node instanceof Node.Scalar id
                && ids.isRemovedByAnother(ref.value(), id.text(), id.position());
    }
}
