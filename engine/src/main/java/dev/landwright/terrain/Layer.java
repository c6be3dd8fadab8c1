package dev.landwright.terrain;

import dev.landwright.problem.ProblemException;

/** A raster of numbers that covers the whole map. It keeps the array that it is given, which must not change after. */
public final class Layer {
    /** The most pixels in one raster. */
    public static final int MAX_PIXELS = 1 << 26;

    /** A layer's value at a column and row. */
    @FunctionalInterface
    public interface Sampler {
        double at(int x, int y);
    }

    private final int width;
    private final int height;
    private final float[] values;

    /** The values run row by row from the north-west corner. */
    public Layer(int width, int height, float[] values) {
        checkSize(width, height, values.length);
        this.width = width;
        this.height = height;
        this.values = values;
    }

    public static Layer of(int width, int height, Sampler sampler) {
        checkSize(width, height, (long) width * height);
        float[] values = new float[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                values[y * width + x] = (float) sampler.at(x, y);
            }
        }
        return new Layer(width, height, values);
    }

    static void checkSize(int width, int height, long length) {
        if (width < 1 || height < 1 || (long) width * height > MAX_PIXELS) {
            throw new ProblemException("A raster of " + width + " by " + height + " is outside the limits of 1 to "
                    + MAX_PIXELS + " pixels.");
        }
        if (length != (long) width * height) {
            throw new ProblemException("A raster of " + width + " by " + height + " needs " + width * height
                    + " values, but has " + length + ".");
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The value at {@code y * width + x}. */
    public float at(int texel) {
        return values[texel];
    }

    public float at(int x, int y) {
        return values[y * width + x];
    }

    /** A copy, row by row. */
    public float[] values() {
        return values.clone();
    }
}
