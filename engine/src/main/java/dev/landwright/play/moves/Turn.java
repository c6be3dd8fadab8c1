package dev.landwright.play.moves;

import dev.landwright.play.Blocker;
import dev.landwright.play.Event;
import java.util.List;

/**
 * The result of a move.
 *
 * @param after the very playthrough that was moved from, if the move was refused
 * @param ticks how long the move takes
 * @param blockers empty unless it was refused
 */
public record Turn(GameState after, int ticks, List<Event> events, List<Blocker> blockers) {
    static Turn refused(GameState unchanged, List<Blocker> blockers) {
        return new Turn(unchanged, 0, List.of(), blockers);
    }
}
