package dev.landwright.play.state;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Map;

/** A modifier that an effect left in a Location under a key, with its amounts by channel. */
public record KeptModifier(String name, Map<String, Double> add, Map<String, Double> times) {
    public KeptModifier {
        add = ImmutableSortedMap.copyOf(add);
        times = ImmutableSortedMap.copyOf(times);
    }
}
