package dev.landwright.terrain.raster;

import dev.landwright.noise.hash.HashNoise;

/**
 * Sums of gradient noise over a whole raster. Working a row at a time makes an octave cost a few multiplications a
 * texel. Wavelengths are in texels.
 */
public record Fractal(Raster raster, long seed) {
    private static final double LACUNARITY = 2.07;

    /** Rolling noise, mostly within -1 to 1. Each octave has {@code gain} times the height of the one before. */
    public float[] rolling(String purpose, double longest, double shortest, double gain) {
        return sum(purpose, longest, shortest, gain, false);
    }

    /** Noise with sharp crests, mostly within -1 to 1. */
    public float[] ridged(String purpose, double longest, double shortest, double gain) {
        return sum(purpose, longest, shortest, gain, true);
    }

    private float[] sum(String purpose, double longest, double shortest, double gain, boolean ridged) {
        int octaves = 1;
        double power = 1;
        double last = 1;
        for (double wavelength = longest / LACUNARITY; wavelength >= shortest; wavelength /= LACUNARITY) {
            octaves++;
            last *= gain;
            power += last * last;
        }
        float[] sum = new float[raster.size()];
        double wavelength = Math.max(1, longest);
        double height = 1.5 / Math.sqrt(power);
        for (int octave = 0; octave < octaves; octave++) {
            new Octave(raster, HashNoise.hash(HashNoise.hash(seed, purpose), octave), wavelength)
                    .addTo(sum, (float) height, ridged);
            wavelength /= LACUNARITY;
            height *= gain;
        }
        return sum;
    }

    private static final class Octave {
        private final long key;
        private final double wavelength;
        private final int period;
        /** For each column of the lattice, where its texels end. */
        private final int[] ends;

        private final float[] along;
        private final float[] eased;
        private final float[] rise;
        private final float[] level;

        Octave(Raster raster, long key, double wavelength) {
            int width = raster.width();
            // A whole number of waves goes round a planet.
            period = raster.wraps() ? (int) Math.max(1, Math.round(width / wavelength)) : Integer.MAX_VALUE;
            double across = raster.wraps() ? (double) width / period : wavelength;
            this.key = key;
            this.wavelength = wavelength;
            ends = new int[(int) (width / across) + 2];
            int column = 0;
            along = new float[width];
            eased = new float[width];
            for (int x = 0; x < width; x++) {
                double position = x / across + HashNoise.toUnit(HashNoise.hash(key, -1));
                column = (int) position;
                ends[column] = x + 1;
                along[x] = (float) (position - column);
                eased[x] = Raster.step(0, 1, along[x]);
            }
            rise = new float[column + 2];
            level = new float[rise.length];
        }

        void addTo(float[] sum, float height, boolean ridged) {
            double shift = HashNoise.toUnit(HashNoise.hash(key, -2));
            int latticeRow = 0;
            float[] upper = corners(0);
            float[] lower = corners(1);
            for (int y = 0; y < sum.length / along.length; y++) {
                double position = y / wavelength + shift;
                while (latticeRow < (int) position) {
                    upper = lower;
                    lower = corners(++latticeRow + 1);
                }
                blend(upper, lower, (float) (position - latticeRow));
                addRow(sum, y * along.length, height, ridged);
            }
        }

        /** Two gradients and a height for each lattice point; the height hides the lattice. */
        private float[] corners(int row) {
            float[] corners = new float[rise.length * 3];
            for (int i = 0; i < rise.length; i++) {
                long bits = HashNoise.hash(key, (long) row << 32 | (i % period));
                corners[3 * i] = (short) bits / 32768f;
                corners[3 * i + 1] = (short) (bits >> 16) / 32768f;
                corners[3 * i + 2] = (short) (bits >> 32) / 100_000f;
            }
            return corners;
        }

        private void blend(float[] upper, float[] lower, float down) {
            float ease = Raster.step(0, 1, down);
            for (int i = 0; i < rise.length; i++) {
                rise[i] = upper[3 * i] + (lower[3 * i] - upper[3 * i]) * ease;
                float above = upper[3 * i + 1] * down + upper[3 * i + 2];
                level[i] = above + (lower[3 * i + 1] * (down - 1) + lower[3 * i + 2] - above) * ease;
            }
        }

        private void addRow(float[] sum, int start, float height, boolean ridged) {
            // The quick compiler would fetch each field anew for every texel.
            float[] along = this.along;
            float[] eased = this.eased;
            for (int i = 0, x = 0; x < along.length; i++) {
                float leftRise = rise[i];
                float leftLevel = level[i];
                float rightRise = rise[i + 1];
                float rightLevel = level[i + 1];
                for (int end = ends[i]; x < end; x++) {
                    float left = leftRise * along[x] + leftLevel;
                    float value = left + (rightRise * (along[x] - 1) + rightLevel - left) * eased[x];
                    sum[start + x] += height * (ridged ? 0.36f - 1.7f * (value < 0 ? -value : value) : value);
                }
            }
        }
    }
}
