package dev.landwright.play.moves;

import com.google.common.collect.Maps;
import dev.landwright.play.Blocker;
import dev.landwright.play.Event;
import dev.landwright.play.Signal;
import java.util.List;
import java.util.Map;

/**
 * The result of a move.
 *
 * @param after the very playthrough that was moved from, if the move was refused
 * @param ticks how long the move takes
 * @param events by faction, with every faction there
 * @param blockers empty unless it was refused
 */
public record Turn(
        GameState after, int ticks, Map<String, List<Event>> events, List<Signal> signals, List<Blocker> blockers) {
    static Turn refused(GameState unchanged, List<Blocker> blockers) {
        return new Turn(
                unchanged, 0, Maps.toMap(unchanged.moment().factions().keySet(), id -> List.of()), List.of(), blockers);
    }
}
