package dev.landwright.citadel.grid;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The keys of a stored document that belong to the host, at any depth. One inside a plot, link or building stays with
 * that thing for as long as it exists.
 *
 * @param byPlace the host's keys of each object that has any; never changed or handed out
 */
public record HostKeys(Map<String, ObjectNode> byPlace) {
    public static final HostKeys NONE = new HostKeys(Map.of());

    private static final List<String> IDENTITY = List.of("x", "y", "from", "to");

    /** Those keys of a document that writing its grid would not give. */
    public static HostKeys of(JsonNode document, StoredGrid grid) {
        Map<String, ObjectNode> given = objects(document);
        Map<String, ObjectNode> byPlace = new TreeMap<>();
        objects(CitadelDocument.write(grid)).forEach((place, own) -> {
            ObjectNode rest = given.getOrDefault(place, own).deepCopy();
            own.fieldNames().forEachRemaining(rest::remove);
            if (!rest.isEmpty()) {
                byPlace.put(place, rest);
            }
        });
        return new HostKeys(byPlace);
    }

    /** Without the keys of things that are gone, which a later thing in the same place must not inherit. */
    HostKeys keptFor(StoredGrid grid) {
        return byPlace.isEmpty() ? this : of(addedTo(CitadelDocument.write(grid)), grid);
    }

    ObjectNode addedTo(ObjectNode document) {
        objects(document).forEach((place, object) -> {
            ObjectNode keys = byPlace.get(place);
            if (keys != null) {
                keys.deepCopy().properties().forEach(key -> object.putIfAbsent(key.getKey(), key.getValue()));
            }
        });
        return document;
    }

    private static Map<String, ObjectNode> objects(JsonNode root) {
        Map<String, ObjectNode> found = new TreeMap<>();
        collect(root, "", found);
        return found;
    }

    private static void collect(JsonNode node, String place, Map<String, ObjectNode> found) {
        if (node instanceof ObjectNode object) {
            found.put(place, object);
            object.properties()
                    .forEach(key ->
                            collect(key.getValue(), place + "/" + key.getKey().replace("/", "//"), found));
        } else {
            node.forEach(item -> collect(item, place + identity(item), found));
        }
    }

    private static String identity(JsonNode item) {
        return IDENTITY.stream()
                .map(item::path)
                .map(part -> part.isObject() ? identity(part) : String.valueOf(part.asInt()))
                .toList()
                .toString();
    }
}
