package dev.landwright.player;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class AutoPlayerTest {
    private static AutoPlayer.Result playUnder(String activities) {
        Engine mod = Engine.load(PackSources.of(List.of(
                new SourceFile("content/pack.yaml", "pack: {id: mod, name: Mod, base: built-in}"),
                new SourceFile("catalogs/mod.yaml", "override: {play: {activities: {" + activities + "}}}"))));
        return AutoPlayer.play(
                mod.newGame(mod.generate(WorldRequest.defaults().withSeed(1).withLocations(150))
                        .world()));
    }

    @Test
    void itGivesUpASearchThatFindsNoStepOfTheFounding() {
        AutoPlayer.Result result = playUnder("InvestigateRuin: {listedFrom: Developed}");

        assertThat(result.game().founded()).isFalse();
        assertThat(result.steps()).hasSize(200);
    }

    @Test
    void itGivesUpWhenItsMovesHaveTakenAges() {
        AutoPlayer.Result result = playUnder("StabiliseNexus: {ticks: 1000, progress: 1}");

        assertThat(result.game().founded()).isFalse();
        assertThat(result.game().overview().tick()).isBetween(100_000L, 110_000L);
    }
}
