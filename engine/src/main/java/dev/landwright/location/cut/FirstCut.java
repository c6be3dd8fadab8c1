package dev.landwright.location.cut;

import dev.landwright.noise.hash.HashNoise;
import dev.landwright.terrain.derive.Grid;

/** Shares out each piece of ground in equal lots along a Hilbert curve, which keeps the lots compact. */
final class FirstCut {
    /** Each texel's lot, or {@link Pieces#NONE} in the void and in supplied Locations. */
    final int[] lots;

    final int count;

    private final Grid grid;
    private final Pieces pieces;
    private final CellSize size;
    private final boolean[] land;
    private final int[] nextLots;
    private final int[] lastLots;
    private final double[] lotWeights;
    private final double[] filled;
    private final int offsetX;
    private final int offsetY;
    private final int[] rowShifts;

    FirstCut(Grid grid, Pieces pieces, Compartments compartments, CellSize size, long seed) {
        this.grid = grid;
        this.pieces = pieces;
        this.size = size;
        land = new boolean[pieces.count()];
        for (int piece = 0; piece < land.length; piece++) {
            land[piece] = Compartments.isLand(pieces.values[piece]);
        }
        lotWeights = new double[land.length];
        for (int texel = 0; texel < pieces.of.length; texel++) {
            if (pieces.of[texel] != Pieces.NONE) {
                lotWeights[pieces.of[texel]] += weight(texel);
            }
        }
        nextLots = new int[land.length];
        lastLots = new int[land.length];
        int total = 0;
        for (int piece = 0; piece < land.length; piece++) {
            boolean supplied = compartments.isSuppliedLocation(pieces.values[piece]);
            int share = supplied ? 0 : (int) Math.max(1, Math.round(lotWeights[piece] / size.texels()));
            lotWeights[piece] /= Math.max(1, share);
            nextLots[piece] = supplied ? Pieces.NONE : total;
            total += share;
            lastLots[piece] = supplied ? Pieces.NONE : total - 1;
        }
        count = total;
        filled = new double[land.length];
        lots = new int[grid.size()];
        int longest = Math.max(grid.width(), grid.height());
        offsetX = Math.floorMod(HashNoise.hash(seed, "cut x"), longest);
        offsetY = Math.floorMod(HashNoise.hash(seed, "cut y"), longest);
        rowShifts = rowShifts(seed);
        int side = Integer.highestOneBit(longest) * 4;
        walk(0, 0, side, 0, 0, side);
    }

    /** Lots end where the curve's square does. On a planet that line wanders, a texel a row at most, and is not the seam. */
    private int[] rowShifts(long seed) {
        int[] shifts = new int[grid.height()];
        long key = HashNoise.hash(seed, "cut seam");
        int stretch = (int) (2 * Math.sqrt(size.texels()));
        for (int y = 0, shift = offsetX; y < shifts.length && grid.wraps(); y++) {
            shift += Math.floorMod(HashNoise.hash(key, y / stretch), 2) == 0 ? y % 2 : -(y % 2);
            shifts[y] = Math.floorMod(shift, grid.width());
        }
        return shifts;
    }

    private double weight(int texel) {
        return land[pieces.of[texel]] ? 1 : size.waterWeight(texel);
    }

    /** Walks the square that has a corner at (x, y) and the sides (ax, ay) and (bx, by). */
    private void walk(int x, int y, int ax, int ay, int bx, int by) {
        int side = Math.abs(ax + ay);
        int left = Math.min(x, x + ax + bx) - offsetX;
        int top = Math.min(y, y + ay + by) - offsetY;
        if (left >= grid.width() || top >= grid.height() || left + side <= 0 || top + side <= 0) {
            return;
        }
        if (side == 1) {
            allot(top * grid.width() + (left + rowShifts[top]) % grid.width());
            return;
        }
        walk(x, y, bx / 2, by / 2, ax / 2, ay / 2);
        walk(x + ax / 2, y + ay / 2, ax / 2, ay / 2, bx / 2, by / 2);
        walk(x + ax / 2 + bx / 2, y + ay / 2 + by / 2, ax / 2, ay / 2, bx / 2, by / 2);
        walk(x + ax / 2 + bx, y + ay / 2 + by, -bx / 2, -by / 2, -ax / 2, -ay / 2);
    }

    private void allot(int texel) {
        int piece = pieces.of[texel];
        if (piece == Pieces.NONE) {
            lots[texel] = Pieces.NONE;
            return;
        }
        lots[texel] = nextLots[piece];
        filled[piece] += weight(texel);
        if (filled[piece] >= lotWeights[piece] && nextLots[piece] < lastLots[piece]) {
            filled[piece] -= lotWeights[piece];
            nextLots[piece]++;
        }
    }
}
