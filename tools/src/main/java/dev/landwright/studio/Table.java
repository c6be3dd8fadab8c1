package dev.landwright.studio;

import dev.landwright.Game;
import dev.landwright.engine.Engine;
import dev.landwright.json.JsonFormat;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.play.Event;
import dev.landwright.play.moves.GameState;
import dev.landwright.studio.History.Receipt;
import dev.landwright.studio.Rejection.Reason;
import io.javalin.http.ConflictResponse;
import io.javalin.http.NotFoundResponse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/** One game, whose moves are made one at a time. So a retry that overtakes its first answer waits, and then finds it. */
final class Table {
    record Moment(Game game, long revision) {}

    /** {@code unsaved} is whether the game has changed since it was begun, opened or saved. */
    record Past(Trail trail, long revision, boolean unsaved) {}

    /**
     * What came of a request.
     *
     * @param news what each faction could tell of it
     * @param answer takes the revision that the game is at afterwards
     */
    record Result(Game after, boolean refused, Map<String, List<Event>> news, LongFunction<Object> answer) {}

    record Answer(String json, long revision, boolean replayed) {}

    private final Supplier<Engine> pack;
    private final String firstCharacter;
    private Trail trail;
    private History history;
    private boolean unsaved;
    private boolean ended;

    Table(Supplier<Engine> pack, Game opened, int mostUndone) {
        this.pack = pack;
        firstCharacter = opened.overview().characterId();
        history = History.of(opened);
        trail = Trail.from(History.takenFrom(opened), mostUndone);
    }

    /** Under the pack as it last loaded. */
    synchronized Moment now() {
        Engine landwright = pack.get();
        Game game = trail.game();
        LoadedPack playedUnder = GameState.of(game.playthrough()).book().pack();
        if (!playedUnder.contentHash().equals(landwright.pack().contentHash())) {
            trail = trail.resumedAs(landwright.resume(game));
            history = history.at(history.revision() + 1);
        } else if (!playedUnder.translations().equals(landwright.pack().translations())) {
            trail = trail.resumedAs(landwright.resume(game));
        }
        return new Moment(trail.game(), history.revision());
    }

    synchronized Past past() {
        return new Past(trail, history.revision(), unsaved);
    }

    /** As the last move left it, so that it can be saved even if the pack of today cannot play it. */
    synchronized Moment toStore(List<Long> revisions) {
        require(revisions);
        return new Moment(history.keptIn(trail.game()), history.revision());
    }

    /** Counts the game as saved, unless it has moved on from that revision. */
    synchronized void savedAt(long revision) {
        unsaved &= revision != history.revision();
    }

    /** Goes back through the moves that were made, or forward again. The revision rises either way. */
    synchronized long step(int moves, List<Long> revisions) {
        require(revisions);
        if (!trail.reaches(moves)) {
            throw new ConflictResponse("There is no move to " + (moves < 0 ? "undo." : "redo."));
        }
        trail = trail.by(moves);
        history = history.at(history.revision() + 1);
        unsaved = true;
        return history.revision();
    }

    /** Nothing changes until the answer is written, so no failure leaves a move made and its key unknown. */
    synchronized Answer change(Terms terms, Function<Game, Result> make) {
        Optional<Receipt> earlier = Optional.ofNullable(terms.key()).flatMap(history::find);
        if (earlier.isPresent()) {
            return replay(earlier.get(), terms);
        }
        Game before = now().game();
        require(terms.revisions());
        Result result = make.apply(before);
        boolean made = !result.refused() && !terms.dryRun();
        long revision = history.revision() + (made ? 1 : 0);
        String json = JsonFormat.text(result.answer().apply(revision));
        Trail after = made ? trail.then(new Trail.Step(result.after().as(firstCharacter), result.news())) : trail;
        String key = terms.key();
        history = key == null ? history.at(revision) : history.with(new Receipt(key, terms.request(), revision, json));
        trail = after;
        unsaved |= made;
        return new Answer(json, revision, false);
    }

    synchronized void end(List<Long> revisions) {
        require(revisions);
        ended = true;
    }

    private void require(List<Long> revisions) {
        if (ended) {
            throw new NotFoundResponse("This game has just been ended.");
        }
        if (!revisions.isEmpty() && !revisions.contains(history.revision())) {
            throw new Rejection(
                    Reason.STALE_REVISION,
                    "The game is at revision " + history.revision()
                            + ", which If-Match does not name. Nothing was done.");
        }
    }

    private static Answer replay(Receipt earlier, Terms terms) {
        String key = "The Idempotency-Key \"" + earlier.key() + "\"";
        if (!earlier.request().equals(terms.request())) {
            throw new Rejection(
                    Reason.KEY_REUSED, key + " was used for another request. Give each move a key of its own.");
        }
        if (earlier.answer().isEmpty()) {
            throw new Rejection(
                    Reason.ALREADY_ANSWERED,
                    key + " was answered at revision " + earlier.revision()
                            + ", too long ago for that answer to be kept. Nothing was done again.");
        }
        return new Answer(earlier.answer(), earlier.revision(), true);
    }
}
