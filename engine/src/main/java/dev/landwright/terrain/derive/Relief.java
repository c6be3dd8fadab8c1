package dev.landwright.terrain.derive;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.raster.Fractal;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.raster.Resampler;
import dev.landwright.terrain.water.GroundMap;
import org.jspecify.annotations.Nullable;

/** The shape of the ground. */
record Relief(Layer elevation, Layer slope, Layer roughness) {
    private static final float LOWEST_LAND = 0.5f;
    private static final float ROUGHNESS_PER_SLOPE = 1.2f;

    /** From the supplied heights. */
    static Relief measure(Supplied supplied, byte[] ground, TerrainCatalog.Relief settings) {
        Layer source = supplied.source(Field.ELEVATION);
        Resampler resampler = supplied.resampler(source);
        float[] pixels = supplied.withoutGaps(source);
        float[] heights = resampler.smooth(pixels).clone();
        // Between enlarged pixels there is only interpolation, so slope is measured on the pixels themselves.
        Raster measured = resampler.enlarges() ? resampler.from() : supplied.raster();
        Grid grid = supplied.grid();
        boolean masked = supplied.has(Field.WATER);
        float[] dry = resampler.enlarges() ? dry(pixels, null) : dry(heights, masked ? ground : null);
        Steepness steepness = new Steepness(
                measured,
                dry,
                grid.widthMetres() / measured.width(),
                grid.heightMetres() / measured.height(),
                settings);
        Resampler onto = new Resampler(measured, supplied.raster());
        float[] slope = onto.smooth(steepness.slope);
        if (resampler.enlarges()) {
            addDetail(heights, slope, supplied.raster(), resampler.enlargement(), steepness.metresPerPercent);
        }
        for (int texel = 0; texel < heights.length && !masked; texel++) {
            if (ground[texel] == GroundMap.LAND) {
                heights[texel] = Raster.greater(LOWEST_LAND, heights[texel]);
            }
        }
        return supplied.has(Field.SLOPE)
                ? withSlope(supplied, heights, supplied.aligned(Field.SLOPE))
                : new Relief(
                        supplied.layer(heights),
                        supplied.layer(slope),
                        supplied.layer(onto.smooth(steepness.roughness)));
    }

    /** The sea's bed is no part of the slope of its shore. */
    private static float[] dry(float[] heights, byte @Nullable [] ground) {
        float[] dry = new float[heights.length];
        for (int texel = 0; texel < dry.length; texel++) {
            boolean sunken = ground != null && ground[texel] == GroundMap.LAND;
            dry[texel] = sunken ? heights[texel] : Raster.greater(0, heights[texel]);
        }
        return dry;
    }

    /** Folds finer than the source's pixels, as deep as its slope suggests, without which rivers would run straight. */
    private static void addDetail(
            float[] heights, float[] slope, Raster raster, double enlargement, float metresPerPercent) {
        float[] detail = new Fractal(raster, 0).ridged("detail", Math.min(24, 2 * enlargement), 2, 0.6);
        for (int texel = 0; texel < heights.length; texel++) {
            float reach = Raster.lesser(0.5f * slope[texel] * metresPerPercent, 0.2f * Math.abs(heights[texel]));
            heights[texel] += reach * detail[texel];
        }
    }

    /** For a map with no heights: the land rises from the coast to the usual height of each biome. */
    static Relief invent(Supplied supplied, byte[] ground, BiomeTable table, int[] biomes) {
        Raster raster = supplied.raster();
        int radius = Math.max(1, (int) Math.sqrt(raster.size()) / 250);
        float[] usual = table.spread(biomes, TerrainCatalog.Biome::elevation);
        float[] slope = table.spread(biomes, TerrainCatalog.Biome::slope);
        for (int texel = 0; texel < usual.length; texel++) {
            usual[texel] = ground[texel] == GroundMap.SEA ? 0 : usual[texel];
        }
        float[] heights = raster.blur(usual, 2 * radius);
        float[] steep = raster.blur(slope, radius);
        float[] inland = raster.distance(texel -> ground[texel] == GroundMap.SEA);
        float[] folds = new Fractal(raster, 0).ridged("folds", 14.0 * radius, 2.0 * radius, 0.55);
        for (int texel = 0; texel < heights.length; texel++) {
            float rise = inland[texel] / (inland[texel] + 25f * radius);
            heights[texel] = ground[texel] == GroundMap.SEA
                    ? 0
                    : Raster.greater(LOWEST_LAND, heights[texel] * (0.6f + 0.7f * rise + 0.35f * folds[texel]));
            steep[texel] *= 1 + 0.3f * folds[texel];
        }
        return withSlope(supplied, heights, supplied.has(Field.SLOPE) ? supplied.aligned(Field.SLOPE) : steep);
    }

    private static Relief withSlope(Supplied supplied, float[] heights, float[] percent) {
        float[] slope = new float[percent.length];
        float[] roughness = new float[percent.length];
        for (int texel = 0; texel < slope.length; texel++) {
            slope[texel] = Raster.clamp(percent[texel], 0, 100);
            roughness[texel] = Raster.lesser(100, ROUGHNESS_PER_SLOPE * slope[texel]);
        }
        return new Relief(supplied.layer(heights), supplied.layer(slope), supplied.layer(roughness));
    }
}
