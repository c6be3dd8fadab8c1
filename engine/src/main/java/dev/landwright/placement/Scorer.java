package dev.landwright.placement;

import java.util.function.ToDoubleFunction;

/**
 * Says how well a Location suits a template. Gates, noise, biases, budgets and spacing apply to its answer. A host may
 * bind its own, which must be thread-safe and a pure function of its arguments.
 */
@FunctionalInterface
public interface Scorer {
    /**
     * From 0 to 1.
     *
     * @param facts gives the Location's facts by name
     * @param weighted the engine's own answer, from the template's weights
     */
    double suitability(String templateId, String locationId, ToDoubleFunction<String> facts, double weighted);
}
