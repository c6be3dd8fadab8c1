package dev.landwright.studio;

import dev.landwright.Game;
import dev.landwright.play.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The latest moments of a game, which undo and redo step through.
 *
 * @param at the index of the present one
 * @param mostMoves how many can be taken back
 */
record Trail(List<Step> steps, int at, int mostMoves) {

    /** @param news what each faction could tell of the move that led here */
    record Step(Game game, Map<String, List<Event>> news) {}

    static Trail from(Game first, int mostMoves) {
        return new Trail(List.of(new Step(first, Map.of())), 0, mostMoves);
    }

    Game game() {
        return steps.get(at).game();
    }

    /** Up to the present one, oldest first. */
    List<Step> taken() {
        return steps.subList(0, at + 1);
    }

    /** What had been undone is dropped. */
    Trail then(Step next) {
        List<Step> kept = new ArrayList<>(steps.subList(Math.max(0, at + 1 - mostMoves), at + 1));
        kept.add(next);
        return new Trail(List.copyOf(kept), kept.size() - 1, mostMoves);
    }

    boolean reaches(int moves) {
        return at + moves >= 0 && at + moves < steps.size();
    }

    Trail by(int moves) {
        return new Trail(steps, at + moves, mostMoves);
    }

    /** With the present moment as another pack plays it. */
    Trail resumedAs(Game resumed) {
        List<Step> all = new ArrayList<>(steps);
        all.set(at, new Step(resumed, steps.get(at).news()));
        return new Trail(List.copyOf(all), at, mostMoves);
    }
}
