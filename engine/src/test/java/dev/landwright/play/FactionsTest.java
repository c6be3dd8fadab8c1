package dev.landwright.play;

import static dev.landwright.play.Tale.activity;
import static dev.landwright.play.Tale.after;
import static dev.landwright.play.Tale.held;
import static dev.landwright.play.Tale.made;
import static dev.landwright.play.Tale.offered;
import static dev.landwright.play.Tale.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.engine.Engine;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.ControlRoute;
import dev.landwright.pack.play.ControlState;
import dev.landwright.world.World;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FactionsTest {
    private static final Game GAME =
            new Tale(5).feature(0, "Grove", Discovery.DISCOVERED).rivals(0);

    @Test
    void charactersShareStockAndKnowledgeButNotSkillsOrPlace() {
        Game game = put(after(GAME, "Fell"), 3);

        assertThat(Stream.of("ada", "al", "bo").map(game::as))
                .extracting(
                        each -> held(each, "bread"),
                        each -> held(each, "craft"),
                        Game::here,
                        each -> each.dossier("L4").knowledgeState())
                .containsExactly(
                        tuple(9.0, 15.0, "L3", "Sighted"),
                        tuple(9.0, 10.0, "L0", "Sighted"),
                        tuple(10.0, 10.0, "L0", "Unknown"));
    }

    @Test
    void whatOneTakesIsGoneForAllButEachMayLearnForItself() {
        Game blue = after(GAME, "Pick", "Study").as("bo");

        assertThat(activity(blue, "Pick").blockers()).extracting(Blocker::code).containsExactly("too-soon");
        assertThat(activity(blue, "Study").available()).isTrue();
        assertThat(offered(after(GAME, "Fell", "Fell", "Fell").as("bo"))).doesNotContain("Fell", "Pick");
    }

    @Test
    void aRewardForSurveyingStopsNoOtherFactionFromSurveying() {
        Engine pack = Tale.edited("Pick: {}, Study", "Measure: {rewards: {lore: 1}}, Pick: {}, Study");
        Game game = pack.resume(GAME);

        assertThat(offered(after(game, "Measure").as("bo"))).contains("Measure");
    }

    @Test
    void landHasOneOwnerWhomRulesCanTell() {
        Game blue = after(after(GAME, "Fence", "Claim").as("bo"), "Fence");

        assertThat(blue.dossier("L0").control())
                .extracting(LocationDossier.Control::ownerId, LocationDossier.Control::controlState)
                .containsExactly("red", ControlState.UNCLAIMED);
        assertThat(activity(blue, "Claim").blockers()).extracting(Blocker::code).containsExactly("foreign-land");
        assertThat(activity(blue, "Pick").blockers()).extracting(Blocker::text).containsExactly("It belongs to red.");
        assertThat(activity(made(blue.grant("fame", -1)), "Pick").available()).isTrue();
        assertThat(activity(blue.as("al"), "Pick").available()).isTrue();
    }

    @Test
    void aClaimIsLostInWarAndCanBeMadeAgain() {
        Move war = after(GAME, "Fence", "Claim").edit(Edit.at("L0").by("bo").control(ControlState.CLAIMED));

        assertThat(war.events()).containsExactly(new Event.ControlLost("L0", "Place 0"));
        assertThat(war.eventsByFaction().get("blue"))
                .contains(new Event.ControlGained("L0", "Place 0", ControlState.CLAIMED));
        assertThat(war.game().dossier("L0").knowledgeState()).isEqualTo("Secured");
        assertThat(after(made(war.game().edit(Edit.HERE.control(ControlState.UNCLAIMED))), "Claim")
                        .playthrough()
                        .ownerId("L0"))
                .contains("red");
    }

    @Test
    void aControlRouteDoesNotPassThroughForeignLandOrLeaveALostCore() {
        Game red = Tale.PACK.newGame(
                new Tale(4).world(Tale.PACK),
                List.of(
                        Side.of(
                                "red",
                                Opening.USUAL
                                        .withCore("L0")
                                        .withKnowledge("L1", "Secured")
                                        .withKnowledge("L2", "Secured"),
                                "ada"),
                        Side.of("blue", Opening.USUAL, "bo")));

        assertThat(red.dossier("L2").control().controlRouteState()).isEqualTo(ControlRoute.CONNECTED);
        assertThat(Stream.of("L0", "L1"))
                .allMatch(lost -> made(red.edit(Edit.at(lost).by("bo").control(ControlState.OUTPOST)))
                                .dossier("L2")
                                .control()
                                .controlRouteState()
                        == ControlRoute.NONE);
    }

    @Test
    void aClueShowsNothingOfWhatAnotherHasDoneToIt() {
        Game game = new Tale(2).feature(0, "Grove", Discovery.HINTED).rivals(0);
        Game felled = after(game, "Follow", "Fell", "Fell", "Fell").as("bo");

        assertThat(felled.dossier("L0")).isEqualTo(game.as("bo").dossier("L0"));
        assertThat(after(felled, "Follow").dossier("L0").features())
                .extracting(FeatureDossier::label)
                .containsExactly("stumps");
    }

    @Test
    void sidesThatCannotBeAreRefused() {
        World world = new Tale(2).world(Tale.PACK);
        Side red = Side.of("red", Opening.USUAL.withCore("L0"), "ada");

        assertThatThrownBy(() -> Tale.PACK.newGame(world, List.of(red, Side.of("blue", Opening.USUAL, "ada"))))
                .hasMessage("Two characters are called ada.");
        assertThatThrownBy(() -> Tale.PACK.newGame(world, List.of(red, Side.of("blue", red.opening(), "bo"))))
                .hasMessage("L0 cannot begin as the land of both red and blue.");
        assertThatThrownBy(() -> Tale.PACK.newGame(world, List.of(Side.of("blue", Opening.USUAL))))
                .hasMessageContaining("at least one character");
    }
}
