package dev.landwright.map;

/** A coarse grid of numbers that covers the map and is read smoothly, a row of pixels at a time. */
final class SmoothGrid {
    /** A grid point's value. */
    @FunctionalInterface
    interface Source {
        float at(int x, int y);
    }

    private final int width;
    private final int height;
    private final boolean wraps;
    private final float[] values;
    private final float[] line;

    SmoothGrid(int width, int height, boolean wraps, Source source) {
        this.wraps = wraps;
        this.width = width;
        this.height = height;
        values = new float[width * height];
        line = new float[width + 1];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                values[y * width + x] = source.at(x, y);
            }
        }
    }

    /** Beyond the edge, the edge's value, or that on the far side of a seam. */
    float at(int x, int y) {
        int column = wraps ? Math.floorMod(x, width) : Math.max(0, Math.min(width - 1, x));
        return values[Math.max(0, Math.min(height - 1, y)) * width + column];
    }

    /** Each round spreads values one point further. */
    SmoothGrid blurred(int rounds) {
        SmoothGrid blurred = this;
        for (int round = 0; round < rounds; round++) {
            SmoothGrid from = blurred;
            SmoothGrid across = new SmoothGrid(
                    width, height, wraps, (x, y) -> (from.at(x - 1, y) + from.at(x, y) + from.at(x + 1, y)) / 3);
            blurred = new SmoothGrid(
                    width, height, wraps, (x, y) -> (across.at(x, y - 1) + across.at(x, y) + across.at(x, y + 1)) / 3);
        }
        return blurred;
    }

    /**
     * Takes the values as heights under a light in the north-west: from -1 in shadow to 1 in full light.
     *
     * @param steep the rise from one point to the next that is half lit
     */
    SmoothGrid lit(float steep) {
        return new SmoothGrid(width, height, wraps, (x, y) -> {
            float east = at(x + 1, y) - at(x - 1, y);
            float south = at(x, y + 1) - at(x, y - 1);
            float facing = (0.8f * east + 0.6f * south) / 2;
            return facing / (steep + Math.abs(facing));
        });
    }

    /** The mean difference between neighbouring points that differ. */
    float usualRise() {
        double sum = 0;
        int count = 1;
        for (int i = 1; i < values.length; i++) {
            sum += Math.abs(values[i] - values[i - 1]);
            count += values[i] == values[i - 1] ? 0 : 1;
        }
        return (float) (sum / count);
    }

    /** Fills {@code row} with the values along one row of a picture that has {@code rows} of them. */
    void read(int y, int rows, float[] row) {
        float down = Math.max(0, (y + 0.5f) * height / rows - 0.5f);
        int top = (int) down;
        int above = top * width;
        int below = Math.min(height - 1, top + 1) * width;
        for (int x = 0; x < width; x++) {
            line[x] = values[above + x] + (down - top) * (values[below + x] - values[above + x]);
        }
        line[width] = line[wraps ? 0 : width - 1];
        float beforeFirst = line[wraps ? width - 1 : 0];
        float step = (float) width / row.length;
        for (int x = 0; x < row.length; x++) {
            float across = (x + 0.5f) * step - 0.5f;
            int left = (int) across;
            row[x] = across < 0
                    ? line[0] + across * (line[0] - beforeFirst)
                    : line[left] + (across - left) * (line[left + 1] - line[left]);
        }
    }
}
