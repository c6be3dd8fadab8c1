package dev.landwright.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.Game;
import dev.landwright.engine.Engine;
import dev.landwright.placement.Rivals;
import dev.landwright.play.moves.GameState;
import dev.landwright.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Factions begin at a world's starts. */
class SeatingTest {
    private static final Engine ENGINE = Rivals.with("catalogs/play.yaml", """
            play:
              blockers: {too-soon: a, not-offered: a, lacks: a, earlier-step: a, already-founded: a, no-route: a, route-barred: a, route-unsafe: a, needs-vessel: a}
            """);
    private static final World WORLD = ENGINE.generate(Rivals.SURVEY).world();
    private static final List<String> STARTS = WORLD.startLocationIds();

    private static List<Side> sides(int count) {
        return IntStream.range(0, count)
                .mapToObj(each -> Side.of("f" + each, Opening.USUAL, "c" + each))
                .toList();
    }

    @Test
    void eachSideTakesTheNextStartAndASaveKeepsThem(@TempDir Path folder) {
        ENGINE.newGame(WORLD, sides(4)).save(folder.resolve("game.json"));
        Game game = ENGINE.openSave(folder.resolve("game.json"));

        assertThat(IntStream.range(0, 4).mapToObj(each -> game.as("c" + each).here()))
                .isEqualTo(STARTS);
        assertThat(GameState.of(game.playthrough()).indexed().world().starts()).isEqualTo(WORLD.starts());
        assertThat(game.notes()).isEmpty();
        assertThat(ENGINE.newGame(WORLD).here()).isEqualTo(STARTS.get(0));
    }

    @Test
    void aStartThatASideNamesIsNotGivenToAnother() {
        Game game = ENGINE.newGame(
                WORLD, List.of(sides(1).get(0), Side.of("late", Opening.USUAL.withCharacterAt(STARTS.get(0)), "last")));

        assertThat(List.of(game.as("last").here(), game.as("c0").here())).isEqualTo(STARTS.subList(0, 2));
    }

    @Test
    void moreSidesThanStartsAreRefused() {
        assertThatThrownBy(() -> ENGINE.newGame(WORLD, sides(5)))
                .hasMessageContaining("This world has 4 starts, and none is left for f4.");
    }
}
