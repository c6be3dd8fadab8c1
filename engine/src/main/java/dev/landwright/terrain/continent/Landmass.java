package dev.landwright.terrain.continent;

import dev.landwright.terrain.raster.Fractal;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.raster.Resampler;

/** The outline of the continent and the lines of its ranges, both bent by one warp so that they belong together. */
final class Landmass {
    /** These fields are broad, so they are made on a grid this many times coarser. */
    private static final int COARSENING = 3;

    /** Greater further inland. */
    final float[] outline;

    /** Greater nearer the crest of a range. */
    final float[] ranges;

    /** {@code rangeSpacing} is in texels. The greater the {@code scatter}, the more it is islands and straits. */
    Landmass(Fractal source, double rangeSpacing, float scatter) {
        Raster fine = source.raster();
        Raster coarse = new Raster(fine.width() / COARSENING, fine.height() / COARSENING);
        Fractal fractal = new Fractal(coarse, source.seed());
        int width = coarse.width();
        double spacing = rangeSpacing / COARSENING;
        float[] across = fractal.rolling("across", width / 3.5, width / 30.0, 0.5);
        float[] down = fractal.rolling("down", width / 3.5, width / 30.0, 0.5);
        float[] lobes = fractal.rolling("lobes", width / 4.4, 4, 0.64);
        float[] rifts = fractal.rolling("rifts", width / 2.0, width / 10.0, 0.4);
        float[] opening = fractal.rolling("opening", width / 2.5, width / 2.5, 0.5);
        float[] sutures = fractal.rolling("sutures", spacing, spacing / 5, 0.4);
        float[] vigour = fractal.rolling("vigour", spacing * 0.6, spacing / 8, 0.5);
        float[] straits = fractal.rolling("straits", width / 3.2, 4, 0.55);
        float[] isles = fractal.rolling("isles", width / 9.0, 3, 0.6);
        float[] shape = new float[coarse.size()];
        float[] crests = new float[coarse.size()];
        for (int y = 0; y < coarse.height(); y++) {
            for (int x = 0; x < width; x++) {
                int cell = y * width + x;
                float east = 2 * (x + 0.5f) / width - 1;
                float south = 2 * (y + 0.5f) / coarse.height() - 1;
                float warpedX = x + 0.05f * width * across[cell];
                float warpedY = y + 0.05f * width * down[cell];
                float fromCrest = Math.abs(coarse.sample(sutures, warpedX, warpedY));
                float range = 0.55f * Raster.step(0.2f, 0, fromCrest) + 0.45f * Raster.step(0.5f, 0, fromCrest);
                crests[cell] = range * (0.25f + 0.75f * Raster.step(-0.6f, 0.4f, vigour[cell])) + 0.1f * vigour[cell];
                float rift = Raster.step(0.26f, 0, Math.abs(coarse.sample(rifts, warpedX, warpedY)))
                        * Raster.step(-0.05f, 0.5f, opening[cell]);
                float strait = Raster.step(0.4f, 0, Math.abs(coarse.sample(straits, warpedX, warpedY)));
                float outward = (float) Math.sqrt(east * east + south * south) + 0.13f * across[cell];
                float rim =
                        Raster.step(0.7f, 1.05f, Raster.greater(Math.abs(east), Math.abs(south)) + 0.1f * down[cell]);
                float whole = coarse.sample(lobes, warpedX, warpedY)
                        - 0.35f * outward * outward
                        - 0.85f * Raster.step(0.5f, 1.3f, outward)
                        - 0.75f * rim * rim
                        - 0.6f * rift
                        + 0.4f * crests[cell];
                float broken = 0.8f * isles[cell]
                        + 0.25f * lobes[cell]
                        - 0.45f * strait
                        - 0.6f * Raster.step(0.75f, 1.3f, outward)
                        - 0.9f * rim * rim
                        + 0.4f * crests[cell];
                shape[cell] = whole + scatter * (broken - whole);
            }
        }
        outline = new Resampler(coarse, fine).smooth(shape);
        ranges = new Resampler(coarse, fine).smooth(crests);
    }
}
