package dev.landwright.terrain.raster;

/** Carries values from one raster to another over the same extent. */
public record Resampler(Raster from, Raster to) {
    private static final double ENLARGED = 1.4;

    public Resampler {
        from = to.resized(from.width(), from.height());
    }

    /** How many new texels an old pixel spans, in the direction where that is greater. */
    public double enlargement() {
        return Math.max((double) to.width() / from.width(), (double) to.height() / from.height());
    }

    /** Whether the old pixels would show as blocks. */
    public boolean enlarges() {
        return enlargement() >= ENLARGED;
    }

    /**
     * Averages where the raster shrinks, and where it grows follows a cubic that never overshoots the pixels on either
     * side. Returns the very array if the rasters are the same.
     */
    public float[] smooth(float[] values) {
        if (from.equals(to)) {
            return values;
        }
        float[] turned = resizeAndTurn(values, from, to.width());
        return resizeAndTurn(turned, new Raster(/* width= */ from.height(), /* height= */ to.width()), to.height());
    }

    private static float[] resizeAndTurn(float[] values, Raster raster, int newLength) {
        int length = raster.width();
        int rows = raster.height();
        float[] result = new float[newLength * rows];
        double span = (double) length / newLength;
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i < newLength; i++) {
                result[i * rows + row] = span > 1
                        ? average(values, row * length, i * span, Math.min(length, (i + 1) * span))
                        : cubic(values, row * length, raster, (i + 0.5) * span - 0.5);
            }
        }
        return result;
    }

    private static float average(float[] values, int start, double from, double to) {
        double sum = 0;
        for (int pixel = (int) from; pixel < to; pixel++) {
            sum += values[start + pixel] * (Math.min(to, pixel + 1) - Math.max(from, pixel));
        }
        return (float) (sum / (to - from));
    }

    private static float cubic(float[] values, int start, Raster raster, double position) {
        int pixel = position < 0 && raster.wraps() ? -1 : (int) position;
        float part = Raster.greater(0, (float) (position - pixel));
        float before = values[start + raster.column(pixel - 1)];
        float left = values[start + raster.column(pixel)];
        float right = values[start + raster.column(pixel + 1)];
        float after = values[start + raster.column(pixel + 2)];
        float bend = 2 * before - 5 * left + 4 * right - after + part * (3 * (left - right) + after - before);
        float value = left + 0.5f * part * (right - before + part * bend);
        return Raster.clamp(value, Raster.lesser(left, right), Raster.greater(left, right));
    }

    /** Like {@link #smooth}, but an enlarged raster wavers by a part of an old pixel, so its contours look natural. */
    public float[] wavering(float[] values) {
        float[] smooth = smooth(values);
        if (!enlarges()) {
            return smooth;
        }
        // A fixed seed: a map's coast is the same in every world that is made on it.
        Fractal fractal = new Fractal(to, 0);
        double wavelength = Math.min(24, 2.2 * enlargement());
        float[] across = fractal.rolling("across", wavelength, 2, 0.7);
        float[] down = fractal.rolling("down", wavelength, 2, 0.7);
        float reachX = Math.min(5, 0.35f * to.width() / from.width());
        float reachY = Math.min(5, 0.35f * to.height() / from.height());
        float[] result = new float[to.size()];
        for (int y = 0; y < to.height(); y++) {
            for (int x = 0; x < to.width(); x++) {
                int texel = y * to.width() + x;
                result[texel] = to.sample(smooth, x + reachX * across[texel], y + reachY * down[texel]);
            }
        }
        return result;
    }

    /** Each new texel takes the label that weighs most among the four pixels around it, which rounds off stairs. */
    public int[] labels(int[] labels) {
        if (from.equals(to)) {
            return labels.clone();
        }
        int[] result = new int[to.size()];
        for (int y = 0; y < to.height(); y++) {
            double down = Math.max(0, (y + 0.5) * from.height() / to.height() - 0.5);
            int top = ((int) down) * from.width();
            int bottom = Math.min((int) down + 1, from.height() - 1) * from.width();
            for (int x = 0; x < to.width(); x++) {
                double across = (x + 0.5) * from.width() / to.width() - 0.5;
                across = across >= 0 ? across : from.wraps() ? across + from.width() : 0;
                int left = (int) across;
                int right = from.column(left + 1);
                result[y * to.width() + x] = heaviest(
                        labels[top + left],
                        labels[top + right],
                        labels[bottom + left],
                        labels[bottom + right],
                        across - left,
                        down - (int) down);
            }
        }
        return result;
    }

    private static int heaviest(int northWest, int northEast, int southWest, int southEast, double east, double south) {
        if (northWest == northEast && southWest == southEast && northWest == southWest) {
            return northWest;
        }
        int best = northWest;
        double most = -1;
        for (int label : new int[] {northWest, northEast, southWest, southEast}) {
            double weight = ((label == northWest ? 1 - east : 0) + (label == northEast ? east : 0)) * (1 - south)
                    + ((label == southWest ? 1 - east : 0) + (label == southEast ? east : 0)) * south;
            if (weight > most) {
                most = weight;
                best = label;
            }
        }
        return best;
    }

    /** The new texel under the centre of an old pixel. */
    public int texelOf(int pixel) {
        int x = pixel % from.width();
        int y = pixel / from.width();
        int row = (int) ((y + 0.5) * to.height() / from.height());
        return row * to.width() + (int) ((x + 0.5) * to.width() / from.width());
    }
}
