package dev.landwright.citadel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.landwright.citadel.Output.Cause;
import dev.landwright.citadel.Output.Line;
import dev.landwright.citadel.library.CitadelWorks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OutputTest {
    private static final String TEMPLATE = Sites.template("IRREGULAR", "@1-12-34", "11.23.34");
    private static final String QUARRY = TEMPLATE + """
              buildings:
                QUARRY:
                  symbol: QU
                  width: 2
                  maxLevel: 3
                  power: -10
                  upkeep: 1
                  yields:
                    materials:
                      base: 4
                      deposits: {STONE: 1}
                      terrains: {CRAGS: 1.5}
                      features: {CAVERN: 2}
                      axes: {stability: 0.5}
            """;
    private static final Spot CORE = new Spot(0, 0);

    /** The core is rich, and all else plain. It has 10 power, of which its 12 plots draw 3. */
    private static Citadel emptySite(String catalog) {
        List<Overlay.Ground> plots = new ArrayList<>(
                Collections.nCopies(12, new Overlay.Ground("PLAINS", null, null, null, Map.of("stability", 50))));
        plots.set(
                0,
                new Overlay.Ground(
                        "CRAGS",
                        new Overlay.Deposit("STONE", 3),
                        null,
                        new Overlay.Feature("CAVERN"),
                        Map.of("stability", 90)));
        Citadel citadel = CitadelWorks.of(Sites.mod(catalog))
                .settle(new Expedition("mine", new Overlay(plots, "SOLAR", List.of())), 0);
        for (Building building : citadel.view().buildings()) {
            citadel = citadel.remove(building.corner());
        }
        return citadel;
    }

    @Test
    void theBreakdownNamesAllThatCountsOnEveryPlotOfABuilding() {
        Output output = emptySite(QUARRY)
                .place("QUARRY", CORE)
                .upgradeBuilding(CORE)
                .view()
                .output();

        assertThat(output.yields()).singleElement().satisfies(made -> {
            assertThat(made.lines())
                    .containsExactly(
                            new Line(Cause.BUILDING, "level 2", 8, 1),
                            new Line(Cause.DEPOSIT, "STONE 3", 6, 1),
                            new Line(Cause.TERRAIN, "CRAGS", 0, 1.25),
                            new Line(Cause.FEATURE, "CAVERN", 0, 2),
                            new Line(Cause.AXIS, "stability 70", 0, 1.2),
                            new Line(Cause.POWER, "short of power", 0, 0.5),
                            new Line(Cause.SPRAWL_TAX, "sprawl tax on power", 0, 0.87));
            assertThat(made.amount()).isCloseTo(14 * 1.25 * 2 * 1.2 * 10 / 23, within(0.01));
        });
        assertThat(output.totals())
                .containsExactly(
                        new Output.Total("credits", 0, 2, 12.6, -14.6),
                        new Output.Total("materials", 18.27, 0, 0, 18.27));
    }

    @Test
    void aBuildingThatDrawsNoPowerIsNotSlowedByAShortage() {
        Citadel citadel = emptySite(QUARRY + "    HUT: {symbol: HU, maxLevel: 1, yields: {food: {base: 2}}}\n")
                .place("QUARRY", CORE)
                .place("HUT", new Spot(0, 1));

        assertThat(citadel.view().output().totals()).contains(new Output.Total("food", 2, 0, 0, 2));
    }

    @Test
    void aGoodThatAModRemovesIsNeitherMadeNorPaid() {
        Citadel citadel =
                emptySite(TEMPLATE + "remove: {citadel: {goods: [credits]}}\n").place("HAB_DOME", CORE);

        assertThat(citadel.view().output()).isEqualTo(new Output(List.of(), List.of()));
    }
}
