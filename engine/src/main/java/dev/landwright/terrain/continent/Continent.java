package dev.landwright.terrain.continent;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.TerrainProvider;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Resolution;
import dev.landwright.terrain.raster.Fractal;
import jakarta.inject.Inject;

/** Makes a continent with islands, ranges and lakes, as large as the count of Locations calls for. It supplies only heights. */
public final class Continent implements TerrainProvider {
    private static final double ASPECT = 4.0 / 3;

    private final TerrainCatalog.Continent settings;

    @Inject
    public Continent(TerrainCatalog catalog) {
        settings = catalog.continent();
    }

    @Override
    public WorldData provide(long seed, int locations) {
        Build build = Build.of(settings, seed, locations);
        double squareMetres = 1e6 * Math.max(1, locations) * settings.landPerLocation() / build.landShare();
        double width = Math.rint(Math.sqrt(squareMetres * ASPECT));
        Grid grid = Resolution.suiting(width, width / ASPECT, locations);
        Fractal fractal = new Fractal(grid.raster(), seed);
        float[] heights = new Uplift(fractal, grid.texelMetres(), build).heights();
        return WorldData.covering(width, Math.rint(grid.heightMetres()))
                .layer(Field.ELEVATION, new Layer(grid.width(), grid.height(), heights))
                .build();
    }
}
