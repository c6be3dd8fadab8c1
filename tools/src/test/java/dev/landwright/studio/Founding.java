package dev.landwright.studio;

import com.google.common.collect.Lists;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.player.AutoPlayer;
import dev.landwright.world.World;
import java.util.Collections;
import java.util.List;

/** A seed in which the Core can be founded without leaving the start, and the names of the activities that do it. */
record Founding(long seed, List<String> activities) {
    static final int LOCATIONS = 300;

    static Founding under(Engine landwright) {
        for (long seed = 1; seed <= 20; seed++) {
            World world = landwright
                    .generate(WorldRequest.defaults().withSeed(seed).withLocations(LOCATIONS))
                    .world();
            AutoPlayer.Result played = AutoPlayer.play(landwright.newGame(world));
            List<String> names = Lists.transform(played.steps(), AutoPlayer.MoveMade::name);
            if (played.game().founded() && Collections.disjoint(names, List.of("Travel", "Wait"))) {
                return new Founding(seed, names);
            }
        }
        throw new AssertionError("No start among the first 20 seeds can be founded on the spot.");
    }
}
