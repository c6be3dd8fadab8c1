package dev.landwright.facts;

import com.google.common.collect.Maps;
import java.util.Arrays;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One Location's numbers. Immutable, and never null. */
public final class Facts {
    private final FactTable table;
    private final double[] values;

    /** Copies the values, which are in the table's order. */
    public Facts(FactTable table, double[] values) {
        this.table = table;
        this.values = values.clone();
    }

    public static Facts of(FactTable table, ToDoubleFunction<String> valueOfName) {
        return new Facts(table, table.names().stream().mapToDouble(valueOfName).toArray());
    }

    public FactTable table() {
        return table;
    }

    public double get(String name) {
        return values[table.indexOf(name)];
    }

    public double get(int index) {
        return values[index];
    }

    public Facts with(String name, double value) {
        Facts changed = new Facts(table, values);
        changed.values[table.indexOf(name)] = value;
        return changed;
    }

    /** In the order of the names. */
    public Map<String, Double> asMap() {
        return Maps.asMap(table.asSet(), this::get);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Facts facts
                && Arrays.equals(values, facts.values)
                && table.names().equals(facts.table.names());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return asMap().toString();
    }
}
