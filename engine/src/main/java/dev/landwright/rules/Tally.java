package dev.landwright.rules;

import java.util.Arrays;
import java.util.List;

/**
 * What Drools accumulates for a {@link Total}: the values of all matches. Its own functions add in the order in which
 * facts happen to arrive, and give null of nothing. Public only because Drools must reach it.
 */
public final class Tally {
    static final List<Total.Kind> KINDS = List.of(Total.Kind.values());

    private final double[] values;

    Tally(double[] values) {
        this.values = values;
    }

    public boolean any() {
        return values.length > 0;
    }

    public double total(int kind) {
        return KINDS.get(kind).of(Arrays.stream(values));
    }
}
