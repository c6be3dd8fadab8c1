package dev.landwright.rules;

import com.google.common.primitives.Doubles;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.util.ArrayList;
import org.kie.api.runtime.rule.AccumulateFunction;

/** The one function that printed rules accumulate with. */
@SuppressWarnings("NonApiType") // Drools asks for a Serializable.
final class Gathering implements AccumulateFunction<ArrayList<Double>> {
    static final String NAME = "gather";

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
