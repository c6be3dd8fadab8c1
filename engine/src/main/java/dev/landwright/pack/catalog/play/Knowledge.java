package dev.landwright.pack.catalog.play;

import dev.landwright.expression.Ordered;
import java.util.List;
import java.util.Map;

/**
 * How well a Location is known: one step of the pack's ladder.  It falls only when a claim is lost.
 *
 * @param ordinal its place in the order, by which rules compare it
 */
public record Knowledge(List<String> order, int ordinal) implements Ordered {

    /** The section of the catalog that names the steps. */
    public static final String LADDER = "play.knowledge.ladder";

    /** Every ladder begins with these two. */
    public static final String UNKNOWN = "Unknown";

    public static final String SIGHTED = "Sighted";

    public boolean atLeast(String step) {
        return ordinal >= order.indexOf(step);
    }

    /** The step of that name on the same ladder. */
    public Knowledge at(String step) {
        return new Knowledge(order, order.indexOf(step));
    }

    /** The value under the highest step that is not above this one. */
    public double valueIn(Map<String, Double> steps, double otherwise) {
        return order.subList(0, ordinal + 1).stream()
                .filter(steps::containsKey)
                .reduce((lower, higher) -> higher)
                .map(steps::get)
                .orElse(otherwise);
    }

    @Override
    public String toString() {
        return order.get(ordinal);
    }
}
