package dev.landwright.yaml;

import dev.landwright.wording.Suggestions;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.util.List;
import java.util.Map;

/** Guesses what was meant by a key that a record does not have. */
final class UnknownKeys {
    private UnknownKeys() {}

    /** A sentence with a leading space. */
    static String hint(String name, Class<?> recordType, Ids ids) {
        Map<String, Key> keys = Key.writtenIn(recordType);
        List<String> homes = keys.values().stream()
                .filter(key -> couldHold(key, name, ids))
                .map(key -> "\"" + key.name() + ":\"")
                .toList();
        if (!homes.isEmpty()) {
            return " It belongs under " + String.join(" or ", homes) + ".";
        }
        String hint = Suggestions.hint(name, keys.keySet());
        return hint.isEmpty() ? " The keys here are " + String.join(", ", keys.keySet()) + "." : hint;
    }

    private static boolean couldHold(Key key, String name, Ids ids) {
        if (key.rawType() == Map.class) {
            AnnotatedType ofKeys = ((AnnotatedParameterizedType) key.type()).getAnnotatedActualTypeArguments()[0];
            Ref section = ofKeys.getAnnotation(Ref.class);
            return section != null && ids.in(section.value()).contains(name);
        }
        return key.isNested() && Key.writtenIn(key.rawType()).containsKey(name);
    }
}
