package dev.landwright.studio;

import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.engine.Engine;
import dev.landwright.play.moves.GameState;
import dev.landwright.wording.Numbers;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.TooManyRequestsResponse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The games in play. One ends only when its client ends it: at the limit, a new one is refused. Thread-safe. */
final class Games {
    private final Supplier<Engine> pack;
    private final int most;
    private final Map<String, Table> tables = new LinkedHashMap<>();

    Games(Supplier<Engine> pack, int most) {
        this.pack = pack;
        this.most = most;
    }

    /** Makes no game unless there is room for it. Returns its id. */
    String add(Supplier<Game> make) {
        checkRoom();
        Table table = new Table(make.get());
        synchronized (this) {
            checkRoom();
            String id = UUID.randomUUID().toString();
            tables.put(id, table);
            return id;
        }
    }

    synchronized void checkRoom() {
        if (tables.size() >= most) {
            throw new TooManyRequestsResponse(
                    "The studio holds " + Numbers.count(most, "game")
                            + ", which is its limit. Save and end one (DELETE /api/games/ID), or start it with a higher --max-games.");
        }
    }

    synchronized List<String> ids() {
        return List.copyOf(tables.keySet());
    }

    synchronized Table table(String id) {
        Table table = tables.get(id);
        if (table == null) {
            throw new NotFoundResponse(
                    "There is no game \"" + id + "\". Games last until they are ended or the studio stops.");
        }
        return table;
    }

    synchronized void end(String id) {
        tables.remove(id, table(id));
    }

    /** One game, whose moves are made one at a time. */
    final class Table {
        private Game game;

        private Table(Game game) {
            this.game = game;
        }

        /** Under the pack as it last loaded. */
        synchronized Game game() {
            Engine landwright = pack.get();
            if (!GameState.of(game.playthrough())
                    .book()
                    .pack()
                    .contentHash()
                    .equals(landwright.pack().contentHash())) {
                game = landwright.resume(game);
            }
            return game;
        }

        /** As the last move left it, so that it can be saved even if the pack of today cannot play it. */
        synchronized Game asItStands() {
            return game;
        }

        synchronized Move move(Function<Game, Move> make) {
            Move move = make.apply(game());
            game = move.game();
            return move;
        }

        synchronized Game change(UnaryOperator<Game> change) {
            game = change.apply(game());
            return game;
        }
    }
}
