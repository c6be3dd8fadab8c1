package dev.landwright.yaml;

import com.google.common.collect.Maps;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What reflection says of a record type. It is asked once, being slow.
 *
 * @param keys in the order of the record's components
 * @param written those that a user writes, by name
 */
record Form(List<Key> keys, Map<String, Key> written, Constructor<?> canonical) {
    private static final ClassValue<Form> FORMS = new ClassValue<>() {
        @Override
        protected Form computeValue(Class<?> type) {
            List<Key> keys = Stream.of(type.getRecordComponents()).map(Key::of).toList();
            List<Key> written =
                    keys.stream().filter(key -> key.role() == Key.Role.WRITTEN).toList();
            try {
                Constructor<?> canonical = type.getDeclaredConstructor(
                        keys.stream().map(Key::rawType).toArray(Class<?>[]::new));
                canonical.setAccessible(true);
                return new Form(keys, Maps.uniqueIndex(written, Key::name), canonical);
            } catch (NoSuchMethodException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
    };

    static Form of(Class<?> recordType) {
        return FORMS.get(recordType);
    }

    Object filledWith(@Nullable Object[] values) {
        try {
            return canonical.newInstance(values);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("Cannot make a " + canonical.getName(), failure);
        }
    }
}
