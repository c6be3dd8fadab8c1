package dev.landwright.studio;

import dev.landwright.Game;
import dev.landwright.engine.Engine;
import dev.landwright.wording.Numbers;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.TooManyRequestsResponse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The games in play. One ends only when its client ends it: at the limit, a new one is refused. Thread-safe. */
final class Games {
    static final String PATH = "/api/games/{gameId}";
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,99}");

    private final Supplier<Engine> pack;
    private final int most;
    private final int mostUndone;
    private final Map<String, Table> tables = new LinkedHashMap<>();

    Games(Supplier<Engine> pack, int most, int mostUndone) {
        this.pack = pack;
        this.most = most;
        this.mostUndone = mostUndone;
    }

    /** As the character that a request names. With several factions it must name one, lest one be shown another's view. */
    static Game seenBy(Game game, Context request) {
        if (hasRivals(game) && request.queryParam("character") == null) {
            throw new BadRequestResponse("This game has several factions, so this request needs \"character\".");
        }
        return ledBy(game, request);
    }

    /** As the character that a request names, or else the game's first. */
    static Game ledBy(Game game, Context request) {
        String character = request.queryParam("character");
        return Lang.appliedTo(character == null ? game : game.as(character), request);
    }

    static boolean hasRivals(Game game) {
        return Set.copyOf(game.playthrough().characters().values()).size() > 1;
    }

    /** Makes no game unless there is room for it. Returns it as it begins. */
    Table.Moment add(String id, Supplier<Game> make) {
        checkRoom(id);
        Table table = new Table(pack, make.get(), mostUndone);
        Table.Moment first = table.toStore(List.of());
        synchronized (this) {
            checkRoom(id);
            tables.put(id, table);
        }
        return first;
    }

    private synchronized void checkRoom(String id) {
        if (!ID.matcher(id).matches()) {
            throw new BadRequestResponse(
                    "\"gameId\" cannot be \"" + id
                            + "\". Give up to 100 letters, digits, dots, hyphens and underscores, with a letter or digit first.");
        }
        if (tables.containsKey(id)) {
            throw new Rejection(
                    Rejection.Reason.GAME_EXISTS,
                    "The game \"" + id + "\" is in play, and was left as it is. To replace it, end it first.");
        }
        if (tables.size() >= most) {
            throw new TooManyRequestsResponse(
                    "The studio holds " + Numbers.count(most, "game")
                            + ", which is its limit. Save and end one (DELETE /api/games/ID), or start it with a higher --max-games.");
        }
    }

    synchronized List<String> ids() {
        return List.copyOf(tables.keySet());
    }

    synchronized Table table(Context request) {
        String id = request.pathParam("gameId");
        Table table = tables.get(id);
        if (table == null) {
            throw new NotFoundResponse(
                    "There is no game \"" + id + "\". Games last until they are ended or the server stops.");
        }
        return table;
    }

    void end(Context request) {
        table(request).end(Terms.revisionsOf(request));
        synchronized (this) {
            tables.remove(request.pathParam("gameId"));
        }
    }
}
