package dev.landwright.location.cut;

import dev.landwright.noise.hash.HashNoise;
import dev.landwright.terrain.raster.Raster;
import java.util.Arrays;

/** Smooth noise that pushes texels a little along one axis, made a row at a time. */
final class Warp {
    private static final int LATTICE = 64;

    /** The greatest push of each wave, as a share of its length. */
    private static final double STRENGTH = 0.42;

    /** In widths of a cell. */
    private static final double[] WAVELENGTHS = {0.8, 0.3};

    private final double cellWidth;
    private final boolean wraps;
    private final float[] lattice = new float[LATTICE * LATTICE];
    private final float[] line = new float[LATTICE];
    private final float[] row;

    Warp(Raster raster, double cellWidth, long seed) {
        wraps = raster.wraps();
        this.cellWidth = cellWidth;
        row = new float[raster.width()];
        for (int i = 0; i < lattice.length; i++) {
            lattice[i] = (float) (2 * HashNoise.toUnit(HashNoise.hash(seed, i)) - 1);
        }
    }

    /** In texels. The array is used again for the next row. */
    float[] row(int y) {
        Arrays.fill(row, 0);
        for (double share : WAVELENGTHS) {
            double wavelength = share * cellWidth;
            int top = (int) (y / wavelength);
            double down = y / wavelength - top;
            for (int i = 0; i < LATTICE; i++) {
                float above = lattice[(top % LATTICE) * LATTICE + i];
                float below = lattice[((top + 1) % LATTICE) * LATTICE + i];
                line[i] = (float) (STRENGTH * wavelength * (above + down * (below - above)));
            }
            // A whole number of waves goes round a planet.
            int period = wraps ? (int) Math.max(1, Math.round(row.length / wavelength)) : Integer.MAX_VALUE;
            double step = wraps ? (double) period / row.length : 1 / wavelength;
            for (int x = 0; x < row.length; x++) {
                int left = (int) (x * step);
                float before = line[left % LATTICE];
                row[x] += before + (float) (x * step - left) * (line[(left + 1) % period % LATTICE] - before);
            }
        }
        return row;
    }
}
