package dev.landwright.play;

import dev.landwright.facts.Facts;
import dev.landwright.pack.play.Stage;
import dev.landwright.world.World;
import java.util.Map;

/** One moment of a game as it truly is, with nothing concealed. For servers, tools and tests, never for a player. */
public interface Playthrough {

    /** As it was before play. */
    World world();

    long tick();

    /** As they are now, known or not. */
    Facts facts(String locationId);

    /** The stage of each Feature there, by its id, Hidden ones included. */
    Map<String, Stage> features(String locationId);
}
