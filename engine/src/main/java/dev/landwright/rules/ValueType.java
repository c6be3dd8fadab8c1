package dev.landwright.rules;

import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.yaml.Ids;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The type of a field or of an expression in a rule.
 *
 * @param ids for text, lists and a choice that the pack defines, the section of the catalog that their ids come from; else empty
 * @param javaType the enum, or the class of a fact
 */
public record ValueType(Kind kind, String ids, Class<?> javaType) {
    static final ValueType NUMBER = new ValueType(Kind.NUMBER, "", double.class);
    static final ValueType TRUTH = new ValueType(Kind.TRUTH, "", boolean.class);
    static final ValueType TEXT = new ValueType(Kind.TEXT, "", String.class);
    static final ValueType FAULTY = new ValueType(Kind.FAULTY, "", Object.class);

    public enum Kind {
        NUMBER("a number"),
        TRUTH("true or false"),
        TEXT("text"),
        CHOICE("one of a set of names"),
        LIST("a list"),
        FACT("a whole fact"),
        /** Already reported. */
        FAULTY("faulty");

        private final String description;

        Kind(String description) {
            this.description = description;
        }

        @Override
        public String toString() {
            return description;
        }
    }

    static ValueType of(Class<?> javaType, String ids) {
        Kind kind = Map.<Class<?>, Kind>of(
                        double.class,
                        Kind.NUMBER,
                        boolean.class,
                        Kind.TRUTH,
                        String.class,
                        Kind.TEXT,
                        List.class,
                        Kind.LIST)
                .getOrDefault(javaType, javaType.isEnum() || javaType == Knowledge.class ? Kind.CHOICE : Kind.FACT);
        if (kind == Kind.FACT && javaType.isPrimitive()) {
            throw new IllegalArgumentException("Numbers that rules read must be doubles, not " + javaType);
        }
        return new ValueType(kind, ids, javaType);
    }

    /** The values of a choice, least first. */
    public List<?> values(Ids ofPack) {
        if (kind != Kind.CHOICE || javaType.isEnum()) {
            return kind == Kind.CHOICE ? List.of(javaType.getEnumConstants()) : List.of();
        }
        List<String> order = ofPack.ranked(ids);
        return IntStream.range(0, order.size())
                .mapToObj(ordinal -> new Knowledge(order, ordinal))
                .toList();
    }

    /** Their names. */
    public List<String> choices(Ids ofPack) {
        return values(ofPack).stream().map(Object::toString).toList();
    }
}
