package dev.landwright.rules;

import java.util.List;

/**
 * One action of one rule that matched.
 *
 * @param subject the fact object of the rule's first pattern
 * @param arguments those after the subject: a String for an id, a Double, or a fact object
 */
public record Conclusion(Rule rule, Verb verb, Object subject, List<Object> arguments) {
    /** The first argument, for a verb that takes an id. */
    public String id() {
        return (String) arguments.get(0);
    }

    /** The first argument, for a verb that takes a factor. */
    public double factor() {
        return (Double) arguments.get(0);
    }
}
