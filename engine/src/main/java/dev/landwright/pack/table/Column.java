package dev.landwright.pack.table;

import com.google.common.base.Splitter;
import com.google.common.primitives.Primitives;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Words;
import dev.landwright.yaml.Between;
import dev.landwright.yaml.Key;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/**
 * The value of a definition that a heading such as {@code weights.fertility} or {@code count.1.oneIn} leads to.
 *
 * @param path keys, and an {@link Integer} for an item of a list
 * @param type of the value, or of each item
 * @param listed whether one cell holds a whole list
 */
public record Column(List<Object> path, Class<?> type, boolean listed) {
    private static final int DEEPEST = 12;

    /** Throws a {@link ProblemException} if it leads to no single value. */
    public static Column of(String heading, Class<?> definition) {
        Deque<String> steps = new ArrayDeque<>(Splitter.on('.').trimResults().splitToList(heading));
        List<Object> path = new ArrayList<>();
        Type type = definition;
        while (path.size() < DEEPEST) {
            Class<?> raw = rawOf(type);
            if (raw == List.class) {
                type = partOf(type);
                boolean numbered = !steps.isEmpty() && steps.element().matches("\\d{1,4}");
                if (steps.isEmpty() && fitsOneCell(type)) {
                    return new Column(path, rawOf(type), true);
                }
                path.add(numbered ? Integer.parseInt(steps.remove()) : 1);
            } else if (raw != Map.class && !Key.hasKeys(raw)) {
                if (steps.isEmpty()) {
                    return new Column(path, raw, false);
                }
                break;
            } else if (steps.isEmpty()) {
                String example = raw == Map.class
                        ? "NAME"
                        : Key.writtenIn(raw).keySet().iterator().next();
                throw new ProblemException("\"" + heading + "\" has keys of its own. Give each a column, as in "
                        + heading + "." + example + ".");
            } else if (raw == Map.class) {
                path.add(steps.remove());
                type = partOf(type);
            } else {
                Key key = keyOf(steps.remove(), raw);
                path.add(key.name());
                type = key.type().getType();
            }
        }
        throw new ProblemException("\"" + heading + "\" goes on past a single value.");
    }

    private static Key keyOf(String written, Class<?> type) {
        Map<String, Key> keys = Key.writtenIn(type);
        return keys.values().stream()
                .filter(key -> Words.key(key.name()).equals(Words.key(written)))
                .findFirst()
                .orElseThrow(() -> new ProblemException(
                        "Unknown key \"" + written + "\"." + Sheet.hint(written, List.copyOf(keys.keySet()))));
    }

    /** Whether a list of these is written in one cell. Numbers are not, as commas part the items. */
    public static boolean fitsOneCell(Type item) {
        return item == String.class || rawOf(item).isEnum();
    }

    public static Class<?> rawOf(Type type) {
        return (Class<?>) (type instanceof ParameterizedType of ? of.getRawType() : type);
    }

    /** The type of a list's items or of a map's values. */
    public static Type partOf(Type collection) {
        Type[] arguments = ((ParameterizedType) collection).getActualTypeArguments();
        return arguments[arguments.length - 1];
    }

    boolean holdsNumbers() {
        return Number.class.isAssignableFrom(Primitives.wrap(type)) || type == Between.class;
    }

    /** The path as far as its first list, which is only ever replaced whole. */
    List<Object> keys() {
        return path.stream().takeWhile(String.class::isInstance).toList();
    }
}
