package dev.landwright.studio;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import dev.landwright.citadel.Caps;
import dev.landwright.citadel.Citadel;
import dev.landwright.citadel.CitadelView;
import dev.landwright.citadel.Citadels;
import dev.landwright.citadel.PlanetProfile;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.engine.Engine;
import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.catalog.citadel.BuildingDefinition;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.catalog.citadel.LevelDefinition;
import dev.landwright.pack.catalog.citadel.Traits;
import io.javalin.config.RoutesConfig;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Citadels outside any game. The client keeps the document, so the studio holds nothing for them. */
record CitadelRoutes(RoutesConfig routes, Supplier<Engine> pack) {

    /** What is left out is as in the pack's default profile. */
    record Settle(
            @Nullable Long seed,
            @Nullable Integer size,
            @Nullable String type,
            @Nullable String terrain,
            @Nullable String hazard,
            @Nullable String shape,
            long now) {}

    record Change(@Nullable ObjectNode document, @Nullable CitadelMove move) {}

    /** Only {@code view} is for a player's eyes. */
    record Settled(CitadelView view, Caps caps, ObjectNode document) {
        static Settled of(Citadel citadel) {
            return new Settled(citadel.view(), citadel.caps(), citadel.document());
        }
    }

    /** The tables that a client needs to offer choices and draw a grid. */
    record Tables(
            CitadelCatalog.DefaultProfile defaultProfile,
            int largestSize,
            Set<String> planetTypes,
            Set<String> hazards,
            Map<String, String> shapes,
            Map<String, String> terrainColours,
            Map<String, String> siteTraits,
            Map<String, BuildingDefinition> buildings,
            Map<Integer, LevelDefinition> levels) {}

    void add() {
        routes.get(
                "/api/citadels/tables",
                request -> Json.send(request, tablesOf(citadels().catalog(), Lang.of(pack.get(), request))));
        routes.post(
                "/api/citadels",
                request -> Json.send(
                        request,
                        Settled.of(settle(Json.read(request, Settle.class)).in(Lang.of(pack.get(), request)))));
        routes.post("/api/citadels/moves", request -> {
            Change change = Json.read(request, Change.class);
            Citadel citadel = citadels()
                    .open(Json.required(change.document(), "document"))
                    .in(Lang.of(pack.get(), request));
            CitadelMove move = change.move();
            Json.send(request, Settled.of(move == null ? citadel : move.madeOn(citadel)));
        });
    }

    private CitadelWorks citadels() {
        return pack.get().citadels();
    }

    private Citadel settle(Settle asked) {
        CitadelWorks citadels = citadels();
        PlanetProfile profile =
                citadels.usualProfile().with(asked.type(), asked.size(), asked.hazard(), asked.terrain());
        RandomGenerator random = Citadels.random(Objects.requireNonNullElse(asked.seed(), 1L));
        String shape = asked.shape();
        return citadels.settle(
                shape == null
                        ? citadels.roll(profile, random)
                        : citadels.rollInClass(shape, profile, random, List.of()),
                CitadelMove.hour(asked.now()));
    }

    private static Tables tablesOf(CitadelCatalog catalog, Translation words) {
        return new Tables(
                catalog.defaultProfile(),
                catalog.slots().largestSize(),
                new TreeSet<>(catalog.planetTypes().keySet()),
                new TreeSet<>(catalog.hazards().keySet()),
                new TreeMap<>(Maps.transformValues(
                        catalog.shapes(), shape -> words.text(TextKind.DESCRIPTION, shape.description()))),
                new TreeMap<>(Maps.transformValues(catalog.terrains(), Traits.Terrain::colour)),
                new TreeMap<>(Maps.transformValues(
                        catalog.siteTraits(), trait -> words.text(TextKind.DESCRIPTION, trait.description()))),
                new TreeMap<>(catalog.buildings()),
                new TreeMap<>(catalog.levels()));
    }
}
