package dev.landwright.engine;

import dev.landwright.WorldRequest;
import dev.landwright.location.adopt.SuppliedLocations;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.assembly.GeographyAssembler;
import dev.landwright.location.cut.Surveyor;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.TerrainProvider;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.derive.Terrain;
import jakarta.inject.Inject;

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
        if (request.locations().isPresent()) {
            throw new ProblemException("Finished Locations cannot be cut again. Leave out the number of Locations.");
        }
        long seed = request.seed().orElse(DEFAULT_SEED);
        return new SurveyedMap(
                pack, seed, request.mapName(), finished.toGeography(catalog, noise, seed), finished.provenance(), null);
    }

    /** The map of a request, with the seed and the count that apply: the request's, or else the map's own. */
    WorldData map(WorldRequest request) {
        request.locations().ifPresent(GeographyAssembler::checkCount);
        WorldData data = request.terrain()
                .orElse(boundTerrain)
                .provide(
                        request.seed().orElse(DEFAULT_SEED), request.locations().orElse(USUAL_LOCATIONS));
        data.locations().ifPresent(GeographyAssembler::checkCount);
        return data.asking(
                request.seed().orElse(data.seed().orElse(DEFAULT_SEED)),
                request.locations().isPresent() ? request.locations() : data.locations());
    }

    private SurveyedMap cut(WorldRequest request) {
        WorldData data = map(request);
        long seed = data.seed().orElseThrow();
        Terrain terrain =
                Terrain.of(data, catalog.terrain(), seed, data.locations().orElse(USUAL_LOCATIONS));
        Geography geography = surveyor.survey(terrain, catalog, seed, data.locations());
        return new SurveyedMap(pack, seed, request.mapName(), geography, terrain.provenance(), terrain);
    }
}
