package dev.landwright.studio;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.landwright.Game;
import dev.landwright.citadel.Citadel;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Overview;
import dev.landwright.location.Point;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.pack.play.Stage;
import dev.landwright.play.Playthrough;
import dev.landwright.play.Route;
import dev.landwright.play.moves.GameState;
import dev.landwright.world.Locator;
import dev.landwright.world.World;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks at a game. Answers hold only what one faction may know, but for those under /truth. */
record GameRoutes(RoutesConfig routes, Games games) {
    private static final LoadingCache<World, Locator> LOCATORS =
            CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(Locator::of));

    record State(
            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Long revision,

            Overview overview,
            List<KnownLocation> knownLocations,
            List<String> knowledgeLadder) {}

    /** {@code colours} are those of the classes that the player has seen. */
    record Chart(MapShapes shapes, Map<String, String> colours) {}

    record Truth(
            long revision,
            long tick,
            Map<String, String> characters,
            Map<String, Double> holdings,
            ObjectNode hostData) {}

    record TrueLocation(
            String locationId,
            @Nullable String ownerId,
            Map<String, Double> facts,
            Map<String, Stage> features,
            Map<String, String> featureIds) {}

    void add() {
        look("", (now, request) -> {
            Game game = Games.seenBy(now.game(), request);
            return new State(
                    revisionTold(game, now.revision()), game.overview(), game.knownLocations(), game.knowledgeLadder());
        });
        view("/map", (game, request) -> chartOf(game));
        view("/facts", (game, request) -> KnownFacts.of(game, request.queryParam("fact")));
        view("/at", (game, request) -> knownAt(game, WorldRoutes.pointOf(request)));
        view("/dossier", (game, request) -> game.dossier(locationOf(game, request)));
        view("/activities", (game, request) -> game.activities(locationOf(game, request)));
        view("/route", (game, request) -> game.route(Json.query(request, "location"), preferenceOf(request)));
        view("/citadel", (game, request) -> citadelOf(game).view());
        look("/truth", (now, request) -> truthOf(Games.ledBy(now.game(), request), now.revision()));
        look("/truth/location", (now, request) -> {
            Game game = Games.ledBy(now.game(), request);
            return truthAt(game, locationOf(game, request));
        });
    }

    /** It counts the moves of all, so a faction that has rivals is not told it. */
    static @Nullable Long revisionTold(Game game, long revision) {
        return Games.hasRivals(game) ? null : revision;
    }

    private void view(String path, BiFunction<Game, Context, Object> answer) {
        look(path, (now, request) -> answer.apply(Games.seenBy(now.game(), request), request));
    }

    private void look(String path, BiFunction<Table.Moment, Context, Object> answer) {
        routes.get(Games.PATH + path, request -> {
            Table.Moment now = games.table(request).now();
            Json.send(request, answer.apply(now, request));
            Terms.tag(request, now.revision());
        });
    }

    private static String locationOf(Game game, Context request) {
        return Objects.requireNonNullElse(request.queryParam("location"), game.here());
    }

    private static KnownLocation knownAt(Game game, Point point) {
        return LOCATORS.getUnchecked(game.playthrough().world())
                .at(point)
                .flatMap(found -> game.knownLocations().stream()
                        .filter(known -> known.locationId().equals(found.id()))
                        .findFirst())
                .orElseThrow(() -> new NotFoundResponse("No known Location lies at that point."));
    }

    private static Truth truthOf(Game game, long revision) {
        GameState truth = GameState.of(game.playthrough());
        Map<String, Double> holdings = new TreeMap<>();
        truth.book().holdings().forEach(each -> holdings.put(each.id(), truth.holding(each.id())));
        return new Truth(revision, truth.tick(), truth.characters(), holdings, game.hostData());
    }

    private static TrueLocation truthAt(Game game, String id) {
        Playthrough truth = game.playthrough();
        LocationDossier known = game.dossier(id);
        Map<String, String> featureIds = new TreeMap<>();
        Stream.concat(known.visibleFeatureIds().stream(), known.hintedFeatureIds().stream())
                .forEach(handle -> truth.featureId(id, handle).ifPresent(found -> featureIds.put(handle, found)));
        return new TrueLocation(
                id, truth.ownerId(id).orElse(null), truth.facts(id).asMap(), truth.features(id), featureIds);
    }

    private static Route.Preference preferenceOf(Context request) {
        return orQuickest(Json.query(
                request,
                "preference",
                text -> Route.Preference.valueOf(text.strip().toUpperCase(Locale.ROOT)),
                "one of " + Arrays.toString(Route.Preference.values())));
    }

    static Route.Preference orQuickest(Route.@Nullable Preference preference) {
        return Objects.requireNonNullElse(preference, Route.Preference.QUICKEST);
    }

    static Citadel citadelOf(Game game) {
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
        return new Chart(
                MapShapes.of(game.playthrough().world(), location -> ids.contains(location.id()), game.language()),
                colours);
    }
}
