package dev.landwright.studio;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.io.ByteSource;
import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.citadel.Citadel;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.Overview;
import dev.landwright.engine.Engine;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.play.Blocker;
import dev.landwright.play.Event;
import dev.landwright.play.Route;
import dev.landwright.play.moves.GameState;
import dev.landwright.player.EventText;
import dev.landwright.studio.live.MapChoices;
import dev.landwright.studio.live.WorldVersion;
import dev.landwright.studio.live.Worlds;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Games. All answers but a save, and the notes on opening one, hold only what the player may know. */
record GameRoutes(RoutesConfig routes, Games games, Supplier<Engine> pack, Worlds worlds, MapChoices maps) {
    private static final int MOST_SAVE_MEGABYTES = 128;
    private static final String GAME = "/api/games/{gameId}";

    record Begin(
            @Nullable String world,
            @Nullable Long seed,
            @Nullable Integer locations,
            @Nullable Map<String, Object> set) {}

    record Perform(
            @Nullable String locationId,
            @Nullable String activityId,
            @Nullable String handle,
            boolean andWait) {
        Move madeIn(Game game) {
            Move move = game.perform(
                    Objects.requireNonNullElse(locationId, game.here()),
                    Json.required(activityId, "activityId"),
                    Objects.requireNonNullElse(handle, ""));
            return andWait ? move.andWait() : move;
        }
    }

    record Travel(@Nullable String locationId, Route.@Nullable Preference preference, boolean andWait) {
        Move madeIn(Game game) {
            Move move = game.travel(Json.required(locationId, "locationId"), orQuickest(preference));
            return andWait ? move.andWait() : move;
        }
    }

    record Advance(@Nullable Integer ticks) {}

    record Grant(@Nullable String holding, @Nullable Double amount) {}

    record Begun(String gameId, Overview overview, List<String> notes) {}

    record State(Overview overview, List<KnownLocation> knownLocations) {}

    /** {@code lines} tell the events in English. */
    record Moved(
            boolean refused,
            List<Blocker> blockers,
            int ticks,
            List<Event> events,
            List<String> lines,
            Overview overview) {}

    /** {@code colours} are those of the classes that the player has seen. */
    record Chart(MapShapes shapes, Map<String, String> colours) {}

    void add() {
        routes.get("/api/games", request -> Json.send(request, games.ids()));
        routes.post("/api/games", this::begin);
        routes.post("/api/saves", this::open);
        routes.delete(GAME, request -> {
            games.end(request.pathParam("gameId"));
            request.status(HttpStatus.NO_CONTENT);
        });
        routes.get(
                GAME + "/save",
                request -> Json.sendWhole(request, table(request).asItStands()::save));

        view("", (game, request) -> new State(game.overview(), game.knownLocations()));
        view("/map", (game, request) -> chartOf(game));
        view(
                "/dossier",
                (game, request) ->
                        game.dossier(Objects.requireNonNullElse(request.queryParam("location"), game.here())));
        view("/route", (game, request) -> game.route(Json.query(request, "location"), preferenceOf(request)));
        view("/citadel", (game, request) -> citadelOf(game).view());

        move("/perform", Perform.class, (game, body) -> body.madeIn(game));
        move("/travel", Travel.class, (game, body) -> body.madeIn(game));
        move("/advance", Advance.class, (game, body) -> game.advance(Json.required(body.ticks(), "ticks")));
        move(
                "/grant",
                Grant.class,
                (game, body) ->
                        game.grant(Json.required(body.holding(), "holding"), Json.required(body.amount(), "amount")));
        routes.post(GAME + "/citadel", request -> {
            CitadelMove move = Json.read(request, CitadelMove.class);
            Game after = table(request).change(game -> game.withCitadel(move.madeOn(citadelOf(game))));
            Json.send(request, citadelOf(after).view());
        });
    }

    private void begin(Context request) throws IOException {
        Begin body = Json.read(request, Begin.class);
        created(request, games.add(() -> {
            WorldVersion version = worlds.current(maps.key(
                    body.world(), body.seed(), body.locations(), Objects.requireNonNullElse(body.set(), Map.of())));
            return version.landwright().newGame(version.world());
        }));
    }

    private void open(Context request) {
        games.checkRoom();
        ByteSource save = ByteSource.wrap(Json.bytes(request, MOST_SAVE_MEGABYTES));
        created(request, games.add(() -> pack.get().openSave(save, "save")));
    }

    private void created(Context request, String id) {
        Game game = games.table(id).asItStands();
        Json.send(
                request.status(HttpStatus.CREATED).header("Location", "/api/games/" + id),
                new Begun(id, game.overview(), game.notes()));
    }

    private void view(String path, BiFunction<Game, Context, Object> answer) {
        routes.get(
                GAME + path,
                request -> Json.send(request, answer.apply(table(request).game(), request)));
    }

    private <T> void move(String path, Class<T> type, BiFunction<Game, T, Move> make) {
        routes.post(GAME + path, request -> {
            T body = Json.read(request, type);
            Move move = table(request).move(game -> make.apply(game, body));
            Json.send(
                    request,
                    new Moved(
                            move.refused(),
                            move.blockers(),
                            move.ticks(),
                            move.events(),
                            EventText.lines(move.events()),
                            move.game().overview()));
        });
    }

    private Games.Table table(Context request) {
        return games.table(request.pathParam("gameId"));
    }

    private static Route.Preference preferenceOf(Context request) {
        return orQuickest(Json.query(
                request,
                "preference",
                text -> Route.Preference.valueOf(text.strip().toUpperCase(Locale.ROOT)),
                "one of " + Arrays.toString(Route.Preference.values())));
    }

    private static Route.Preference orQuickest(Route.@Nullable Preference preference) {
        return Objects.requireNonNullElse(preference, Route.Preference.QUICKEST);
    }

    private static Citadel citadelOf(Game game) {
        return game.citadel()
                .orElseThrow(() ->
                        new NotFoundResponse("This game has no citadel. One is settled when the Core is founded."));
    }

    private static Chart chartOf(Game game) {
        List<KnownLocation> known = game.knownLocations();
        Set<String> ids = known.stream().map(KnownLocation::locationId).collect(toImmutableSet());
        Map<String, ClassDefinition> defined =
                GameState.of(game.playthrough()).book().pack().catalog().classes();
        Map<String, String> colours = new TreeMap<>();
        known.stream()
                .map(KnownLocation::derivedClass)
                .filter(Objects::nonNull)
                .map(named -> defined.get(named.id()))
                .filter(Objects::nonNull)
                .forEach(seen -> colours.put(seen.id(), seen.colour()));
        return new Chart(MapShapes.of(game.playthrough().world(), location -> ids.contains(location.id())), colours);
    }
}
