package dev.landwright;

import com.google.common.collect.Maps;
import dev.landwright.dossier.LocationChange;
import dev.landwright.play.Blocker;
import dev.landwright.play.Event;
import dev.landwright.play.Signal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What came of a move: all of it happened, or none.
 *
 * @param game the game after it; the same game if it was refused
 * @param ticks how long it takes. The clock is the host's, and moves only by {@link Game#advance}.
 * @param events what the faction that made it could tell, in order
 * @param blockers every reason for a refusal; empty if it was made
 * @param signals what its effects tell the host
 * @param eventsByFaction what each faction could tell. Show each only its own.
 * @param before the game that it was made in
 */
public record Move(
        Game game,
        int ticks,
        List<Event> events,
        List<Blocker> blockers,
        List<Signal> signals,
        Map<String, List<Event>> eventsByFaction,
        Game before) {
    public boolean refused() {
        return !blockers.isEmpty();
    }

    /** For each faction, the Locations to draw again. It is worked out when it is asked for. Show each only its own. */
    public Map<String, List<LocationChange>> changes() {
        Map<String, List<LocationChange>> changes = new TreeMap<>();
        before.playthrough()
                .characters()
                .forEach((character, faction) -> changes.computeIfAbsent(
                        faction, key -> game.as(character).changedSince(before)));
        return changes;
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
                both(events, waited.events),
                blockers,
                both(signals, waited.signals),
                Maps.toMap(
                        eventsByFaction.keySet(),
                        id -> both(
                                eventsByFaction.getOrDefault(id, List.of()),
                                waited.eventsByFaction.getOrDefault(id, List.of()))),
                before);
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
