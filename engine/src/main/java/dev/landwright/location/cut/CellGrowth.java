package dev.landwright.location.cut;

import dev.landwright.expression.MathFunction;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.raster.Raster;
import java.util.Arrays;

/**
 * Grows cells outward from their middles until they meet. Rivers and climbs hold a front back, so borders settle on
 * rivers and ridges; a gentle warp keeps them from being ruled lines elsewhere. Each cell is connected.
 */
final class CellGrowth {
    // Priorities, tolls and warped positions are in these parts of a texel.
    private static final int PARTS = 16;
    private static final int PARTS_PER_BUCKET = 4;

    // How far each thing displaces a border, in widths of a land Location.
    private static final double RIVER_TOLL = 0.4;
    private static final double CLIMB_TOLL_PER_KILOMETRE = 1.1;
    private static final double MOST_TOLL = 1.6;

    // Every front advances at once, so nearly each step misses the cache. A texel's numbers therefore lie together.
    private static final int FIELDS = 4;
    private static final int GROUND = 0;
    // The best priority on offer, until a cell settles there; then the complement of that cell.
    private static final int STATE = 1;
    private static final int WARPED_X = 2;
    private static final int WARPED_Y = 3;

    // GROUND holds a bit for each direction in which the piece goes on, these four bits, and the height above them.
    private static final int RIVER = 1 << 4;
    private static final int LAND = 1 << 5;
    private static final int EAST_IS_OVER_SEAM = 1 << 6;
    private static final int WEST_IS_OVER_SEAM = 1 << 7;
    private static final int HEIGHT_SHIFT = 8;
    private static final double HIGHEST_METRES = 100_000;

    private final Raster raster;
    private final int width;
    private final Raster inParts;
    private final int[] texels;
    private final int[] steps;
    private final int riverToll;
    private final int mostToll;
    // Each bucket holds a texel, the cell that claims it and the toll so far, over and over.
    private int[][] buckets = new int[0][];
    private int[] bucketSizes = new int[0];

    CellGrowth(Terrain terrain, Pieces pieces, double cellTexels, long seed) {
        raster = terrain.grid().raster();
        width = raster.width();
        inParts = raster.resized(width * PARTS, 1);
        steps = new int[] {FIELDS, FIELDS * width, -FIELDS, -FIELDS * width};
        double cellWidth = Math.sqrt(cellTexels);
        riverToll = (int) (RIVER_TOLL * cellWidth * PARTS);
        mostToll = (int) (MOST_TOLL * cellWidth * PARTS);
        double tollPerMetre = CLIMB_TOLL_PER_KILOMETRE * cellWidth * PARTS / 1000;
        texels = new int[FIELDS * pieces.of.length];
        Warp east = new Warp(raster, cellWidth, HashNoise.hash(seed, "warp east"));
        Warp south = new Warp(raster, cellWidth, HashNoise.hash(seed, "warp south"));
        for (int y = 0; y < terrain.grid().height(); y++) {
            float[] eastward = east.row(y);
            float[] southward = south.row(y);
            for (int x = 0; x < width; x++) {
                int texel = y * width + x;
                texels[FIELDS * texel + GROUND] = ways(pieces.of, texel, x) | ground(terrain, texel, tollPerMetre);
                texels[FIELDS * texel + STATE] = Integer.MAX_VALUE;
                texels[FIELDS * texel + WARPED_X] = x * PARTS + (int) (eastward[x] * PARTS);
                texels[FIELDS * texel + WARPED_Y] = y * PARTS + (int) (southward[x] * PARTS);
            }
        }
    }

    private int ways(int[] pieceOf, int texel, int x) {
        int piece = pieceOf[texel];
        return (raster.east(x) != 0 && pieceOf[texel + raster.east(x)] == piece ? 1 : 0)
                | (raster.east(x) < 0 ? EAST_IS_OVER_SEAM : 0)
                | (raster.west(x) > 0 ? WEST_IS_OVER_SEAM : 0)
                | (texel + width < pieceOf.length && pieceOf[texel + width] == piece ? 2 : 0)
                | (raster.west(x) != 0 && pieceOf[texel + raster.west(x)] == piece ? 4 : 0)
                | (texel >= width && pieceOf[texel - width] == piece ? 8 : 0);
    }

