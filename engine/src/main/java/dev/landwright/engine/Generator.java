package dev.landwright.engine;

import dev.landwright.WorldRequest;
import dev.landwright.location.adopt.SuppliedLocations;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.assembly.GeographyAssembler;
import dev.landwright.location.cut.Surveyor;
import dev.landwright.noise.Noise;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.TerrainProvider;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.derive.Terrain;
import jakarta.inject.Inject;
import java.util.Objects;
import java.util.Optional;

/** Takes a request through terrain to Locations. */
record Generator(LoadedPack pack, Catalog catalog, TerrainProvider boundTerrain, Surveyor surveyor, Noise noise) {
    private static final long DEFAULT_SEED = 1;
    private static final int USUAL_LOCATIONS = 1500;

    @Inject
    Generator {}

    SurveyedMap survey(WorldRequest request) {
        return request.finished()
                .map(finished -> adopt((SuppliedLocations) finished, request))
                .orElseGet(() -> cut(request));
    }

    private SurveyedMap adopt(SuppliedLocations finished, WorldRequest request) {
        WorldPlan asked = request.plan();
        if (asked.locations() != null || asked.tiles() != null) {
            throw new ProblemException("Finished Locations cannot be cut again. Leave out "
                    + (asked.tiles() == null ? "the number of Locations." : "the tiles."));
        }
        if (Boolean.TRUE.equals(asked.wrap())) {
            throw new ProblemException(
                    "Finished Locations name their own neighbours, so they cannot be wrapped. Leave out the wrap.");
        }
        long seed = request.seed().orElse(DEFAULT_SEED);
        return new SurveyedMap(
                pack,
                seed,
                asked.starts(),
                request.mapName(),
                finished.toGeography(catalog, noise, seed),
                finished.provenance(),
                null);
    }

    /** The map of a request, with the seed and the plan that apply: the request's, or else the map's own. */
    WorldData map(WorldRequest request) {
        WorldPlan plan = planFor(request);
        Optional.ofNullable(plan.locations()).ifPresent(GeographyAssembler::checkCount);
        WorldData data =
                request.terrain().orElse(boundTerrain).provide(request.seed().orElse(DEFAULT_SEED), count(plan), plan);
        data.locations().ifPresent(GeographyAssembler::checkCount);
        boolean wraps =
                Objects.requireNonNullElse(request.plan().wrap(), data.wraps() || Boolean.TRUE.equals(plan.wrap()));
        return data.asking(
                request.seed().orElse(data.seed().orElse(DEFAULT_SEED)),
                new WorldPlan(null, null, wraps, null).or(request.plan()));
    }

    /** What the request leaves open, the pack decides. Whether a map that is given wraps is not for the pack to say. */
    private WorldPlan planFor(WorldRequest request) {
        WorldPlan usual = catalog.world().plan();
        boolean builtIn = request.terrain().isEmpty() && request.finished().isEmpty();
        return request.plan().or(builtIn ? usual : new WorldPlan(null, usual.tiles(), null, usual.starts()));
    }

    /** A map's own Locations, or its own count or grid of them, come before the pack's tiles. */
    private WorldPlan planFor(WorldRequest request, WorldData data) {
        return data.ids().containsKey(Level.LOCATION)
                ? data.plan()
                : data.plan().or(planFor(request));
    }

    private static int count(WorldPlan plan) {
        Tiles tiles = plan.tiles();
        return tiles == null ? Objects.requireNonNullElse(plan.locations(), USUAL_LOCATIONS) : tiles.count();
    }

    private SurveyedMap cut(WorldRequest request) {
        WorldData data = map(request);
        long seed = data.seed().orElseThrow();
        WorldPlan plan = planFor(request, data);
        Terrain terrain = Terrain.of(data, catalog.terrain(), seed, count(plan), plan.tiles());
        Geography geography = surveyor.survey(terrain, catalog, seed, data.locations(), plan.tiles());
        return new SurveyedMap(
                pack, seed, data.plan().starts(), request.mapName(), geography, terrain.provenance(), terrain);
    }
}
