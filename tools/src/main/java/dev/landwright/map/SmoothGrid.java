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

    SmoothGrid(int width, int height, boolean wraps, Source source) {
        this.wraps = wraps;
        this.width = width;
        this.height = height;
        values = new float[width * height];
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

    /** Reads it at the pixels of a picture of that size. */
    Scan scan(int columns, int rows) {
        return new Scan(columns, rows);
    }

    /** Keeps the two rows of points around the pixels' row, stretched to its width, since several rows of pixels share them. */
    final class Scan {
        private final int rows;
        private float[] above;
        private float[] below;
        private int top = -1;
        private float down;

        private Scan(int columns, int rows) {
            this.rows = rows;
            above = new float[columns];
            below = new float[columns];
            stretch(0, below);
        }

        /** It only moves down. */
        void moveTo(int y) {
            float place = Math.max(0, (y + 0.5f) * height / rows - 0.5f);
            for (; top < (int) place; top++) {
                float[] passed = above;
                above = below;
                below = passed;
                stretch(Math.min(height - 1, top + 2), below);
            }
            down = place - top;
        }

        float at(int x) {
            float upper = above[x];
            return upper + down * (below[x] - upper);
        }
    }

    private void stretch(int y, float[] row) {
        float step = (float) width / row.length;
        int x = 0;
        for (int left = -1; left < width; left++) {
            float from = at(left, y);
            float rise = at(left + 1, y) - from;
            float along = (x + 0.5f) * step - 0.5f - left;
            for (; along < 1 && x < row.length; along += step) {
                row[x++] = from + along * rise;
            }
        }
    }
}
