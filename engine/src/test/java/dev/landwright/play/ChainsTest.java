package dev.landwright.play;

import static dev.landwright.play.Tale.activity;
import static dev.landwright.play.Tale.after;
import static dev.landwright.play.Tale.codes;
import static dev.landwright.play.Tale.made;
import static dev.landwright.play.Tale.offered;
import static dev.landwright.play.Tale.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.Game;
import dev.landwright.dossier.Overview;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.Stage;
import dev.landwright.world.World;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChainsTest {
    private static Tale inn() {
        return new Tale(6).feature(0, "Inn", Discovery.DISCOVERED);
    }

    private static Overview.Step next(Game game) {
        return game.overview().quests().get(1).next();
    }

    @Test
    void aQuestLeadsToTheNearestFeatureThatIsFarEnoughAndIsWonThere() {
        Game begun = after(
                inn().feature(1, "Spring", Discovery.DISCOVERED)
                        .feature(3, "Spring", Discovery.HIDDEN)
                        .feature(5, "Spring", Discovery.HIDDEN)
                        .play(),
                "AskAtInn");

        assertThat(next(begun)).isEqualTo(new Overview.Step("DrinkDeep", "Drink", "L3", "f1"));
        assertThat(offered(begun)).doesNotContain("AskAtInn");
        assertThat(offered(put(begun, 1))).doesNotContain("DrinkDeep");

        Game found = after(put(begun, 3), "Follow");
        assertThat(next(found).name()).isEqualTo("Drink from the spring");
        assertThat(offered(found)).doesNotContain("TakeCrown");

        Game drunk = after(found, "DrinkDeep");
        assertThat(drunk.perform(activity(drunk, "TakeCrown")).events())
                .endsWith(
                        new Event.ChainAdvanced("crown", "The lost crown", 3, 3),
                        new Event.Ended("crowned", "Crowned", true));
    }

    @Test
    void aQuestIsNotListedUntilItIsBegun() {
        assertThat(inn().play().overview().quests())
                .extracting(Overview.Quest::id)
                .containsExactly("founding");
    }

    @Test
    void whereTheWorldHasNoSuchFeatureOneArises() {
        Game begun = after(inn().play(), "AskAtInn");

        assertThat(begun.playthrough().features("L2")).containsExactly(Map.entry("Spring@L2+", Stage.HINTED));
    }

    @Test
    void aLeadThatIsLostIsFoundAgain() {
        Game begun = after(
                inn().feature(2, "Spring", Discovery.HIDDEN)
                        .feature(5, "Spring", Discovery.HIDDEN)
                        .play(),
                "AskAtInn");

        assertThat(next(made(begun.edit(Edit.on("Spring@L2").remove()))).locationId())
                .isEqualTo("L5");
    }

    @Test
    void eachFactionFollowsAQuestForItself() {
        Game game = after(inn().feature(3, "Spring", Discovery.HIDDEN).rivals(0), "AskAtInn");

        assertThat(offered(game.as("al"))).doesNotContain("AskAtInn");
        assertThat(offered(game.as("bo"))).contains("AskAtInn");
        assertThat(game.as("bo").dossier("L3").hints()).isEmpty();
    }

    private static Tale start() {
        return new Tale(2)
                .feature(0, "Cairn", Discovery.DISCOVERED, "rumour")
                .feature(0, "Altar", Discovery.DISCOVERED, "altar");
    }

    @Test
    void aFactionThatBeginsWithACoreCanFindWhatTheFoundingWouldConceal() {
        World world = new Tale(2)
                .feature(0, "Cairn", Discovery.HIDDEN, "rumour")
                .feature(0, "Altar", Discovery.HIDDEN, "altar")
                .world(Tale.PACK);

        assertThat(Stream.of(Opening.USUAL, Opening.USUAL.withCore("L1")))
                .extracting(opening -> after(Tale.PACK.newGame(world, opening), "Scout", "Survey")
                        .playthrough()
                        .features("L0")
                        .get("Altar@L0"))
                .containsExactly(Stage.HIDDEN, Stage.DISCOVERED);
    }

    @Test
    void aBlockerNamesTheStepAsItsButtonDoes() {
        assertThat(activity(start().play(), "Found").blockers())
                .extracting(Blocker::subject)
                .containsExactly("Read the cairn");
    }

    @Test
    void noEditFoundsOutOfTurnOrTakesTheFoundingAway() {
        Game game = start().play();

        assertThat(codes(game.edit(Edit.on("Altar@L0").finish("Found")))).containsExactly("earlier-step");
        assertThat(Stream.of(
                        Edit.on("Altar@L0").remove(),
                        Edit.on("Altar@L0").move("L1"),
                        Edit.on("Cairn@L0").advance(Handling.DESTROYED)))
                .allMatch(edit ->
                        game.edit(edit).blockers().get(0).text().contains("while a step of a chain waits for it"));
        assertThatThrownBy(() -> game.edit(Edit.HERE.control(ControlState.CORE)))
                .hasMessageContaining("Only the last step under play.founding makes the Core");
    }

    @Test
    void aSecondFactionCannotFoundOnTheFirstsCore() {
        Game blue = after(after(start().rivals(0), "ReadCairn", "Found").as("bo"), "ReadCairn");

        assertThat(codes(blue.perform(activity(blue, "Found")))).containsExactly("foreign-land");
        assertThat(blue.founded()).isFalse();
    }
}
