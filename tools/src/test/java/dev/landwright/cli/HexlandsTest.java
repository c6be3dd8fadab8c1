package dev.landwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.Game;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.pack.Tiles;
import dev.landwright.play.Opening;
import dev.landwright.play.Side;
import dev.landwright.player.AutoPlayer;
import dev.landwright.player.Policy;
import dev.landwright.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class HexlandsTest {
    private static final Path FOLDER = Path.of("../examples/hexlands");
    private static final Engine PACK = Engine.load(FOLDER);

    private static void succeeds(Object... command) {
        Run run = Run.of(command);
        assertThat(run.exitCode()).as("%s%s", run.err(), run.out()).isZero();
    }

    private static World smallPlanet(long seed) {
        return PACK.generate(WorldRequest.defaults()
                        .withSeed(seed)
                        .withTiles(Tiles.of("hex:40x26"))
                        .withStarts(2))
                .world();
    }

    @Test
    void itIsCleanAndItsCasesCoverEveryRule() {
        succeeds("check", "--strict", "--pack", FOLDER);
        succeeds("test", "--no-seeds", "--min-coverage", 100, "--pack", FOLDER);
    }

    @Test
    void eachFactionFoundsItsCapitalAtItsOwnStart() {
        World world = smallPlanet(1);
        Game game = PACK.newGame(
                world, List.of(Side.of("red", Opening.USUAL, "ada"), Side.of("blue", Opening.USUAL, "bo")));

        Game red = AutoPlayer.play(game).game();
        Game blue = AutoPlayer.play(red.as("bo")).game();

        assertThat(List.of(blue.as("ada"), blue))
                .extracting(each -> each.overview().coreLocationId())
                .isEqualTo(world.startLocationIds());
    }

    /** The samples are never to be written again: they stand for what users have stored. */
    @Test
    void aStoredSaveAndStateKeepEachFactionsStart() throws IOException {
        Path samples = Path.of("src/test/resources/saves");
        Game whole = PACK.openSave(samples.resolve("format-3.json"));
        World world = whole.playthrough().world();
        try (InputStream state = Files.newInputStream(samples.resolve("state-2.json"))) {
            for (Game game : List.of(whole, PACK.openState(world, state, "state"))) {
                Game blue = AutoPlayer.play(game.as("bo")).game();

                assertThat(List.of(game.as("ada"), blue))
                        .extracting(each -> each.overview().coreLocationId())
                        .isEqualTo(world.startLocationIds());
            }
        }
    }

    @Test
    @Tag("slow")
    void theAutoPlayerGrowsARealmByClaimsAndWins() {
        assertThat(AutoPlayer.play(PACK.newGame(smallPlanet(2)), Policy.CAREFUL, AutoPlayer.Until.ENDING)
                        .won())
                .isTrue();
    }

    @Test
    @Tag("slow")
    void itsWorldsAreAsItsSuiteSaysAndTheSuiteNoticesEveryChangeToARule() {
        succeeds("test", "--mutate", "--min-mutation", 100, "--pack", FOLDER);
    }
}
