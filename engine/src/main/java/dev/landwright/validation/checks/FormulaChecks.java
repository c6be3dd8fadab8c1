package dev.landwright.validation.checks;

import static java.util.Objects.requireNonNull;

import dev.landwright.location.Location;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.validation.Invariant;
import dev.landwright.wording.Numbers;
import java.util.List;

/** The facts that sum up other Locations or read labels, and those that stand for parameters. */
record FormulaChecks(List<Location> locations, Catalog catalog, FactDerivation stored, Violations violations) {
    void run() {
        catalog.worldlyFormulas()
                .forEach((id, formula) -> check(requireNonNull(catalog.facts().get(id)), stored.evaluate(formula)));
    }

    /** One violation for each fact, since one changed value can upset a whole scope. */
    private void check(FactDefinition fact, double[] values) {
        for (int index = 0; index < values.length; index++) {
            Location location = locations.get(index);
            double expected = Numbers.stored(fact.clamp(values[index]));
            if (location.fact(fact.id()) != expected
                    && fact.on().includes(location.kind())
                    && !location.suppliedFacts().contains(fact.id())) {
                violations.add(
                        Invariant.FORMULAS,
                        location.id() + " has " + fact.id() + " " + Numbers.text(location.fact(fact.id())) + ", but "
                                + (catalog.parameters().containsKey(fact.id())
                                        ? "the world records "
                                        : "its formula gives ")
                                + Numbers.text(expected) + ".");
                return;
            }
        }
    }
}
