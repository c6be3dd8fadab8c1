package dev.landwright;

import dev.landwright.location.Geography;
import dev.landwright.location.GeographyAssembler;
import dev.landwright.location.cut.Surveyor;
import dev.landwright.location.finished.FinishedLocations;
import dev.landwright.noise.Noise;
import dev.landwright.pack.Catalog;
import dev.landwright.pack.Pack;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Terrain;
import dev.landwright.terrain.TerrainProvider;
import dev.landwright.terrain.WorldData;
import dev.landwright.world.Generation;
import dev.landwright.world.WorldAssembler;
import jakarta.inject.Inject;

/** Takes a request through terrain, Locations and placement. */
final class Generator {
    private static final long DEFAULT_SEED = 1;
    private static final int USUAL_LOCATIONS = 1500;

    private final Pack pack;
    private final Catalog catalog;
    private final TerrainProvider boundTerrain;
    private final Surveyor surveyor;
    private final Noise noise;
    private final WorldAssembler assembler;

    @Inject
    Generator(Pack pack, TerrainProvider boundTerrain, Surveyor surveyor, Noise noise, WorldAssembler assembler) {
        this.pack = pack;
        catalog = pack.catalog();
        this.boundTerrain = boundTerrain;
        this.surveyor = surveyor;
        this.noise = noise;
        this.assembler = assembler;
    }

    Survey survey(WorldRequest request) {
        return request.finished().map(finished -> adopt(finished, request)).orElseGet(() -> cut(request));
    }

    Generation generate(Survey survey) {
        return survey.assembledBy(assembler);
    }

    private Survey adopt(FinishedLocations finished, WorldRequest request) {
        if (request.locations().isPresent()) {
            throw new ProblemException("Finished Locations cannot be cut again. Leave out the number of Locations.");
        }
        long seed = request.seed().orElse(DEFAULT_SEED);
        return new Survey(pack, seed, finished.toGeography(catalog, noise, seed), finished.provenance(), null);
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

    private Survey cut(WorldRequest request) {
        WorldData data = map(request);
        long seed = data.seed().orElseThrow();
        Terrain terrain =
                Terrain.of(data, catalog.terrain(), seed, data.locations().orElse(USUAL_LOCATIONS));
        Geography geography = surveyor.survey(terrain, catalog, seed, data.locations());
        return new Survey(pack, seed, geography, terrain.provenance(), terrain);
    }
}
