package dev.landwright.terrain.continent;

import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.TerrainCatalog;

/** The shape of one seed's land: its own value from each of the catalog's ranges. */
record Build(int continents, double landShare, double scatter, double highlandShare, double peakMetres) {

    /** Without more sea, islands would run together again. */
    private static final double SEA_BETWEEN_ISLANDS = 0.3;

    /** A smaller world is scattered less, or its islands would be too small to hold a story. */
    private static final double LOCATIONS_FOR_FULL_SCATTER = 1000;

    static Build of(TerrainCatalog.Continent settings, long seed, int locations) {
        double scatter =
                settings.scatter().at(luck(seed, "scatter")) * Math.min(1, locations / LOCATIONS_FOR_FULL_SCATTER);
        return new Build(
                1,
                settings.landShare().at(luck(seed, "landShare")) * (1 - SEA_BETWEEN_ISLANDS * scatter),
                scatter,
                settings.highlandShare().at(luck(seed, "highlandShare")),
                settings.peakMetres().at(luck(seed, "peakMetres")));
    }

    static Build ofPlanet(TerrainCatalog catalog, long seed) {
        TerrainCatalog.Planet planet = catalog.planet();
        return new Build(
                planet.continents().wholeAt(luck(seed, "continents")),
                planet.landShare().at(luck(seed, "landShare")),
                planet.islands().at(luck(seed, "scatter")),
                planet.highlandShare().at(luck(seed, "highlandShare")),
                catalog.continent().peakMetres().at(luck(seed, "peakMetres")));
    }

    private static double luck(long seed, String purpose) {
        return HashNoise.toUnit(HashNoise.hash(seed, purpose));
    }
}
