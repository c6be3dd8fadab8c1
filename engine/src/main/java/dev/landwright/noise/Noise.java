package dev.landwright.noise;

/** A pure function of its arguments. A host may bind its own; it must be thread-safe. */
@FunctionalInterface
public interface Noise {
    /** A value from 0, inclusive, to 1, exclusive. {@code subject} is a template id, or empty. */
    double unit(long seed, String purpose, String locationId, String subject);
}
