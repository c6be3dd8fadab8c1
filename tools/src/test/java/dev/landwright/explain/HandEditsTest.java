package dev.landwright.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.WorldRequest;
import dev.landwright.check.Mods;
import dev.landwright.engine.Engine;
import dev.landwright.placement.select.Outcome;
import dev.landwright.world.World;
import org.junit.jupiter.api.Test;

/** A Location with a class set by hand, and a pin there whose gate is closed and which changes the land. */
class HandEditsTest {
    private static final String CATALOG = """
            facts:
              plenty: {group: world, description: d, formula: mean(fertility within 1)}
            classes:
              Park: {name: Park, priority: 1, colour: "#336633"}
            features:
              Spa: {name: Spa, description: d, family: Landmark, rarity: rare, kinds: [land-inland, land-coastal],
                    weights: {fertility: 1}, effects: {sets: {fertility: 99}, reach: 1}}
            byHand:
              mine: {seed: 1, edits: [{at: [50, 50], name: Bath, pin: Spa, derivedClass: Park}]}
            """;
    private static final String RULES = """
            rule "Spas" when $l : Location(fertility > 100) then placement.allow($l, "Spa"); end
            rule "Parks" when $l : Location(fertility > 100) then classes.match($l, "Park"); end
            """;
    private static final Engine PACK = Engine.load(Mods.of(CATALOG, RULES));
    private static final World WORLD = PACK.generate(
                    WorldRequest.defaults().withSeed(1).withLocations(300))
            .world();
    private static final Explainer EXPLAINER = new Explainer(PACK, WORLD);

    @Test
    void aClassSetByHandIsCreditedToNoRule() {
        assertThat(ExplanationText.of(EXPLAINER.location("Bath"), true))
                .containsPattern("Park +set by hand\n")
                .contains("another class is set by hand")
                .doesNotContain("Parks");
    }

    @Test
    void figuresAreThoseAfterEffects() {
        assertThat(WORLD.location("Bath").factsBefore()).containsKey("plenty");
        assertThat(EXPLAINER.location("Bath").figures())
                .filteredOn(figure -> figure.fact().equals("plenty"))
                .extracting(LocationExplanation.Figure::value)
                .containsExactly(WORLD.location("Bath").fact("plenty"));
    }

    @Test
    void aPinWhoseGateIsClosedHasNotPassedIt() {
        Funnel funnel = EXPLAINER.funnel("Spa");

        assertThat(funnel.stages()).last().matches(gate -> gate.outcome() == Outcome.GATE_CLOSED && gate.left() == 0);
        assertThat(funnel.placed()).extracting(Funnel.Entry::locationName).containsExactly("Bath");
        assertThat(ExplanationText.of(funnel)).containsPattern("though its gate is closed +\\+1 +1\n");
        assertThat(EXPLAINER.overview().templates())
                .anyMatch(row -> row.templateId().equals("Spa") && row.candidates() == 0 && row.placed() == 1);
    }
}
