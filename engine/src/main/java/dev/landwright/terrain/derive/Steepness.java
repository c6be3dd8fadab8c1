package dev.landwright.terrain.derive;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.terrain.raster.Raster;

/**
 * Slope and roughness that depend little on the size of a pixel. Pixels smaller than a hillside lose almost nothing of
 * its slope. Beyond that, real ground is much alike at every scale, so the loss follows a power law and can be put back.
 */
final class Steepness {
    /** With these two, roughness is close to slope on natural ground, and greater where it is broken. */
    private static final float ROUGHNESS_PER_BEND = 0.3f;

    private static final float ROUGHNESS_PER_GRADE = 0.7f;

    final float[] slope;
    final float[] roughness;

    /** The rise from one pixel to the next that counts as a slope of 1%. */
    final float metresPerPercent;

    Steepness(Raster raster, float[] heights, double pixelWidth, double pixelHeight, TerrainCatalog.Relief settings) {
        double pixel = Math.sqrt(pixelWidth * pixelHeight);
        double restored = 100
                * StrictMath.pow(
                        (pixel + settings.hillsideMetres()) / (settings.baselineMetres() + settings.hillsideMetres()),
                        settings.steepening());
        metresPerPercent = (float) (pixel / restored);
        float across = (float) (restored / pixelWidth);
        float down = (float) (restored / pixelHeight);
        int width = raster.width();
        slope = new float[heights.length];
        roughness = new float[heights.length];
        for (int y = 0; y < raster.height(); y++) {
            int above = y > 0 ? -width : 0;
            int below = y < raster.height() - 1 ? width : 0;
            float rows = above == 0 || below == 0 ? 1 : 0.5f;
            for (int x = 0; x < width; x++) {
                int texel = y * width + x;
                float here = heights[texel];
                float west = (here - heights[texel + raster.west(x)]) * across;
                float east = (heights[texel + raster.east(x)] - here) * across;
                float north = (here - heights[texel + above]) * down;
                float south = (heights[texel + below] - here) * down;
                float columns = raster.west(x) == 0 || raster.east(x) == 0 ? 1 : 0.5f;
                // Each side counts by itself, so that a crest or a valley floor is not taken for level ground.
                float squared = columns * (west * west + east * east) + rows * (north * north + south * south);
                slope[texel] = Raster.lesser(100, (float) Math.sqrt(squared));
                roughness[texel] = Raster.lesser(
                        100,
                        ROUGHNESS_PER_BEND * (Math.abs(east - west) + Math.abs(south - north))
                                + ROUGHNESS_PER_GRADE * slope[texel]);
            }
        }
    }
}
