package dev.landwright;

import dev.landwright.play.Blocker;
import dev.landwright.play.Event;
import java.util.List;
import java.util.stream.Stream;

/**
 * What came of a move: all of it happened, or none.
 *
 * @param game the game after it; the same game if it was refused
 * @param ticks how long it takes. The clock is the host's, and moves only by {@link Game#advance}.
 * @param events what the player could tell, in order
 * @param blockers every reason for a refusal; empty if it was made
 */
public record Move(Game game, int ticks, List<Event> events, List<Blocker> blockers) {

    public boolean refused() {
        return !blockers.isEmpty();
    }

    /** This move, and then the passing of the time that it takes, with the events of both. For turn-based hosts. */
    public Move andWait() {
        if (refused()) {
            return this;
        }
        Move waited = game.advance(ticks);
        return new Move(
                waited.game,
                0,
                Stream.concat(events.stream(), waited.events.stream()).toList(),
                blockers);
    }
}
