package dev.landwright.location.derive;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.landwright.expression.Formula;
import dev.landwright.facts.matched.Numbered;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import java.util.List;
import java.util.function.IntFunction;

/** A cell as formulas see it. {@code own} is what {@code numbersOf} gives for it. */
record CellSubject(int cell, Numbered own, IntFunction<Numbered> numbersOf, Topology topology, Noise noise, long seed)
        implements Formula.Subject {
    @Override
    public double number(int index) {
        return own.number(index);
    }

    @Override
    public double noise(String purpose) {
        return noise.unit(seed, purpose, topology.cell(cell).id(), "");
    }

    @Override
    public List<CellSubject> neighbours() {
        return Lists.transform(
                Ints.asList(topology.sharedNeighbours(cell)),
                each -> new CellSubject(each, numbersOf.apply(each), numbersOf, topology, noise, seed));
    }
}
