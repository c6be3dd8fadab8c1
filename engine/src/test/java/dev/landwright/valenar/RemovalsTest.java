package dev.landwright.valenar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.Game;
import dev.landwright.Vale;
import dev.landwright.pack.catalog.play.PlayCatalog;
import org.junit.jupiter.api.Test;

/** What the built-in pack has gained does not stop a mod from removing what it could remove before. */
class RemovalsTest {
    private static PlayCatalog without(String removal) {
        return Vale.modded("remove: " + removal, "").pack().catalog().play();
    }

    @Test
    void aQuestGoesWithTheLastTemplateThatCouldBearAStep() {
        PlayCatalog play = without("{features: [ArchiveRuin, AncientForgeRuin, LeylineAnchor, WardRuin]}");

        assertThat(play.chains()).containsOnlyKeys("wards", "gate", "warning");
    }

    @Test
    void aTriggerGoesWithItsLastTemplateAndDoesNotFireForAll() {
        PlayCatalog play = without("{features: [DemonGate, LesserGate, DemonFissure]}");

        assertThat(play.triggers()).doesNotContainKey("GateHost").containsKey("Ambush");
    }

    @Test
    void aHostWithItsOwnSurvivalRulesCanDropValenars() {
        Game game = Vale.modded("remove: {play: [triggers, endings]}", "")
                .newGame(Vale.SMALL)
                .advance(3000)
                .game();

        assertThat(game.overview().ending()).isNull();
        assertThat(game.playthrough().holding("food")).isEqualTo(8);
    }
}
