package dev.landwright.rules;

import com.google.common.primitives.Doubles;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.kie.api.runtime.rule.AccumulateFunction;

/**
 * What Drools accumulates for a {@link Total}: the values of all matches. Its own functions add in the order in which
 * facts happen to arrive, and give null of nothing. Public only because Drools must reach it.
 */
public final class Tally {
    private static final List<Total.Kind> KINDS = List.of(Total.Kind.values());

    private final double[] values;

    private Tally(double[] values) {
        this.values = values;
    }

    public boolean any() {
        return values.length > 0;
    }

    public double total(int kind) {
        return KINDS.get(kind).of(Arrays.stream(values));
    }

    /** The one function that printed rules accumulate with. */
    @SuppressWarnings("NonApiType") // Drools asks for a Serializable.
    public static final class Gathering implements AccumulateFunction<ArrayList<Double>> {
        public Gathering() {}

        @Override
        public ArrayList<Double> createContext() {
            return new ArrayList<>();
        }

        @Override
        public void init(ArrayList<Double> values) {
            values.clear();
        }

        @Override
        public void accumulate(ArrayList<Double> values, Object value) {
            values.add(((Number) value).doubleValue());
        }

        @Override
        public boolean supportsReverse() {
            return false;
        }

        @Override
        public void reverse(ArrayList<Double> values, Object value) {
            throw new UnsupportedOperationException("Facts are frozen.");
        }

        @Override
        public Tally getResult(ArrayList<Double> values) {
            return new Tally(Doubles.toArray(values));
        }

        @Override
        public Class<?> getResultType() {
            return Tally.class;
        }

        @Override
        public void writeExternal(ObjectOutput out) {}

        @Override
        public void readExternal(ObjectInput in) {}
    }
}
