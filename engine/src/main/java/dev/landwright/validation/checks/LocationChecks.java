package dev.landwright.validation.checks;

import dev.landwright.facts.Facts;
import dev.landwright.location.Location;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.placement.Feature;
import dev.landwright.validation.Invariant;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Each Location's numbers, and whether its kind agrees with them and with its neighbours.
 *
 * @param facts in the order of their ids, as a Location's numbers are
 * @param values of those facts, for each Location
 */
record LocationChecks(
        World world, List<FactDefinition> facts, List<Facts> values, Topology topology, Violations violations) {
    private static final double WHOLE = 100;
    private static final double ROUNDING = 0.02;

    void run() {
        for (int index = 0; index < topology.size(); index++) {
            Location location = world.locations().get(index);
            checkShore(location, index);
            checkCoverage(location, values.get(index));
            for (int fact = 0; fact < facts.size(); fact++) {
                checkValue(location, facts.get(fact), values.get(index).get(fact));
            }
        }
        for (Feature feature : world.features()) {
            if (!Stream.of(feature.strength(), feature.quality(), feature.risk())
                    .allMatch(value -> value >= 0 && value <= WHOLE)) {
                violations.add(
                        Invariant.BOUNDS, "The strength, quality or risk of " + feature.id() + " is outside 0 to 100.");
            }
        }
    }

    private void checkShore(Location location, int index) {
        boolean land = location.kind().isLand();
        boolean onShore = IntStream.of(topology.neighbours(index))
                .anyMatch(other -> topology.cell(other).kind().isLand() != land);
        boolean fits = switch (location.kind()) {
            case LAND_COASTAL, WATER_COAST, WATER_NARROW -> onShore;
            case LAND_INLAND, WATER_OPEN -> !onShore;
            case WATER_INLAND_LAKE -> true;
        };
        if (!fits) {
            violations.add(
                    Invariant.KINDS,
                    location.id() + " is " + location.kind() + ", but borders " + (onShore ? "" : "no ")
                            + (land ? "water." : "land."));
        }
    }

    private void checkValue(Location location, FactDefinition fact, double value) {
        if (!(value >= Numbers.stored(fact.min()) && value <= Numbers.stored(fact.max()))) {
            violations.add(
                    Invariant.BOUNDS,
                    stated(location, fact, value) + ", outside " + Numbers.text(fact.min()) + " to "
                            + Numbers.text(fact.max()) + ".");
        }
        boolean offSurface = !fact.on().includes(location.kind()) && value != Numbers.stored(fact.clamp(0));
        if (offSurface && !location.suppliedFacts().contains(fact.id())) {
            violations.add(Invariant.KINDS, stated(location, fact, value) + ", but is " + location.kind() + ".");
        }
        if (value > WHOLE / 2
                && location.kind().isLand()
                && Measure.POND_SHARE.id().equals(fact.measure())) {
            violations.add(Invariant.SMALL_WATER, stated(location, fact, value) + ", so it is more water than land.");
        }
    }

    private void checkCoverage(Location location, Facts own) {
        double sum = 0;
        boolean any = false;
        boolean supplied = false;
        for (int index = 0; index < facts.size(); index++) {
            FactDefinition fact = facts.get(index);
            if (fact.coverage() && fact.on().includes(location.kind())) {
                sum += own.get(index);
                any = true;
                supplied |= location.suppliedFacts().contains(fact.id());
            }
        }
        if (any && (sum > WHOLE + ROUNDING || (!supplied && sum < WHOLE - ROUNDING))) {
            violations.add(
                    Invariant.COVERAGE,
                    "The coverages of " + location.id() + " sum to " + Numbers.text(sum) + ", not 100.");
        }
    }

    private static String stated(Location location, FactDefinition fact, double value) {
        return location.id() + " has " + fact.id() + " " + Numbers.text(value);
    }
}
