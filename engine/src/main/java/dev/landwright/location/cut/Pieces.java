package dev.landwright.location.cut;

import dev.landwright.location.graph.DisjointSets;
import dev.landwright.terrain.raster.Raster;
import java.util.Arrays;

/** The connected patches of equal value in a raster. Texels that meet only at a corner are apart. */
final class Pieces {
    static final int NONE = -1;

    /** Each texel's piece, numbered in the order in which rows first meet them; {@link #NONE} where the value is. */
    final int[] of;

    final int[] values;
    final int[] sizes;

    Pieces(int[] raster, Raster shape) {
        int width = shape.width();
        of = new int[raster.length];
        int runs = 0;
        for (int texel = 0; texel < raster.length; texel++) {
            runs += texel > 0 && raster[texel] == raster[texel - 1] ? 0 : 1;
        }
        DisjointSets sets = new DisjointSets(runs + raster.length / width);
        int run = NONE;
        for (int row = 0; row < raster.length; row += width) {
            for (int texel = row; texel < row + width; texel++) {
                boolean starts = texel == row || raster[texel] != raster[texel - 1];
                run += starts ? 1 : 0;
                of[texel] = run;
                int above = texel - width;
                if (above >= 0 && raster[above] == raster[texel] && (starts || of[above] != of[above - 1])) {
                    sets.join(run, of[above]);
                }
            }
            if (shape.wraps() && raster[row] == raster[row + width - 1]) {
                sets.join(run, of[row]);
            }
        }
        int[] numbers = new int[run + 1];
        Arrays.fill(numbers, NONE);
        int[] valueOf = new int[run + 1];
        int[] sizeOf = new int[run + 1];
        int count = 0;
        for (int first = 0, end = 1; first < raster.length; first = end++) {
            while (end < of.length && of[end] == of[first]) {
                end++;
            }
            int root = sets.root(of[first]);
            if (raster[first] != NONE) {
                if (numbers[root] == NONE) {
                    valueOf[count] = raster[first];
                    numbers[root] = count++;
                }
                sizeOf[numbers[root]] += end - first;
            }
            Arrays.fill(of, first, end, numbers[root]);
        }
        values = Arrays.copyOf(valueOf, count);
        sizes = Arrays.copyOf(sizeOf, count);
    }

    int count() {
        return sizes.length;
    }
}
