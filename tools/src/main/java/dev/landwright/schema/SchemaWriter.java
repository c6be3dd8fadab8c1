package dev.landwright.schema;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.Landwright;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Key;
import dev.landwright.yaml.Range;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Makes one JSON Schema that accepts what the {@link Binder} does, with its leniencies: one item for a list, nothing for
 * a list or a map, and choices in any letter case. Ids are offered for completion but not enforced, since the author may
 * have defined more since the schema was written.
 */
final class SchemaWriter {
    /** Which keys must be there. */
    enum Demand {
        /** All that have no default. */
        WHOLE(""),
        /** None of a section's settings, which other files may give; but each definition in it is whole. */
        SECTION(".section"),
        NONE(".override");

        private final String suffix;

        Demand(String suffix) {
            this.suffix = suffix;
        }
    }

    private static final String NUMBER = "\\s*[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?\\s*";

    private final Ids ids;
    private final Predicate<Class<?>> takesBareText;
    private final ObjectNode definitions = object();

    /** {@code takesBareText} picks the records that may be written as one piece of text. */
    SchemaWriter(Ids ids, Predicate<Class<?>> takesBareText) {
        this.ids = ids;
        this.takesBareText = takesBareText;
    }

    ObjectNode document(String title, Class<?> root, Demand demand) {
        ObjectNode schema = object().put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", title);
        schema.setAll(keys(root, demand));
        return schema.set("definitions", definitions);
    }

    ObjectNode keys(Class<?> type, Demand demand) {
        ObjectNode schema = typed("object", "null").put("additionalProperties", false);
        ObjectNode properties = schema.putObject("properties");
        Key.writtenIn(type).forEach((name, key) -> {
            properties.set(name, key(type, key, demand));
            if (key.isRequired() && demand == Demand.WHOLE) {
                schema.withArrayProperty("required").add(name);
                schema.putArray("type").add("object");
            }
        });
        if (takesBareText.test(type)) {
            schema.withArrayProperty("type").add("string");
        }
        return schema;
    }

    private ObjectNode key(Class<?> owner, Key key, Demand demand) {
        ObjectNode value = value(new Shape(key.type()), demand);
        ObjectNode schema = key.isNullable() ? anyOf(value, typed("null")) : value.has("$ref") ? anyOf(value) : value;
        String fallback = key.fallback() == null || key.fallback().isEmpty() ? "" : " Default: " + key.fallback() + ".";
        String description = (Shape.docOf(owner, key.name()) + fallback).strip();
        return description.isEmpty() ? schema : schema.put("description", description);
    }

    private ObjectNode value(Shape shape, Demand demand) {
        return switch (shape.form()) {
            case ANYTHING -> object();
            case LIST -> list(value(shape.item(), Demand.WHOLE));
            case MAP -> map(shape, value(shape.item(), demand == Demand.NONE ? demand : Demand.WHOLE));
            case RECORD -> reference(shape.raw(), demand);
            case FORMULA, DATUM -> typed("string", "number", "boolean");
            case CHOICE ->
                anyOf(
                        with(object(), "enum", shape.choices()),
                        typed("string").put("pattern", spellings(shape.choices())));
            case TRUTH ->
                typed("boolean", "string")
                        .put("pattern", spellings(List.of("true", "false", "yes", "no", "on", "off")));
            case TEXT -> with(typed("string", "number", "boolean"), "examples", idsOf(shape));
            case WHOLE_NUMBER -> number(shape, "integer");
            case NUMBER -> number(shape, "number");
            case RANGE ->
                number(shape, "number").put("pattern", orArithmetic("^" + NUMBER + "(\\.\\." + NUMBER + ")?$"));
        };
    }

    static ObjectNode list(ObjectNode item) {
        return anyOf(typed("array", "null").set("items", item), item);
    }

    private ObjectNode map(Shape shape, ObjectNode item) {
        ObjectNode schema = typed("object", "null");
        Shape key = shape.key();
        List<String> offered = key.form() == Shape.Form.CHOICE ? key.choices() : idsOf(key);
        offered.forEach(name -> schema.withObjectProperty("properties").set(name, item.has("$ref") ? item : object()));
        if (key.form() == Shape.Form.CHOICE) {
            schema.putObject("propertyNames").put("pattern", spellings(offered));
        }
        // Unlike additionalProperties, this also holds the offered names to the item's schema.
        schema.putObject("patternProperties").set("^", item);
        return schema;
    }

    private List<String> idsOf(Shape shape) {
        return shape.section().stream()
                .flatMap(section -> ids.in(section).stream())
                .sorted()
                .toList();
    }

    private ObjectNode reference(Class<?> type, Demand demand) {
        String name = type.getName()
                        .substring(Landwright.class.getPackageName().length() + 1)
                        .replace('$', '.')
                + demand.suffix;
        if (!definitions.has(name)) {
            definitions.putObject(name).setAll(keys(type, demand));
        }
        return object().put("$ref", "#/definitions/" + name);
    }

    /** A number may also be any text that names a parameter. */
    private String orArithmetic(String pattern) {
        Set<String> parameters = ids.in("parameters");
        return parameters.isEmpty()
                ? pattern
                : pattern + "|\\b(" + String.join("|", new TreeSet<>(parameters)) + ")\\b";
    }

    private ObjectNode number(Shape shape, String type) {
        ObjectNode schema = typed(type, "string").put("pattern", orArithmetic("^" + NUMBER + "$"));
        shape.limit(Range::min).ifPresent(least -> schema.put("minimum", least));
        shape.limit(Range::max).ifPresent(most -> schema.put("maximum", most));
        return schema;
    }

    /** JSON Schema's patterns have no flag for letter case. */
    private static String spellings(List<String> words) {
        return words.stream()
                .map(word -> word.replaceAll("[-_ ]", "")
                        .chars()
                        .mapToObj(letter ->
                                "[" + Character.toLowerCase((char) letter) + Character.toUpperCase((char) letter) + "]")
                        .collect(joining("[-_ ]*")))
                .collect(joining("|", "^(", ")$"));
    }

    static ObjectNode typed(String... types) {
        return with(object(), "type", List.of(types));
    }

    static ObjectNode anyOf(ObjectNode... ways) {
        ObjectNode schema = object();
        schema.putArray("anyOf").addAll(List.of(ways));
        return schema;
    }

    static ObjectNode with(ObjectNode schema, String keyword, Collection<String> words) {
        words.forEach(word -> schema.withArrayProperty(keyword).add(word));
        return schema;
    }

    private static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }
}
