package dev.landwright.play;

import java.util.List;
import java.util.Objects;

/**
 * One faction of a new game. Its characters begin where the opening says, or else at the world's next free start, and each has the opening's holdings.
 *
 * @param characterIds at least one, each unique in the game
 */
public record Side(String factionId, List<String> characterIds, Opening opening) {
    public Side {
        characterIds = List.copyOf(characterIds);
        opening = Objects.requireNonNullElse(opening, Opening.USUAL);
    }

    public static Side of(String factionId, Opening opening, String... characterIds) {
        return new Side(factionId, List.of(characterIds), opening);
    }

    /** The faction "player" with the one character "hero": that of a game for one. */
    public static Side alone(Opening opening) {
        return of("player", opening, "hero");
    }
}
