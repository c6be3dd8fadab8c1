package dev.landwright.studio;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CaseFormat;
import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import com.google.common.primitives.Primitives;
import com.google.common.reflect.TypeToken;
import dev.landwright.expression.Formula;
import dev.landwright.json.JsonFormat;
import dev.landwright.source.Position;
import dev.landwright.yaml.Doc;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes OpenAPI schemas of records, as Jackson writes them. */
final class RecordSchemas {
    /** An answer has every key, even if it is null. A request may leave any out, unless the document says otherwise. */
    enum Use {
        ANSWER,
        REQUEST
    }

    private static final JsonMapper JSON = JsonFormat.strict().build();
    private static final String PLACE = "#/components/schemas/";

    private final ObjectNode schemas = JSON.createObjectNode();
    private final BiMap<Class<?>, String> names;

    /** A type that {@code names} lacks is called as in Java. */
    RecordSchemas(Map<Class<?>, String> names) {
        this.names = HashBiMap.create(names);
    }

    /** Those of each type that was added, and of all that it holds, by name. */
    ObjectNode all() {
        return schemas;
    }

    /** Returns a reference to its schema. */
    ObjectNode add(Class<?> type, Use use) {
        String name = nameOf(type);
        if (!schemas.has(name)) {
            ObjectNode schema = schemas.putObject(name);
            if (type.isEnum()) {
                schema.put("type", "string").set("enum", JSON.valueToTree(type.getEnumConstants()));
            } else if (type.isSealed()) {
                alternatives(schema, type, use);
            } else {
                keys(schema, type, use);
            }
        }
        return JSON.createObjectNode().put("$ref", PLACE + name);
    }

    private String nameOf(Class<?> type) {
        if (!names.containsKey(type)) {
            Class<?> outer = type.getEnclosingClass();
            String home = outer == null
                    ? CaseFormat.LOWER_CAMEL.to(
                            CaseFormat.UPPER_CAMEL, type.getPackageName().replaceFirst(".*\\.", ""))
                    : outer.getSimpleName();
            boolean vague = names.containsValue(type.getSimpleName()) || (outer != null && type.isEnum());
            names.put(type, (vague ? home : "") + type.getSimpleName());
        }
        return Objects.requireNonNull(names.get(type));
    }

    /** Each tells which it is by its simple name, under "type". */
    private void alternatives(ObjectNode schema, Class<?> type, Use use) {
        ObjectNode mapping =
                schema.putObject("discriminator").put("propertyName", "type").putObject("mapping");
        for (Class<?> each : type.getPermittedSubclasses()) {
            schema.withArrayProperty("oneOf").add(add(each, use));
            mapping.put(each.getSimpleName(), PLACE + nameOf(each));
            ObjectNode own = schemas.withObjectProperty(nameOf(each));
            own.withArrayProperty("required").add("type");
            own.withObjectProperty("properties")
                    .putObject("type")
                    .put("type", "string")
                    .putArray("enum")
                    .add(each.getSimpleName());
        }
    }

    private void keys(ObjectNode schema, Class<?> type, Use use) {
        ObjectNode properties = schema.put("type", "object").putObject("properties");
        for (RecordComponent component : type.getRecordComponents()) {
            BeanPropertyDefinition key = described(type).findProperties().stream()
                    .filter(each -> each.getInternalName().equals(component.getName()))
                    .findFirst()
                    .orElse(null);
            if (key == null || component.getType() == Position.class) {
                continue;
            }
            boolean always = use == Use.ANSWER && !component.getAccessor().isAnnotationPresent(JsonInclude.class);
            AnnotatedType held = component.getAnnotatedType();
            ObjectNode value = always ? valueOrNull(held, use) : value(held, use);
            Doc doc = component.getAnnotation(Doc.class);
            properties.set(key.getName(), doc == null ? value : value.put("description", doc.value()));
            if (always) {
                schema.withArrayProperty("required").add(key.getName());
            }
        }
    }

    private ObjectNode valueOrNull(AnnotatedType type, Use use) {
        ObjectNode value = value(type, use);
        if (!type.isAnnotationPresent(Nullable.class)) {
            return value;
        }
        if (value.has("type")) {
            return value.set(
                    "type", JSON.createArrayNode().add(value.get("type")).add("null"));
        }
        ObjectNode either = JSON.createObjectNode();
        either.putArray("oneOf").add(value).add(typed("null"));
        return either;
    }

    private ObjectNode value(AnnotatedType type, Use use) {
        Class<?> raw = Primitives.wrap(TypeToken.of(type.getType()).getRawType());
        if (type instanceof AnnotatedParameterizedType generic) {
            AnnotatedType[] arguments = generic.getAnnotatedActualTypeArguments();
            ObjectNode item = valueOrNull(arguments[arguments.length - 1], use);
            return Collection.class.isAssignableFrom(raw)
                    ? typed("array").set("items", item)
                    : typed("object").set("additionalProperties", item);
        }
        if (raw == Formula.class) {
            // Generators make a wrapper class of a choice between two types, where a host wants to write a number.
            return JSON.createObjectNode().put("description", "A number, or a formula as text.");
        }
        if (raw.isEnum() || raw.isSealed() || (raw.isRecord() && described(raw).findJsonValueAccessor() == null)) {
            return add(raw, use);
        }
        if (raw == String.class || raw.isRecord()) {
            return typed("string");
        }
        return switch (raw.getSimpleName()) {
            case "Boolean" -> typed("boolean");
            case "Integer" -> typed("integer");
            case "Long" -> typed("integer").put("format", "int64");
            case "Double", "BigDecimal" -> typed("number").put("format", "double");
            case "ObjectNode", "TokenBuffer" -> typed("object").put("additionalProperties", true);
            case "Object" -> JSON.createObjectNode();
            default -> throw new IllegalArgumentException("No schema is known for " + type);
        };
    }

    private static BeanDescription described(Class<?> type) {
        return JSON.getSerializationConfig().introspect(JSON.constructType(type));
    }

    private static ObjectNode typed(String type) {
        return JSON.createObjectNode().put("type", type);
    }
}
