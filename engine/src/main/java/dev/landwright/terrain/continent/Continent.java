package dev.landwright.terrain.continent;

import dev.landwright.expression.MathFunction;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.TerrainProvider;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Resolution;
import dev.landwright.terrain.raster.Fractal;
import jakarta.inject.Inject;

/**
 * Makes a continent with islands, ranges and lakes, or a planet of several, as large as the count of Locations calls for.
 * It supplies only heights.
 */
public final class Continent implements TerrainProvider {
    private static final double ASPECT = 4.0 / 3;
    private static final double PLANET_ASPECT = 2;

    /** A map may be no longer, and longer grids of tiles stretch it. */
    private static final double LONGEST_ASPECT = 20;

    private final TerrainCatalog catalog;

    @Inject
    public Continent(TerrainCatalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public WorldData provide(long seed, int locations) {
        return provide(seed, locations, WorldPlan.OPEN);
    }

    @Override
    public WorldData provide(long seed, int locations, WorldPlan plan) {
        boolean wraps = Boolean.TRUE.equals(plan.wrap());
        Tiles tiles = plan.tiles();
        double aspect = tiles != null
                ? MathFunction.clamp(tiles.aspect(wraps), 1 / LONGEST_ASPECT, LONGEST_ASPECT)
                : wraps ? PLANET_ASPECT : ASPECT;
        Build build = wraps ? Build.ofPlanet(catalog, seed) : Build.of(catalog.continent(), seed, locations);
        double squareMetres = 1e6 * Math.max(1, locations) * catalog.continent().landPerLocation() / build.landShare();
        double width = Math.rint(Math.sqrt(squareMetres * aspect));
        Grid grid = Resolution.suiting(width, width / aspect, locations, tiles, wraps);
        Fractal fractal = new Fractal(grid.raster(), seed);
        float[] heights = new Uplift(fractal, grid.texelMetres(), build).heights();
        return WorldData.covering(width, Math.rint(grid.heightMetres()))
                .wraps(wraps)
                .layer(Field.ELEVATION, new Layer(grid.width(), grid.height(), heights))
                .build();
    }
}
