package dev.landwright.studio;

import dev.landwright.Game;
import dev.landwright.engine.Engine;
import dev.landwright.json.JsonFormat;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.play.moves.GameState;
import dev.landwright.studio.History.Receipt;
import dev.landwright.studio.Rejection.Reason;
import io.javalin.http.NotFoundResponse;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/** One game, whose moves are made one at a time. So a retry that overtakes its first answer waits, and then finds it. */
final class Table {
    record Moment(Game game, long revision) {}

    /**
     * What came of a request.
     *
     * @param answer takes the revision that the game is at afterwards
     */
    record Result(Game after, boolean refused, LongFunction<Object> answer) {}

    record Answer(String json, long revision, boolean replayed) {}

    private final Supplier<Engine> pack;
    private final String firstCharacter;
    private Game game;
    private History history;
    private boolean ended;

    Table(Supplier<Engine> pack, Game opened) {
        this.pack = pack;
        firstCharacter = opened.overview().characterId();
        history = History.of(opened);
        game = History.takenFrom(opened);
    }

    /** Under the pack as it last loaded. */
    synchronized Moment now() {
        Engine landwright = pack.get();
        LoadedPack playedUnder = GameState.of(game.playthrough()).book().pack();
        if (!playedUnder.contentHash().equals(landwright.pack().contentHash())) {
            game = landwright.resume(game);
            history = history.at(history.revision() + 1);
        } else if (!playedUnder.translations().equals(landwright.pack().translations())) {
            game = landwright.resume(game);
        }
        return new Moment(game, history.revision());
    }

    /** As the last move left it, so that it can be saved even if the pack of today cannot play it. */
    synchronized Moment toStore() {
        return new Moment(history.keptIn(game), history.revision());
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
        Game after = made ? result.after().as(firstCharacter) : before;
        String key = terms.key();
        history = key == null ? history.at(revision) : history.with(new Receipt(key, terms.request(), revision, json));
        game = after;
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
