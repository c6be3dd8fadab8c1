package dev.landwright.play;

import dev.landwright.facts.Facts;
import dev.landwright.pack.play.Stage;
import dev.landwright.world.World;
import java.util.Map;
import java.util.Optional;

/** One moment of a game as it truly is, with nothing concealed. For servers, tools and tests, never for a player. */
public interface Playthrough {

    /** As it was before play. */
    World world();

    long tick();

    /** As they are now, known or not. */
    Facts facts(String locationId);

    /** The stage of each Feature there, by its id, Hidden ones included. */
    Map<String, Stage> features(String locationId);

    /** The id of the Feature that the faction knows by this handle there. */
    Optional<String> featureId(String locationId, String handle);

    /** The faction that has claimed a Location or has an outpost there. */
    Optional<String> ownerId(String locationId);

    /** The value of a holding for the game's own character, secret or not. */
    double holding(String id);

    /** The faction of each character, in the order of their ids. */
    Map<String, String> characters();
}
