package dev.landwright.validation.checks;

import dev.landwright.validation.Invariant;
import dev.landwright.validation.Violation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects violations. */
final class Violations {
    private final List<Violation> found = new ArrayList<>();

    void add(Invariant invariant, String message) {
        found.add(new Violation(invariant, message));
    }

    boolean isEmpty() {
        return found.isEmpty();
    }

    /** By invariant, then in the order found. */
    List<Violation> list() {
        return found.stream()
                .distinct()
                .sorted(Comparator.comparing(Violation::invariant))
                .toList();
    }
}
