package dev.landwright.play;

import static dev.landwright.play.Tale.made;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.landwright.Game;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.Handling;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.state.FeatureInPlay;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What time brings keeps the limits that placement kept, and what it has done outlasts its source. */
class RoomTest {

    private static Tale rift() {
        return new Tale(200).feature(2, "Rift", Discovery.DISCOVERED);
    }

    private static List<String> templates(Game game, int from, int to) {
        return IntStream.rangeClosed(from, to)
                .boxed()
                .flatMap(index -> GameState.of(game.playthrough()).features(index).stream())
                .map(FeatureInPlay::templateId)
                .toList();
    }

    @Test
    void cluesKeepTheirSpacingAndCountsAndTheAshNeverBecomesASecondRift() {
        Game game = rift().play().advance(5000).game();

        assertThat(templates(game, 0, 4)).containsExactlyInAnyOrder("Rift", "Ash", "Ash", "Tannery", "Tannery");
    }

    @Test
    void noClueComesWhereThereIsNoRoomOrAConflict() {
        assertThat(templates(rift().capacity(0).play().advance(2000).game(), 0, 4))
                .containsExactly("Rift");
        assertThat(templates(
                        rift().feature(1, "Spring", Discovery.HIDDEN)
                                .feature(4, "Spring", Discovery.HIDDEN)
                                .play()
                                .advance(2000)
                                .game(),
                        0,
                        4))
                .contains("Ash")
                .doesNotContain("Tannery");
    }

    @Test
    void whatCannotEscalateWaitsUntilItCan() {
        Game held = rift().capacity(1)
                .feature(5, "Ash", Discovery.DISCOVERED)
                .play()
                .advance(450)
                .game();
        Game freed = made(held.edit(Edit.on("Rift@L2").remove())).advance(10).game();

        assertThat(templates(held, 5, 5)).containsExactly("Ash");
        assertThat(templates(freed, 5, 5)).containsExactly("Rift");
    }

    @Test
    void sealingStopsTheSpreadAndLeavesTheScar() {
        Game open = made(new Tale(5).capacity(0).play().edit(Edit.at("L2").spawn("Rift", "rift")))
                .advance(100)
                .game();
        Game sealed = made(open.edit(Edit.on("rift").advance(Handling.HANDLED)))
                .advance(100)
                .game();

        for (String id : List.of("L0", "L1", "L2")) {
            assertThat(sealed.playthrough().facts(id).get("influence")).isZero();
            assertThat(sealed.playthrough().facts(id).get("blight"))
                    .isGreaterThan(40)
                    .isCloseTo(open.playthrough().facts(id).get("blight"), within(0.002));
        }
        assertThat(made(sealed.edit(Edit.at("L2").shift("blight", -30)))
                        .playthrough()
                        .facts("L2")
                        .get("blight"))
                .isEqualTo(70);
    }
}
