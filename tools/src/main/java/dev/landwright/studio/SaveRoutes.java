package dev.landwright.studio;

import com.fasterxml.jackson.databind.util.TokenBuffer;
import com.google.common.io.ByteSource;
import dev.landwright.Game;
import dev.landwright.dossier.Overview;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles;
import dev.landwright.json.JsonFormat;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.play.Opening;
import dev.landwright.play.Side;
import dev.landwright.studio.live.MapChoices;
import dev.landwright.studio.live.Worlds;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import dev.landwright.world.stored.StoredWorld;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How games come and go: begun, stored, opened and ended. All of it is for the host alone. */
record SaveRoutes(RoutesConfig routes, Games games, Supplier<Engine> pack, Worlds worlds, MapChoices maps) {
    /** Those that take a whole world in their body. */
    static final List<String> UPLOADS = List.of("/api/games", "/api/saves");

    private static final int MOST_MEGABYTES = 128;

    record Begin(
            @Nullable String gameId,
            @Nullable String world,
            @Nullable Long seed,
            @Nullable Integer locations,
            @Nullable String tiles,
            @Nullable Boolean wrap,
            @Nullable Integer starts,
            @Nullable Map<String, Object> set,
            @Nullable TokenBuffer storedWorld,
            @Nullable Opening opening,
            @Nullable List<Side> sides,
            @Nullable TokenBuffer state) {
        WorldPlan plan() {
            return new WorldPlan(locations, tiles == null ? null : Tiles.of(tiles), wrap, starts);
        }
    }

    record Begun(String gameId, long revision, Overview overview, List<String> notes) {}

    void add() {
        routes.get("/api/games", request -> Json.send(request, games.ids()));
        routes.post("/api/games", this::begin);
        routes.post("/api/saves", request -> {
            Json.allowOnly(request, List.of("gameId", "lang"));
            create(
                    request,
                    request.queryParam("gameId"),
                    () -> pack.get().openSave(ByteSource.wrap(Json.bytes(request, MOST_MEGABYTES)), "save"));
        });
        routes.delete(Games.PATH, request -> {
            Json.allowOnly(request, List.of());
            games.end(request);
            request.status(HttpStatus.NO_CONTENT);
        });
        routes.get(Games.PATH + "/save", request -> games.table(request).savedAt(send(request, game -> game::save)));
        store("/state", game -> game::saveState);
        store("/world", game -> out -> WorldDocument.write(game.playthrough().world(), out));
    }

    private void store(String path, Function<Game, AtomicFiles.Content> document) {
        routes.get(Games.PATH + path, request -> send(request, document));
    }

    /** Returns the revision that was sent. */
    private long send(Context request, Function<Game, AtomicFiles.Content> document) {
        Table.Moment moment = games.table(request).toStore(Terms.revisionsOf(request));
        Json.sendWhole(request, document.apply(moment.game()));
        Terms.tag(request, moment.revision());
        return moment.revision();
    }

    private void begin(Context request) throws IOException {
        Json.allowOnly(request, List.of("lang"));
        Begin body = Json.read(Json.bytes(request, MOST_MEGABYTES), Begin.class);
        if (given(body.opening(), body.sides(), body.state()) > 1) {
            throw new BadRequestResponse(
                    "Give only one of \"opening\", \"sides\" and \"state\". Each side has an opening of its own.");
        }
        if (body.storedWorld() != null
                && given(
                                body.world(),
                                body.seed(),
                                body.locations(),
                                body.tiles(),
                                body.wrap(),
                                body.starts(),
                                body.set())
                        > 0) {
            throw new BadRequestResponse("\"storedWorld\" is the whole world, so give no key that chooses another.");
        }
        create(request, body.gameId(), () -> gameOf(body));
    }

    private Game gameOf(Begin body) {
        World world = body.storedWorld() != null
                ? StoredWorld.read(bytesOf(body.storedWorld()), "storedWorld")
                : worlds.current(maps.key(
                                body.world(),
                                body.seed(),
                                body.plan(),
                                Objects.requireNonNullElse(body.set(), Map.of())))
                        .world();
        if (body.state() != null) {
            return pack.get().openState(world, bytesOf(body.state()), "state");
        }
        List<Side> sides = Objects.requireNonNullElseGet(
                body.sides(), () -> List.of(Side.alone(Objects.requireNonNullElse(body.opening(), Opening.USUAL))));
        sides.forEach(side -> Json.required(side.factionId(), "factionId"));
        return pack.get().newGame(world, sides);
    }

    private void create(Context request, @Nullable String chosen, Supplier<Game> make) {
        String id = chosen == null ? UUID.randomUUID().toString() : chosen;
        Table.Moment first = games.add(id, () -> Lang.appliedTo(make.get(), request));
        Terms.tag(request.status(HttpStatus.CREATED).header("Location", "/api/games/" + id), first.revision());
        Json.send(
                request,
                new Begun(
                        id,
                        first.revision(),
                        first.game().overview(),
                        first.game().notes()));
    }

    private static long given(@Nullable Object... keys) {
        return Stream.of(keys).filter(Objects::nonNull).count();
    }

    private static ByteSource bytesOf(TokenBuffer document) {
        return ByteSource.wrap(JsonFormat.text(document).getBytes(StandardCharsets.UTF_8));
    }
}
