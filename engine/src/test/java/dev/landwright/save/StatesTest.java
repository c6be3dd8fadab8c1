package dev.landwright.save;

import static dev.landwright.play.Tale.after;
import static dev.landwright.play.Tale.held;
import static dev.landwright.play.Tale.made;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.Game;
import dev.landwright.Heath;
import dev.landwright.Vale;
import dev.landwright.json.JsonFormat;
import dev.landwright.pack.Discovery;
import dev.landwright.play.Edit;
import dev.landwright.play.Tale;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Saves without their world, and what format version 2 added to a save. */
class StatesTest {
    private static final Tale TALE = new Tale(6)
            .feature(0, "Inn", Discovery.DISCOVERED)
            .feature(1, "Grove", Discovery.DISCOVERED)
            .feature(3, "Spring", Discovery.HIDDEN);
    private static final World WORLD = TALE.world(Tale.PACK);
    private static final Game GAME = made(after(TALE.rivals(5), "AskAtInn", "Fence", "Claim")
                    .advance(260)
                    .game()
                    .edit(
                            Edit.HERE
                                    .keep("luck", "Blessing", "Crop", 4)
                                    .give("fame", -3)
                                    .give("life", -8),
                            Edit.on("Grove@L1").remove(),
                            Edit.at("L5").spawn("Road", "lane").set("wood", 5)))
            .as("bo");

    private static List<?> seen(Game game) {
        return Stream.of("ada", "al", "bo")
                .map(game::as)
                .map(each -> List.of(
                        each.overview(),
                        WORLD.locations().stream()
                                .map(location -> each.dossier(location.id()))
                                .toList()))
                .toList();
    }

    @Test
    void aStateOpensInItsWorldHoweverThatWasStored() {
        Game opened = Tale.open(Tale.PACK, Heath.parse(Heath.json(WORLD)), Tale.state(GAME));

        assertThat(opened.overview().characterId()).isEqualTo("bo");
        assertThat(seen(opened)).isEqualTo(seen(GAME));
        assertThat(Tale.state(opened)).isEqualTo(Tale.state(GAME)).doesNotContain("Place 0");
    }

    @Test
    void aStateIsRefusedInAnotherWorld() {
        World other = new Tale(6).feature(0, "Inn", Discovery.DISCOVERED).world(Tale.PACK);

        assertThatThrownBy(() -> Tale.open(Tale.PACK, other, Tale.state(GAME)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("a game in another world");
    }

    @Test
    void theHostsKeysAreKeptDigitForDigitAndCannotBeChangedFromOutside() throws IOException {
        String keys = "{\"turn\":12345678901234567890123,\"rate\":0.10000000000000000000001,\"boss\":null}";
        ObjectNode own = (ObjectNode) JsonFormat.keepingDigits().build().readTree(keys);
        Game game = GAME.withHostData(own).advance(1).game();
        own.removeAll();
        game.hostData().removeAll();

        assertThat(Tale.open(Tale.PACK, WORLD, Tale.state(game)).hostData()).hasToString(keys);
        assertThat(Vale.open(Tale.PACK, Vale.saved(game)).hostData()).hasToString(keys);
    }

    @Test
    void aHoldingFollowsThePackToItsNewKeeper() {
        Game game = Tale.edited("fame: {name: Fame,", "fame: {name: Fame, per: character,")
                .resume(GAME);

        assertThat(Stream.of("ada", "al", "bo").map(id -> held(game.as(id), "fame")))
                .containsExactly(-3.0, -3.0, 0.0);
    }

    /** The samples are never to be written again: they stand for what users have stored. */
    @Test
    void theStoredSamplesOpenWhole() throws IOException {
        Path samples = Path.of("src/test/resources/saves");
        Game whole = Tale.PACK.openSave(samples.resolve("format-2.json"));
        Game state =
                Tale.open(Tale.PACK, whole.playthrough().world(), Files.readString(samples.resolve("state-1.json")));

        assertThat(seen(whole)).isEqualTo(seen(GAME));
        assertThat(seen(state)).isEqualTo(seen(GAME));
    }
}
