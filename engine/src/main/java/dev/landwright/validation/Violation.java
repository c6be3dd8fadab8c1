package dev.landwright.validation;

/** One way in which a world breaks an invariant. */
public record Violation(Invariant invariant, String message) {
    @Override
    public String toString() {
        return invariant + ": " + message;
    }
}
