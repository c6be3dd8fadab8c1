package dev.landwright.studio;

import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.landwright.engine.Engine;
import dev.landwright.explain.Explainer;
import dev.landwright.explain.ModOverrides;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.map.MapParts;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.pack.load.Overriding;
import dev.landwright.placement.Feature;
import dev.landwright.placement.select.Decision;
import dev.landwright.placement.select.Ledger;
import dev.landwright.placement.select.Outcome;
import dev.landwright.studio.live.MapChoices;
import dev.landwright.studio.live.WorldKey;
import dev.landwright.studio.live.WorldVersion;
import dev.landwright.studio.live.Worlds;
import dev.landwright.wording.Known;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A world with all its secrets: for hosts, and for the author's map and inspector. */
record WorldRoutes(RoutesConfig routes, Worlds worlds, MapChoices maps, Supplier<Engine> pack) {

    /** Each list has one entry for each Location, in the world's order. */
    record Prospects(List<Outcome> outcomes, List<Double> staticScores) {}

    record Inspection(Map<String, Double> facts, double areaSquareMetres, List<Feature> features) {}

    record Found(String locationId, String name) {}

    void add() {
        routes.get("/api/world", request -> {
            World world = worlds.current(key(request)).world();
            Json.sendWhole(request, out -> WorldDocument.write(world, out));
        });
        routes.get(
                "/api/world/map",
                request ->
                        Json.send(request, MapContent.of(worlds.lastGood(key(request)), Lang.of(pack.get(), request))));
        routes.get(
                "/api/world/relief",
                request -> request.result(shown(request).relief().get()).contentType(ContentType.IMAGE_PNG));
        routes.get(
                "/api/starts",
                request -> Json.send(
                        request, worlds.current(key(request)).world().starts().size()));
        routes.get("/api/overrides", request -> Json.send(request, overrides(request.queryParam("template"))));
        view("at", this::locate);
        view(
                "shapes",
                (version, request) -> MapShapes.of(version.world(), location -> true, Lang.of(pack.get(), request)));
        view("rivers", (version, request) -> rivers(version));
        view("fact", (version, request) -> values(version, Json.query(request, "fact")));
        view("prospects", (version, request) -> prospects(version, Json.query(request, "template")));
        view("location", (version, request) -> inspection(version.world(), Json.query(request, "location")));
        explain("templates", (explainer, request) -> explainer.overview());
        explain("template", (explainer, request) -> explainer.funnel(Json.query(request, "template")));
        explain("location", (explainer, request) -> explainer.location(Json.query(request, "location")));
        explain(
                "feature",
                (explainer, request) ->
                        explainer.feature(Json.query(request, "template"), Json.query(request, "location")));
    }

    private void explain(String path, BiFunction<Explainer, Context, Object> answer) {
        view(
                "explain/" + path,
                (version, request) -> answer.apply(version.explainer().get(), request));
    }

    private void view(String path, BiFunction<WorldVersion, Context, Object> answer) {
        routes.get("/api/world/" + path, request -> Json.send(request, answer.apply(shown(request), request)));
    }

    private WorldVersion shown(Context request) {
        return worlds.lastGood(key(request)).version();
    }

    WorldKey key(Context request) {
        return maps.key(
                Json.query(request, "world", name -> name, "a name"),
                Json.query(request, "seed", text -> Long.valueOf(text.strip()), "a whole number"),
                new WorldPlan(
                        Json.query(request, "locations", text -> Integer.valueOf(text.strip()), "a whole number"),
                        Json.query(request, "tiles", Tiles::of, "a grid such as hex:80x50"),
                        Json.query(request, "wrap", WorldRoutes::truth, "true or false"),
                        Json.query(request, "starts", text -> Integer.valueOf(text.strip()), "a whole number")),
                settings(request));
    }

    private static boolean truth(String text) {
        Preconditions.checkArgument(text.equals("true") || text.equals("false"));
        return text.equals("true");
    }

    private static Map<String, String> settings(Context request) {
        String all = String.join(",", request.queryParams("set"));
        try {
            return Splitter.on(',')
                    .trimResults()
                    .omitEmptyStrings()
                    .withKeyValueSeparator(Splitter.on('=').trimResults())
                    .split(all);
        } catch (IllegalArgumentException wrong) {
            throw new BadRequestResponse(
                    "\"set\" cannot be \"" + all + "\". Give each name once, as in set=abundance=2.");
        }
    }

    private List<Overriding> overrides(@Nullable String template) {
        Engine landwright = pack.get();
        ModOverrides overrides = new ModOverrides(landwright);
        return template == null
                ? overrides.all()
                : overrides.ofTemplate(landwright.pack().catalog().template(template));
    }

    private static List<String> rivers(WorldVersion version) {
        World world = version.world();
        return world.rivers().isEmpty()
                ? List.of()
                : MapParts.rivers(world, version.catalog(), MapShapes.metresPerUnit(world));
    }

    private Found locate(WorldVersion version, Context request) {
        Point point = pointOf(request);
        return version.locator()
                .get()
                .at(point)
                .map(location ->
                        new Found(location.id(), Lang.of(pack.get(), request).place(location.name())))
                .orElseThrow(() -> new NotFoundResponse("No Location lies at " + Numbers.text(point.x()) + ", "
                        + Numbers.text(point.y()) + ". The map is "
                        + Numbers.text(version.world().widthMetres()) + " by "
                        + Numbers.text(version.world().heightMetres()) + " metres."));
    }

    static Point pointOf(Context request) {
        return new Point(metres(request, "x"), metres(request, "y"));
    }

    private static double metres(Context request, String key) {
        return Json.required(
                Json.query(request, key, text -> new BigDecimal(text.strip()).doubleValue(), "a number of metres"),
                key);
    }

    private static List<Double> values(WorldVersion version, String fact) {
        Known.get(version.catalog().facts(), fact, "fact");
        return Lists.transform(version.world().locations(), location -> location.fact(fact));
    }

    private static Prospects prospects(WorldVersion version, String template) {
        Ledger ledger = version.generation().ledger();
        List<Decision> decisions = ledger.decisions(template);
        return new Prospects(
                Lists.transform(decisions, Decision::outcome),
                IntStream.range(0, decisions.size())
                        .mapToObj(at ->
                                decisions.get(at).score().hardGate() > 0 && !ledger.standsPastItsGate(template, at)
                                        ? decisions.get(at).staticScore()
                                        : -1)
                        .toList());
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
