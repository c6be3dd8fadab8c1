package dev.landwright.citadel.grid;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.json.JsonFormat;
import dev.landwright.problem.ProblemException;
import java.util.List;
import java.util.Map;

/** Turns a {@link StoredGrid} into the tree that a host stores, and back. */
public final class CitadelDocument {
    private static final String VERSION_KEY = "formatVersion";
    private static final int VERSION = 1;
    private static final ObjectMapper JSON = JsonFormat.stored()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .build();

    private CitadelDocument() {}

    static ObjectNode write(StoredGrid grid) {
        ObjectNode body = JSON.valueToTree(grid);
        return JSON.createObjectNode().put(VERSION_KEY, VERSION).setAll(body);
    }

    public static StoredGrid read(JsonNode stored) {
        JsonNode document = withWholeNumbers(stored);
        JsonNode version = document.path(VERSION_KEY);
        if (!version.isIntegralNumber() || !document.has("site")) {
            throw new ProblemException("This is not a citadel document: it lacks \"site\" or a whole number under \""
                    + VERSION_KEY + "\".");
        }
        if (!version.canConvertToInt() || version.intValue() != VERSION) {
            throw new ProblemException(
                    "The citadel document has format version " + version + ", and this release reads version " + VERSION
                            + ". Open it with the release that wrote it, or a later one.");
        }
        try {
            StoredGrid grid = JSON.treeToValue(document, StoredGrid.class);
            new GridCheck(grid).run();
            return grid;
        } catch (JsonProcessingException fault) {
            String place = fault instanceof JsonMappingException mapping ? pointer(mapping) : "";
            JsonNode found = document.at(place);
            throw damaged(place
                    + (found.isMissingNode()
                            ? " is missing"
                            : found.isValueNode() ? " cannot be " + found : " has the wrong form"));
        }
    }

    /** Many scripting languages have one type of number, and store 3 again as 3.0. */
    private static JsonNode withWholeNumbers(JsonNode node) {
        if (node.isObject()) {
            ObjectNode copy = JSON.createObjectNode();
            node.properties().forEach(key -> copy.set(key.getKey(), withWholeNumbers(key.getValue())));
            return copy;
        }
        if (node.isArray()) {
            return JSON.createArrayNode()
                    .addAll(node.valueStream()
                            .map(CitadelDocument::withWholeNumbers)
                            .toList());
        }
        boolean whole = node.isFloatingPointNumber() && node.canConvertToLong() && node.canConvertToExactIntegral();
        return whole ? JSON.getNodeFactory().numberNode(node.longValue()) : node;
    }

    private static String pointer(JsonMappingException fault) {
        return fault.getPath().stream()
                .map(step ->
                        "/" + (step.getFieldName() != null ? step.getFieldName() : String.valueOf(step.getIndex())))
                .collect(joining());
    }

    static ProblemException damaged(String fault) {
        return new ProblemException("The citadel document is damaged: " + fault + ". Restore it from a copy.");
    }

    /** The keys of a host's document, which must not already use any of the grid's own. */
    public static HostKeys keysOf(ObjectNode hostDocument, StoredGrid grid) {
        if (hostDocument.path("site").has("template_id")) {
            throw new ProblemException(
                    "This document already holds a citadel, which settling would overwrite. Store the new one elsewhere, or delete the old one first.");
        }
        ObjectNode own = write(grid);
        List<String> taken = own.propertyStream()
                .map(Map.Entry::getKey)
                .filter(hostDocument::has)
                .toList();
        if (!taken.isEmpty()) {
            throw new ProblemException("Settling would overwrite " + String.join(", ", taken)
                    + " in the host's document. Rename those keys, or store the citadel elsewhere.");
        }
        return HostKeys.of(own.setAll(hostDocument), grid);
    }
}
