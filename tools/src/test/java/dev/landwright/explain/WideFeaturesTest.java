package dev.landwright.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.WorldRequest;
import dev.landwright.check.Mods;
import dev.landwright.diff.WorldDiff;
import dev.landwright.engine.Engine;
import dev.landwright.map.Whole;
import dev.landwright.placement.Feature;
import dev.landwright.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the tools make of a line that burns the forest which its gate asks for. */
class WideFeaturesTest {
    private static final String CATALOG = """
            features:
              Scar: {name: Scar, description: d, family: Landmark, rarity: rare, kinds: [land-inland], weights: {forestCoverage: 1},
                     count: {number: 1}, span: {shape: line, size: 3}, effects: {sets: {forestCoverage: 0}}}
            """;
    private static final String RULES = """
            rule "Scars" when $l : Location(forestCoverage >= 30) then placement.allow($l, "Scar"); end
            """;
    private static final WorldRequest REQUEST =
            WorldRequest.defaults().withSeed(3).withLocations(300);
    private static final Engine PACK = Engine.load(Mods.of(CATALOG, RULES));
    private static final World WORLD = PACK.generate(REQUEST).world();
    private static final List<Feature> PARTS = WORLD.features().stream()
            .filter(feature -> feature.templateId().equals("Scar"))
            .toList();

    @Test
    void explainNamesTheWholeAndTracesTheGateOnTheLandBefore() {
        Explainer explainer = new Explainer(PACK, WORLD);
        Feature first = PARTS.get(0);
        FeatureExplanation part = explainer.feature("Scar", PARTS.get(1).locationId());

        assertThat(part.reason()).startsWith("It is a part of " + first.id());
        assertThat(part.gate()).singleElement().matches(RuleTrace::fired);
        assertThat(part.warnings()).isEmpty();
        assertThat(ExplanationText.of(explainer.location(first.locationId()), false))
                .contains("Changed by " + first.id(), "From here it grew over 3 Locations.")
                .containsPattern("forestCoverage +[\\d.]+ to 0\n");
        assertThat(explainer.overview().templates())
                .anyMatch(row -> row.templateId().equals("Scar") && row.placed() == 1);
    }

    @Test
    void diffReportsTheChangedLand() {
        World before = PACK.reload(Mods.of(CATALOG.replace(", effects: {sets: {forestCoverage: 0}}", ""), RULES))
                .generate(REQUEST)
                .world();
        WorldDiff diff = WorldDiff.between(before, WORLD);

        assertThat(diff.facts()).anyMatch(shift -> shift.fact().equals("forestCoverage") && shift.locations() == 3);
        assertThat(diff.reclassified()).isNotEmpty();
    }

    @Test
    void mapsJoinEachPartToTheOneThatItGrewFrom() {
        assertThat(Whole.allOf(WORLD, PACK.pack().catalog()))
                .filteredOn(whole -> whole.templateId().equals("Scar"))
                .singleElement()
                .matches(whole -> whole.form() == Whole.Form.LINE)
                .satisfies(whole -> assertThat(whole.links())
                        .hasSize(2)
                        .startsWith(new Whole.Link(
                                PARTS.get(1).point(), PARTS.get(0).point())));
    }
}
