package dev.landwright.schema;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Primitives;
import com.google.common.reflect.TypeToken;
import dev.landwright.expression.Formula;
import dev.landwright.yaml.Between;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Datum;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Key;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The type of a YAML value, as the {@link Binder} sees it. */
record Shape(AnnotatedType type) {
    enum Form {
        ANYTHING,
        LIST,
        MAP,
        RECORD,
        FORMULA,
        DATUM,
        CHOICE,
        TRUTH,
        TEXT,
        WHOLE_NUMBER,
        NUMBER,
        RANGE
    }

    private static final Map<Class<?>, Form> FORMS = ImmutableMap.<Class<?>, Form>builder()
            .put(Node.class, Form.ANYTHING)
            .put(List.class, Form.LIST)
            .put(Map.class, Form.MAP)
            .put(Formula.class, Form.FORMULA)
            .put(Datum.class, Form.DATUM)
            .put(Between.class, Form.RANGE)
            .put(Boolean.class, Form.TRUTH)
            .put(String.class, Form.TEXT)
            .put(Integer.class, Form.WHOLE_NUMBER)
            .put(Long.class, Form.WHOLE_NUMBER)
            .buildOrThrow();

    Class<?> raw() {
        return TypeToken.of(type.getType()).getRawType();
    }

    Form form() {
        Class<?> raw = Primitives.wrap(raw());
        Form usual = raw.isRecord() ? Form.RECORD : raw.isEnum() ? Form.CHOICE : Form.NUMBER;
        return FORMS.getOrDefault(raw, usual);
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

    /** Empty where there is no limit at that end, which is {@link Range#min} or {@link Range#max}. */
    Optional<Double> limit(Function<Range, Double> end) {
        return Optional.ofNullable(type.getAnnotation(Range.class)).map(end).filter(Double::isFinite);
    }

    /** Empty for a key that has none. */
    static String docOf(Class<?> recordType, String key) {
        return Stream.of(recordType.getRecordComponents())
                .filter(component -> Key.nameOf(component).equals(key) && component.isAnnotationPresent(Doc.class))
                .map(component -> component.getAnnotation(Doc.class).value())
                .findFirst()
                .orElse("");
    }
}
