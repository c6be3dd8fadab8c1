package dev.landwright.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.engine.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountCheckTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            override: {features: {Ford: {count: [{least: 3}, {most: 2}]}}} | Ford cannot have both at least 3 in the world and at most 2 in the world.
            override: {features: {Ford: {count: {per: area, number: 3}, maxPerRegion: 2}}} | Ford cannot have both 3 in each Area and at most 2 in each Region.
            override: {features: {Ford: {minCount: 9}}, families: {Travel: {count: {most: 8}}}} | Ford cannot have both at least 9
            override: {features: {OvergrownRuin: {count: {chance: 0.5}}}} | OvergrownRuin only fills reservations, which no count
            draws: {few: {pick: 3, from: {Ford: 1, OldPier: 1, WitchPath: 0}}} | few picks 3, but lists 2 templates
            draws: {few: {from: {OvergrownRuin: 1}}} | OvergrownRuin only fills reservations, so no draw can place it.
            """)
    void whatNoMapCouldSatisfyIsAProblem(String catalog, String message) {
        assertThat(Mods.brief(PackCheck.of(Mods.of(catalog, "")).problems()))
                .singleElement()
                .asString()
                .startsWith("catalogs/mod.yaml:1: " + message);
    }

    @Test
    void aWideMinimumMayExceedANarrowCeiling() {
        assertThat(PackCheck.of(Mods.of("override: {features: {Ford: {count: {least: 30}, maxPerRegion: 2}}}", ""))
                        .problems())
                .isEmpty();
    }

    @Test
    void aModReplacesABuiltInCountWhole() {
        assertThat(Engine.load(Mods.of("override: {features: {DemonGate: {count: {number: 4}}}}", ""))
                        .pack()
                        .catalog()
                        .template("DemonGate")
                        .count())
                .map(Object::toString)
                .containsExactly("4 in the world");
    }
}
