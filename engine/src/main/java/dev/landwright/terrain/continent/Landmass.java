package dev.landwright.terrain.continent;

import dev.landwright.terrain.raster.Fractal;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.raster.Resampler;

/** The outline of the land and the lines of its ranges, both bent by one warp so that they belong together. */
final class Landmass {
    /** These fields are broad, so they are made on a grid this many times coarser. */
    private static final int COARSENING = 3;

    /** Greater further inland. */
    final float[] outline;

    /** Greater nearer the crest of a range. */
    final float[] ranges;

    private final Raster coarse;
    private final Fractal fractal;

    /** The cells across the ground that one continent has to itself. */
    private final float span;

    private final float[] across;
    private final float[] down;

    /** {@code rangeSpacing} is in texels. */
    Landmass(Fractal source, double rangeSpacing, Build build) {
        Raster fine = source.raster();
        coarse = fine.resized(fine.width() / COARSENING, fine.height() / COARSENING);
        fractal = new Fractal(coarse, source.seed());
        span = fine.wraps() ? 1.4f * (float) Math.sqrt((double) coarse.size() / build.continents()) : coarse.width();
        across = fractal.rolling("across", span / 3.5, span / 30.0, 0.5);
        down = fractal.rolling("down", span / 3.5, span / 30.0, 0.5);
        float[] crests =
                crests(fine.wraps() ? Math.min(rangeSpacing / COARSENING, span / 3) : rangeSpacing / COARSENING);
        float[] shape = fine.wraps() ? planet(crests, build) : continent(crests, (float) build.scatter());
        outline = new Resampler(coarse, fine).smooth(shape);
        ranges = new Resampler(coarse, fine).smooth(crests);
    }

    private float[] crests(double spacing) {
        float[] sutures = fractal.rolling("sutures", spacing, spacing / 5, 0.4);
        float[] vigour = fractal.rolling("vigour", spacing * 0.6, spacing / 8, 0.5);
        float[] crests = new float[coarse.size()];
        for (int cell = 0; cell < crests.length; cell++) {
            float fromCrest = Math.abs(warped(sutures, cell));
            float range = 0.55f * Raster.step(0.2f, 0, fromCrest) + 0.45f * Raster.step(0.5f, 0, fromCrest);
            crests[cell] = range * (0.25f + 0.75f * Raster.step(-0.6f, 0.4f, vigour[cell])) + 0.1f * vigour[cell];
        }
        return crests;
    }

    /** The greater the {@code scatter}, the more it is islands and straits. */
    private float[] continent(float[] crests, float scatter) {
        float[] lobes = fractal.rolling("lobes", span / 4.4, 4, 0.64);
        float[] rifts = fractal.rolling("rifts", span / 2.0, span / 10.0, 0.4);
        float[] opening = fractal.rolling("opening", span / 2.5, span / 2.5, 0.5);
        float[] straits = fractal.rolling("straits", span / 3.2, 4, 0.55);
        float[] isles = fractal.rolling("isles", span / 9.0, 3, 0.6);
        float[] shape = new float[coarse.size()];
        for (int cell = 0; cell < shape.length; cell++) {
            int row = cell / coarse.width();
            float east = 2 * (cell % coarse.width() + 0.5f) / coarse.width() - 1;
            float south = 2 * (row + 0.5f) / coarse.height() - 1;
            float rift =
                    Raster.step(0.26f, 0, Math.abs(warped(rifts, cell))) * Raster.step(-0.05f, 0.5f, opening[cell]);
            float strait = Raster.step(0.4f, 0, Math.abs(warped(straits, cell)));
            float outward = (float) Math.sqrt(east * east + south * south) + 0.13f * across[cell];
            float rim = Raster.step(0.7f, 1.05f, Raster.greater(Math.abs(east), Math.abs(south)) + 0.1f * down[cell]);
            float whole = warped(lobes, cell)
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
        return shape;
    }

    /** A continent rises in the middle of each plate, and islands in the oceans between. */
    private float[] planet(float[] crests, Build build) {
        Plates plates = new Plates(coarse, fractal.seed(), build.continents());
        float[] lobes = fractal.rolling("lobes", span / 4.0, 3, 0.6);
        float[] isles = fractal.rolling("isles", span / 14.0, 2, 0.55);
        float[] shape = new float[coarse.size()];
        for (int cell = 0; cell < shape.length; cell++) {
            int row = cell / coarse.width();
            float within =
                    plates.depthAt(cell % coarse.width() + 0.09f * span * across[cell], row + 0.09f * span * down[cell])
                            / span;
            float polar = Raster.step(0.62f, 1.05f, Math.abs(2 * (row + 0.5f) / coarse.height() - 1));
            shape[cell] = 0.75f * warped(lobes, cell)
                    + 0.2f * crests[cell]
                    + 1.1f * Raster.step(0, 0.3f, within)
                    - 0.9f * Raster.step(0.07f, 0, within)
                    - 0.9f * polar;
        }
        float shore = Raster.quantile(shape, cell -> true, 1 - build.landShare());
        float lift = 0.5f * (float) build.scatter() - 0.95f;
        for (int cell = 0; cell < shape.length; cell++) {
            float above = shape[cell] - shore;
            // Islands keep away from the coasts, or they would bridge the oceans.
            float island = isles[cell] + 0.35f * crests[cell] + lift - 0.6f * Raster.step(-0.6f, -0.1f, above);
            shape[cell] = Raster.greater(above, island);
        }
        return shape;
    }

    private float warped(float[] values, int cell) {
        int row = cell / coarse.width();
        return coarse.sample(
                values, cell % coarse.width() + 0.05f * span * across[cell], row + 0.05f * span * down[cell]);
    }
}
