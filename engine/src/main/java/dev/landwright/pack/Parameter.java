package dev.landwright.pack;

import com.google.common.collect.ImmutableMap;
import dev.landwright.wording.Numbers;
import java.util.Map;

/**
 * An option of a pack, such as how rich its worlds are, with the value that it has in that pack.
 *
 * @param choices by name, in the pack's order; empty if any number from {@code min} to {@code max} will do
 * @param usual its default
 */
public record Parameter(
        String id,
        String name,
        String description,
        double min,
        double max,
        Map<String, Double> choices,
        double usual,
        double value) {
    public Parameter {
        choices = ImmutableMap.copyOf(choices);
    }

    /** Its value as one would choose it: the name of a choice, or else the number. */
    public String chosen() {
        return choices.entrySet().stream()
                .filter(choice -> choice.getValue() == value)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Numbers.exact(value));
    }

    /** As in {@code abundance=sparse}. */
    @Override
    public String toString() {
        return id + "=" + chosen();
    }
}
