package dev.landwright.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.Mod;
import dev.landwright.engine.Engine;
import dev.landwright.wording.Suggestions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestionsTest {
    @ParameterizedTest
    @CsvSource({
        "minPerRegion, maxPerRegion",
        "minperregion, maxPerRegion",
        "min_per_region, maxPerRegion",
        "maxSpacing, minSpacing",
        "maxScore, minScore",
        "elevation.min, elevation.max",
        "atLeast, atMost",
        "placement.disallow, placement.allow",
        "activities.unhide, activities.hide",
        "known, unknown",
        "east, west",
        "excludes, includes",
        "notCoastal, coastal"
    })
    void theOppositeIsNeverOffered(String typed, String opposite) {
        assertThat(Suggestions.nearest(typed, List.of(opposite))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"mxPerRegion, maxPerRegion", "maxPerRegoin, maxPerRegion", "unknwn, unknown", "gnuSmith, gunSmith"})
    void aSlipIsStillMended(String typed, String meant) {
        assertThat(Suggestions.nearest(typed, List.of(meant, "minPerRegion"))).contains(meant);
    }

    @Test
    void aMinimumIsNotTakenForTheTemplatesMaximum() {
        assertThatThrownBy(() -> Engine.load(Mod.of("override: {features: {OreVein: {minPerRegion: 1}}}", "")))
                .hasMessageContaining("Unknown key \"minPerRegion\". The keys here are")
                .hasMessageContaining("minCount");
    }
}
