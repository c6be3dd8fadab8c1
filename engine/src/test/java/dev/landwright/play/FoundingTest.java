package dev.landwright.play;

import static dev.landwright.Vale.blockers;
import static dev.landwright.Vale.finish;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.Game;
import dev.landwright.Vale;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.engine.Engine;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.rules.Phase;
import org.junit.jupiter.api.Test;

class FoundingTest {

    @Test
    void aGeneratedGameBeginsWithItsClueHintedAndItsNexusHidden() {
        Game game = Vale.VALENAR.newGame(Vale.SMALL);

        assertThat(game.dossier(game.here()).hints())
                .extracting(LocationDossier.Hint::label)
                .containsExactly("straight lines under the ivy");
        assertThat(game.dossier(game.here()).features()).isEmpty();
    }

    @Test
    void theChainFoundsTheCoreOnceAndSettlesACitadel() {
        Game game = Vale.open(Vale.VALENAR, Vale.saved(Vale.afterFounding()));

        assertThat(game.overview().coreLocationId()).isEqualTo("L0");
        assertThat(game.citadel().orElseThrow().level()).isEqualTo(1);
        assertThat(game.activities("L0")).noneMatch(activity -> activity.foundingStep() > 0);
        assertThat(game.perform("L0", "EstablishCore", "f2").blockers())
                .extracting(Blocker::code)
                .containsExactly("already-founded");
    }

    @Test
    void noSearchFindsTheNexusBeforeTheRuinIsInvestigated() {
        Game game = finish(Vale.start().holding("survey", 100).play(), "LookAround", "SurveyLand", "SearchLand");

        assertThat(game.dossier("L0").features())
                .extracting(FeatureDossier::templateId)
                .containsExactly("OvergrownRuin");
        assertThat(game.dossier("L0").hints()).isEmpty();
    }

    @Test
    void aNexusOutsideTheStartsSlotFoundsNothing() {
        Game game = Vale.start()
                .at(1)
                .known("Secured", 1)
                .feature(1, "DamagedWardheart", Handling.SECURED, SiteState.NONE)
                .play();

        assertThat(game.perform("L1", "EstablishCore", "f1").blockers())
                .extracting(Blocker::code)
                .containsExactly("not-offered");
    }

    @Test
    void theOrderHoldsWithEveryRuleRemoved() {
        String names = Vale.VALENAR.rules().of(Phase.ACTIVITIES).rules().stream()
                .map(rule -> "\"" + rule.name() + "\"")
                .collect(joining(", "));
        Engine lawless = Vale.modded("remove: {rules: [" + names + "]}", "");

        Game game = finish(Vale.start().play(lawless), "LookAround", "InvestigateRuin", "FollowClue");

        assertThat(blockers(game, "L0", "EstablishCore")).containsExactly("earlier-step");
        assertThat(blockers(game, "L0", "IdentifyNexus")).isEmpty();
    }

    @Test
    void theClueCannotBeDestroyedWhileTheChainNeedsIt() {
        Engine modded = Vale.modded(
                "override: {play: {features: {OvergrownRuin: {labels: {Depleted: rubble}, activities: {Exploit: {}}}}}}",
                "");
        Game game = finish(Vale.start().play(modded), "LookAround", "SurveyFeature");

        assertThat(Vale.find(game, "L0", "Exploit")).isEmpty();
        assertThat(Vale.find(finish(game, "InvestigateRuin"), "L0", "Exploit")).isPresent();
    }
}
