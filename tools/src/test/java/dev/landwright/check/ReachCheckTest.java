package dev.landwright.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachCheckTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            override: {features: {Ford: {effects: {sets: {lakeCoverage: 5}}}}} | lakeCoverage is a fact of water, where Ford never stands
            override: {features: {Ford: {clues: {wreck: {anyOf: [SunkenRuin]}}}}} | Ford is never placed: each template of its clue "wreck"
            facts: {aura: {group: g, description: d, forHost: true, measure: source.hops.holy}} | No source has an influence of the kind "holy"
            """)
    void whatCanNeverActIsAProblem(String catalog, String message) {
        assertThat(Mods.brief(PackCheck.of(Mods.of(catalog, "")).problems()))
                .singleElement()
                .asString()
                .startsWith("catalogs/mod.yaml:1: " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            override: {features: {Ford: {effects: {sets: {lakeCoverage: 5}, reach: 1}}}}
            override: {features: {Ford: {clues: {wreck: {anyOf: [SunkenRuin], within: 1}}}}}
            """)
    void whatReachesFartherIsNone(String catalog) {
        assertThat(PackCheck.of(Mods.of(catalog, "")).problems()).isEmpty();
    }
}
