package dev.landwright.play.state;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * What has been done on one Location or Feature, by activity.
 *
 * @param progress the per cent of work that is begun and not finished
 * @param doneAt the tick at which it was last finished
 */
public record Work(Map<String, Double> progress, Map<String, Long> doneAt) {
    public static final Work NONE = new Work(Map.of(), Map.of());

    public Work {
        progress = ImmutableSortedMap.copyOf(progress);
        doneAt = ImmutableSortedMap.copyOf(doneAt);
    }

    public double progressOf(String activity) {
        return progress.getOrDefault(activity, 0.0);
    }

    public Work progressed(String activity, double percent) {
        return new Work(with(progress, activity, percent), doneAt);
    }

    public Work finished(String activity, long tick) {
        return new Work(Maps.filterKeys(progress, key -> !key.equals(activity)), with(doneAt, activity, tick));
    }

    static <V> Map<String, V> with(Map<String, V> map, String key, V value) {
        Map<String, V> changed = new TreeMap<>(map);
        changed.put(key, value);
        return changed;
    }

    /** As if these activities had never been begun. */
    public Work without(Predicate<String> undone) {
        return new Work(
                Maps.filterKeys(progress, undone.negate()::test), Maps.filterKeys(doneAt, undone.negate()::test));
    }
}