    private static int ground(Terrain terrain, int texel, double tollPerMetre) {
        if (!terrain.ground().isLand(texel)) {
            return 0;
        }
        double height = MathFunction.clamp(terrain.elevation().at(texel), -HIGHEST_METRES, HIGHEST_METRES);
        return ((int) (height * tollPerMetre) << HEIGHT_SHIFT)
                | LAND
                | (terrain.rivers().isRiver(texel) ? RIVER : 0);
    }

    /** Replaces the cells with ones grown from their middles. Texels of no cell must be whole pieces. Call it once. */
    void regrow(int[] cells, int count) {

        Centres centres = new Centres(cells, count, raster);
        int[] middles = new int[2 * count];
        for (int cell = 0; cell < count; cell++) {
            if (centres.nearestTexel(cell) != Pieces.NONE) {
                int at = FIELDS * centres.nearestTexel(cell);
                middles[2 * cell] = texels[at + WARPED_X];
                middles[2 * cell + 1] = texels[at + WARPED_Y];
                offer(at, cell, 0, 0);
            }
        }
        for (int priority = 0; priority < buckets.length; priority++) {
            for (int next = 0; next < bucketSizes[priority]; next += 3) {
                int[] bucket = buckets[priority];
                if (texels[bucket[next] + STATE] >= 0) {
                    settle(bucket[next], bucket[next + 1], bucket[next + 2], priority, middles);
                }
            }
        }
        for (int texel = 0; texel < cells.length; texel++) {
            cells[texel] = cells[texel] == Pieces.NONE ? Pieces.NONE : ~texels[FIELDS * texel + STATE];
        }
    }

    private void settle(int at, int cell, int tollSoFar, int priority, int[] middles) {
        texels[at + STATE] = ~cell;
        int here = texels[at + GROUND];
        for (int direction = 0; direction < steps.length; direction++) {
            int to = at + steps[direction];
            if ((here & (direction == 0 ? EAST_IS_OVER_SEAM : direction == 2 ? WEST_IS_OVER_SEAM : 0)) != 0) {
                to -= steps[direction] * width;
            }
            if ((here & (1 << direction)) != 0 && texels[to + STATE] > priority) {
                int there = texels[to + GROUND];
                int climb =
                        (here & there & LAND) == 0 ? 0 : Math.max(0, (there >> HEIGHT_SHIFT) - (here >> HEIGHT_SHIFT));
                int toll = Math.min(mostToll, tollSoFar + climb + ((there & ~here & RIVER) == 0 ? 0 : riverToll));
                double east = inParts.across(middles[2 * cell], texels[to + WARPED_X]);
                double south = texels[to + WARPED_Y] - middles[2 * cell + 1];
                int distance = (int) Math.sqrt(east * east + south * south) + toll;
                offer(to, cell, toll, Math.max(priority, distance / PARTS_PER_BUCKET));
            }
        }
    }

    private void offer(int at, int cell, int toll, int priority) {
        if (priority >= texels[at + STATE]) {
            return;
        }
        texels[at + STATE] = priority;
        if (priority >= buckets.length) {
            int known = buckets.length;
            buckets = Arrays.copyOf(buckets, 2 * priority + 1);
            bucketSizes = Arrays.copyOf(bucketSizes, buckets.length);
            Arrays.fill(buckets, known, buckets.length, new int[0]);
        }
        int size = bucketSizes[priority];
        if (size == buckets[priority].length) {
            buckets[priority] = Arrays.copyOf(buckets[priority], 2 * size + 96);
        }
        buckets[priority][size] = at;
        buckets[priority][size + 1] = cell;
        buckets[priority][size + 2] = toll;
        bucketSizes[priority] = size + 3;
    }
}
