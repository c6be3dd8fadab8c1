package dev.landwright.yaml;

import com.google.common.base.CharMatcher;
import dev.landwright.expression.Formula;
import dev.landwright.source.Position;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One component of a record, seen as a YAML key. */
public record Key(
        String name,
        String accessor,
        AnnotatedType type,
        Class<?> rawType,
        @Nullable String fallback,
        Role role) {
    /** Where the component's value comes from. */
    public enum Role {
        WRITTEN,
        ID,
        POSITION
    }

    /** The keys that a user writes, by name. */
    public static Map<String, Key> writtenIn(Class<?> recordType) {
        return Form.of(recordType).written();
    }

    static Key of(RecordComponent component) {
        Default fallback = component.getAnnotation(Default.class);
        Role role = component.isAnnotationPresent(Id.class)
                ? Role.ID
                : component.getType() == Position.class ? Role.POSITION : Role.WRITTEN;
        return new Key(
                nameOf(component),
                component.getName(),
                component.getAnnotatedType(),
                component.getType(),
                fallback == null ? null : fallback.value(),
                role);
    }

    /** A key that is a word of Java's, such as {@code default}, has an underscore after it in the record. */
    public static String nameOf(RecordComponent component) {
        return CharMatcher.is('_').trimTrailingFrom(component.getName());
    }

    /** What a public record of this key's type holds under it. */
    public @Nullable Object valueIn(Object record) {
        try {
            return record.getClass().getMethod(accessor).invoke(record);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("Cannot read " + name + " of " + record.getClass(), failure);
        }
    }

    public boolean isNullable() {
        return type.isAnnotationPresent(Nullable.class);
    }

    /** Whether its value is a record with keys of its own. */
    public boolean isNested() {
        return hasKeys(rawType);
    }

    /** A formula, a datum and a range are records too, but each is written as one value. */
    public static boolean hasKeys(Class<?> type) {
        return type.isRecord() && type != Formula.class && type != Datum.class && type != Between.class;
    }

    public boolean isRequired() {
        if (role != Role.WRITTEN || fallback != null || isNullable() || rawType == List.class || rawType == Map.class) {
            return false;
        }
        return !isNested() || Form.of(rawType).keys().stream().anyMatch(Key::isRequired);
    }
}
