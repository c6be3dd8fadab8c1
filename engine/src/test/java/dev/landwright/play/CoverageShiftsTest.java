package dev.landwright.play;

import static dev.landwright.Vale.finish;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Maps;
import dev.landwright.Game;
import dev.landwright.TrialLocation;
import dev.landwright.Vale;
import dev.landwright.engine.Engine;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Location;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.derive.LocalDerivation;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.play.moves.GameState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class CoverageShiftsTest {
    private static final Engine PACK = Vale.modded("""
            play:
              activities:
                Fell: &work {name: w, description: d, family: Cleanse, on: location, listedFrom: Scouted, ticks: 1, repeatsAfter: 0, effects: {shifts: {forestCoverage: -100}}}
                Plant: {<<: *work, effects: {shifts: {forestCoverage: 20}}}
                Dig: {<<: *work, effects: {shifts: {tinyWaterCoverage: 45}}}
                Flood: {<<: *work, effects: {shifts: {forestCoverage: -30, wetlandCoverage: 30}}}
                Plough: {<<: *work, effects: {shifts: {plainsCoverage: -10, barrenCoverage: 10}}}
            """, "");

    private static Game after(String... activities) {
        return finish(
                new Vale(1)
                        .known("Surveyed", 0)
                        .facts(0, "forestCoverage=60 hillCoverage=20 plainsCoverage=10")
                        .play(PACK),
                activities);
    }

    private static Map<String, Double> coverages(Game game) {
        return coverages(GameState.of(game.playthrough()).facts(0));
    }

    private static Map<String, Double> coverages(Facts facts) {
        return Maps.filterEntries(
                facts.asMap(),
                fact -> fact.getValue() > 0
                        && TrialLocation.CATALOG.facts().get(fact.getKey()).coverage());
    }

    @Test
    void freedGroundGoesToTheCoverageThatFillsIn() {
        assertThat(coverages(after("Fell"))).isEqualTo(Map.of("hillCoverage", 20.0, "plainsCoverage", 70.0));
    }

    @Test
    void aGainIsTakenFromTheOthersInProportionAndOnlyOnce() {
        assertThat(coverages(after("Dig")))
                .isEqualTo(Map.of(
                        "tinyWaterCoverage",
                        45.0,
                        "forestCoverage",
                        30.0,
                        "hillCoverage",
                        10.0,
                        "plainsCoverage",
                        5.0));
    }

    @Test
    void twoShiftsAtOnceLeaveTheRestAlone() {
        assertThat(coverages(after("Flood")))
                .isEqualTo(Map.of(
                        "forestCoverage", 30.0, "wetlandCoverage", 30.0, "hillCoverage", 20.0, "plainsCoverage", 10.0));
    }

    @Test
    void eachChangeBeginsFromWhatTheLastOneLeft() {
        Game game = after("Fell", "Plough", "Plant");

        assertThat(coverages(game))
                .containsEntry("forestCoverage", 20.0)
                .containsEntry("plainsCoverage", 46.667)
                .containsEntry("barrenCoverage", 7.778);
    }

    @Test
    void anyShiftsKeepTheSumAndGiveTheSameFactsInAnyOrder() {
        List<Location> locations = Vale.SMALL.locations();
        LocalDerivation derivation = new LocalDerivation(
                TrialLocation.CATALOG,
                new Labeller(TrialLocation.CATALOG, Vale.VALENAR.rules()),
                new HashNoise(),
                Vale.SMALL.seed(),
                Topology.of(locations),
                locations);
        List<String> facts = List.of(
                "forestCoverage", "plainsCoverage", "tinyWaterCoverage", "lakeCoverage", "corruption", "naturalForest");
        IntFunction<Place> labels = each -> Labeller.placeOf(locations.get(each));
        Random random = new Random(1);
        for (int cell = 0; cell < locations.size(); cell += 3) {
            Map<String, Double> shifts = new HashMap<>();
            LocalDerivation.Shifts sofar = at(cell, shifts);
            List<Facts> stepwise =
                    new ArrayList<>(locations.stream().map(Location::facts).toList());
            for (int step = 0; step < 5; step++) {
                String fact = facts.get(random.nextInt(facts.size()));
                shifts.put(fact, random.nextInt(201) - 100.0);
                derivation
                        .follow(stepwise::get, labels, sofar, Map.of(fact, Set.of(cell)))
                        .forEach(stepwise::set);
            }
            Set<Integer> only = Set.of(cell);
            Map<Integer, Facts> atOnce = derivation.follow(
                    each -> locations.get(each).facts(), labels, sofar, Maps.asMap(shifts.keySet(), fact -> only));

            assertThat(coverages(stepwise.get(cell)).values().stream()
                            .mapToDouble(value -> value)
                            .sum())
                    .isCloseTo(100, within(0.02));
            assertThat(stepwise.get(cell))
                    .isEqualTo(atOnce.getOrDefault(cell, locations.get(cell).facts()));
        }
    }

    private static LocalDerivation.Shifts at(int cell, Map<String, Double> shifts) {
        return (each, fact) -> each == cell ? shifts.getOrDefault(fact, 0.0) : 0;
    }
}
