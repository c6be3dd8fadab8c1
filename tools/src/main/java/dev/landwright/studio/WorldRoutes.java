package dev.landwright.studio;

import com.google.common.collect.Lists;
import dev.landwright.location.Location;
import dev.landwright.map.MapParts;
import dev.landwright.placement.Decision;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Outcome;
import dev.landwright.problem.Known;
import dev.landwright.studio.live.Edition;
import dev.landwright.studio.live.MapChoices;
import dev.landwright.studio.live.WorldKey;
import dev.landwright.studio.live.Worlds;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** A world with all its secrets: for hosts, and for the author's map and inspector. */
record WorldRoutes(Worlds worlds, MapChoices maps) {

    /** Each list has one entry for each Location, in the world's order. */
    record Prospects(List<Outcome> outcomes, List<Double> staticScores) {}

    record Inspection(Map<String, Double> facts, double areaSquareMetres, List<Feature> features) {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/world", request -> {
            World world = worlds.current(key(request)).world();
            Json.sendWhole(request, out -> WorldDocument.write(world, out));
        });
        routes.get("/api/world/map", request -> Json.send(request, MapContent.of(worlds.lastGood(key(request)))));
        routes.get(
                "/api/world/relief",
                request -> request.result(shown(request).relief()).contentType(ContentType.IMAGE_PNG));
        view(routes, "shapes", (edition, request) -> MapShapes.of(edition.world(), location -> true));
        view(routes, "rivers", (edition, request) -> rivers(edition));
        view(routes, "fact", (edition, request) -> values(edition, Json.query(request, "fact")));
        view(routes, "prospects", (edition, request) -> prospects(edition, Json.query(request, "template")));
        view(routes, "location", (edition, request) -> inspection(edition.world(), Json.query(request, "location")));
        view(
                routes,
                "explain/templates",
                (edition, request) -> edition.explainer().overview());
        view(
                routes,
                "explain/template",
                (edition, request) -> edition.explainer().funnel(Json.query(request, "template")));
        view(
                routes,
                "explain/location",
                (edition, request) -> edition.explainer().location(Json.query(request, "location")));
        view(
                routes,
                "explain/feature",
                (edition, request) ->
                        edition.explainer().feature(Json.query(request, "template"), Json.query(request, "location")));
    }

    private void view(RoutesConfig routes, String path, BiFunction<Edition, Context, Object> answer) {
        routes.get("/api/world/" + path, request -> Json.send(request, answer.apply(shown(request), request)));
    }

    private Edition shown(Context request) {
        return worlds.lastGood(key(request)).edition();
    }

    private WorldKey key(Context request) {
        return maps.key(
                Json.query(request, "world", name -> name, "a name"),
                Json.query(request, "seed", text -> Long.valueOf(text.strip()), "a whole number"),
                Json.query(request, "locations", text -> Integer.valueOf(text.strip()), "a whole number"));
    }

    private static List<String> rivers(Edition edition) {
        World world = edition.world();
        return edition.generation()
                .terrain()
                .map(terrain -> MapParts.rivers(world, edition.catalog(), terrain, MapShapes.metresPerUnit(world)))
                .orElse(List.of());
    }

    private static List<Double> values(Edition edition, String fact) {
        Known.get(edition.catalog().facts(), fact, "fact");
        return Lists.transform(edition.world().locations(), location -> location.fact(fact));
    }

    private static Prospects prospects(Edition edition, String template) {
        List<Decision> decisions = edition.generation().ledger().decisions(template);
        return new Prospects(
                Lists.transform(decisions, Decision::outcome),
                Lists.transform(decisions, decision -> decision.score().hardGate() > 0 ? decision.staticScore() : -1));
    }

    private static Inspection inspection(World world, String idOrName) {
        Location location = world.location(idOrName);
        return new Inspection(
                location.facts().asMap(),
                location.cell().areaSquareMetres(),
                world.features().stream()
                        .filter(feature -> feature.locationId().equals(location.id()))
                        .toList());
    }
}
