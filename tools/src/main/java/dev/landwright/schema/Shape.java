package dev.landwright.schema;

import com.google.common.primitives.Primitives;
import dev.landwright.expression.Formula;
import dev.landwright.yaml.Between;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The type of a YAML value, as the {@link Binder} sees it. */
record Shape(AnnotatedType type) {
    enum Form {
        ANYTHING,
        LIST,
        MAP,
        RECORD,
        FORMULA,
        CHOICE,
        TRUTH,
        TEXT,
        WHOLE_NUMBER,
        NUMBER,
        RANGE
    }

    Class<?> raw() {
        Type generic = type.getType();
        return (Class<?>) (generic instanceof ParameterizedType of ? of.getRawType() : generic);
    }

    Form form() {
        Class<?> raw = Primitives.wrap(raw());
        Form usual = raw.isRecord() ? Form.RECORD : raw.isEnum() ? Form.CHOICE : Form.NUMBER;
        return Map.<Class<?>, Form>of(
                        Node.class,
                        Form.ANYTHING,
                        List.class,
                        Form.LIST,
                        Map.class,
                        Form.MAP,
                        Formula.class,
                        Form.FORMULA,
                        Between.class,
                        Form.RANGE,
                        Boolean.class,
                        Form.TRUTH,
                        String.class,
                        Form.TEXT,
                        Integer.class,
                        Form.WHOLE_NUMBER,
                        Long.class,
                        Form.WHOLE_NUMBER)
                .getOrDefault(raw, usual);
    }

    /** Of a map. */
    Shape key() {
        return new Shape(arguments()[0]);
    }

    /** Of a list or a map. */
    Shape item() {
        return new Shape(arguments()[arguments().length - 1]);
    }

    private AnnotatedType[] arguments() {
        return ((AnnotatedParameterizedType) type).getAnnotatedActualTypeArguments();
    }

    List<String> choices() {
        return Stream.of(raw().getEnumConstants()).map(Object::toString).toList();
    }

    /** The section of the catalog whose ids it names. */
    Optional<String> section() {
        return Optional.ofNullable(type.getAnnotation(Ref.class)).map(Ref::value);
    }

    Optional<Double> least() {
        return Optional.ofNullable(type.getAnnotation(Range.class))
                .map(Range::min)
                .filter(Double::isFinite);
    }

    Optional<Double> most() {
        return Optional.ofNullable(type.getAnnotation(Range.class))
                .map(Range::max)
                .filter(Double::isFinite);
    }

    /** Empty for a key that has none. */
    static String docOf(Class<?> recordType, String key) {
        return Stream.of(recordType.getRecordComponents())
                .filter(component -> component.getName().equals(key) && component.isAnnotationPresent(Doc.class))
                .map(component -> component.getAnnotation(Doc.class).value())
                .findFirst()
                .orElse("");
    }
}
