package dev.landwright.save;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.state.Snapshot;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import java.util.Map;
import java.util.Optional;

/**
 * All that a save holds but its world.
 *
 * @param pack the one that it was last played under
 */
public record SavedGame(PackStamp pack, Snapshot play, Baggage baggage) {
    /**
     * What a game carries that play knows nothing of. It is never handed out, since a JSON tree can be changed.
     *
     * @param citadels by faction, the document of each citadel, which is kept even where the pack has none
     * @param host the host's own keys
     */
    public record Baggage(Map<String, ObjectNode> citadels, ObjectNode host) {
        public Baggage {
            citadels = ImmutableSortedMap.copyOf(citadels);
        }

        public static Baggage none() {
            return new Baggage(Map.of(), JsonNodeFactory.instance.objectNode());
        }

        public Baggage withCitadel(String factionId, ObjectNode document) {
            return new Baggage(
                    ImmutableMap.<String, ObjectNode>builder()
                            .putAll(citadels)
                            .put(factionId, document)
                            .buildKeepingLast(),
                    host);
        }
    }

    public static SavedGame of(GameState game, Baggage baggage) {
        return new SavedGame(PackStamp.of(game.book().pack()), game.snapshot(), baggage);
    }

    /** The document of the citadel of the faction whose game it is. */
    public Optional<ObjectNode> citadel() {
        return Optional.ofNullable(play.characters().get(play.characterId()))
                .map(actor -> baggage.citadels().get(actor.factionId()));
    }

    /** Throws a {@link ProblemException} if no game in that world could have written it. */
    Migration.Result open(World world, String name, Migration migration) {
        new SnapshotCheck(play, world, name).run();
        try {
            return migration.resume(world, this);
        } catch (ProblemException fault) {
            throw fault.in(name);
        }
    }
}
