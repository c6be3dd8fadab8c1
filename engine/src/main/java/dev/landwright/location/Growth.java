package dev.landwright.location;

import dev.landwright.noise.HashNoise;
import dev.landwright.terrain.Terrain;
import java.util.Arrays;

/**
 * Grows cells outward from their middles until they meet. Rivers and climbs hold a front back, so borders settle on
 * rivers and ridges; a gentle warp keeps them from being ruled lines elsewhere. Each cell is connected.
 */
final class Growth {
    private static final int STEPS_PER_TEXEL = 4;
    private static final int LATTICE = 64;

    // How far each thing displaces a border, in widths of a land Location.
    private static final double WARP = 0.42;
    private static final double RIVER_TOLL = 0.4;
    private static final double CLIMB_TOLL_PER_KILOMETRE = 1.1;

    private final Terrain terrain;
    private final int width;
    private final int[] pieceOf;
    private final float[] warpedX;
    private final float[] warpedY;
    private final float[] tolls;
    private final int[] priorities;
    private final float riverToll;
    private final float climbToll;
    private int[][] buckets = new int[0][];
    private int[] bucketSizes = new int[0];

    Growth(Terrain terrain, Pieces pieces, double cellTexels, long seed) {
        this.terrain = terrain;
        width = terrain.grid().width();
        pieceOf = pieces.of;
        double cellWidth = Math.sqrt(cellTexels);
        riverToll = (float) (RIVER_TOLL * cellWidth);
        climbToll = (float) (CLIMB_TOLL_PER_KILOMETRE * cellWidth / 1000);
        warpedX = new float[pieceOf.length];
        warpedY = new float[pieceOf.length];
        tolls = new float[pieceOf.length];
        priorities = new int[pieceOf.length];
        for (int row = 0; row < pieceOf.length / width; row++) {
            for (int column = 0; column < width; column++) {
                warpedX[row * width + column] = column;
                warpedY[row * width + column] = row;
            }
        }
        for (int octave = 0; octave < 2; octave++) {
            double wavelength = cellWidth * (octave == 0 ? 0.8 : 0.3);
            addNoise(warpedX, wavelength, HashNoise.hash(seed, "warp x " + octave));
            addNoise(warpedY, wavelength, HashNoise.hash(seed, "warp y " + octave));
        }
    }

    /** Replaces the cells with ones grown from their middles. Texels of no cell must be whole pieces. */
    void regrow(int[] cells, int count) {
        int[] middles = middles(cells, count);
        Arrays.fill(priorities, Integer.MAX_VALUE);
        for (int cell = 0; cell < count; cell++) {
            if (middles[cell] != Pieces.NONE) {
                tolls[middles[cell]] = 0;
                push(middles[cell], 0);
            }
        }
        for (int priority = 0; priority < buckets.length; priority++) {
            for (int next = 0; next < bucketSizes[priority]; next++) {
                int texel = buckets[priority][next];
                if (priorities[texel] == priority) {
                    spread(texel, cells, middles[cells[texel]]);
                }
            }
            bucketSizes[priority] = 0;
        }
    }

    private void spread(int texel, int[] cells, int middle) {
        int column = texel % width;
        if (column > 0) {
            offer(texel, texel - 1, cells, middle);
        }
        if (column < width - 1) {
            offer(texel, texel + 1, cells, middle);
        }
        if (texel >= width) {
            offer(texel, texel - width, cells, middle);
        }
        if (texel < cells.length - width) {
            offer(texel, texel + width, cells, middle);
        }
    }

    private void offer(int from, int to, int[] cells, int middle) {
        if (priorities[to] <= priorities[from] || pieceOf[to] != pieceOf[from]) {
            return;
        }
        float toll = tolls[from];
        if (terrain.ground().isLand(to) && terrain.ground().isLand(from)) {
            toll += climbToll
                    * Math.max(
                            0, terrain.elevation().at(to) - terrain.elevation().at(from));
            toll += terrain.rivers().isRiver(to) && !terrain.rivers().isRiver(from) ? riverToll : 0;
        }
        float east = warpedX[to] - warpedX[middle];
        float south = warpedY[to] - warpedY[middle];
        double distance = Math.sqrt(east * east + south * south) + Math.min(toll, 4 * riverToll);
        int priority = Math.max(priorities[from], (int) (distance * STEPS_PER_TEXEL));
        if (priority < priorities[to]) {
            cells[to] = cells[from];
            tolls[to] = toll;
            push(to, priority);
        }
    }

    private void push(int texel, int priority) {
        priorities[texel] = priority;
        if (priority >= buckets.length) {
            int known = buckets.length;
            buckets = Arrays.copyOf(buckets, 2 * priority + 1);
            bucketSizes = Arrays.copyOf(bucketSizes, buckets.length);
            Arrays.fill(buckets, known, buckets.length, new int[0]);
        }
        if (bucketSizes[priority] == buckets[priority].length) {
            buckets[priority] = Arrays.copyOf(buckets[priority], 2 * bucketSizes[priority] + 64);
        }
        buckets[priority][bucketSizes[priority]++] = texel;
    }

    /** For each cell, its texel that is nearest to its centre of mass. */
    private int[] middles(int[] cells, int count) {
        Centres centres = new Centres(cells, count, width);
        int[] middles = new int[count];
        Arrays.setAll(middles, centres::nearestTexel);
        return middles;
    }

    private void addNoise(float[] field, double wavelength, long seed) {
        float[] lattice = new float[LATTICE * LATTICE];
        for (int i = 0; i < lattice.length; i++) {
            lattice[i] = (float) ((HashNoise.toUnit(HashNoise.hash(seed, i)) - 0.5) * 2 * WARP * wavelength);
        }
        int[] lefts = new int[width];
        float[] fractions = new float[width];
        for (int column = 0; column < width; column++) {
            lefts[column] = (int) (column / wavelength) % LATTICE;
            fractions[column] = (float) (column / wavelength % 1);
        }
        float[] line = new float[LATTICE + 1];
        for (int row = 0; row < field.length / width; row++) {
            int top = (int) (row / wavelength);
            float down = (float) (row / wavelength - top);
            for (int i = 0; i <= LATTICE; i++) {
                float above = lattice[top % LATTICE * LATTICE + i % LATTICE];
                line[i] = above + down * (lattice[(top + 1) % LATTICE * LATTICE + i % LATTICE] - above);
            }
            for (int column = 0; column < width; column++) {
                float left = line[lefts[column]];
                field[row * width + column] += left + fractions[column] * (line[lefts[column] + 1] - left);
            }
        }
    }
}
