package dev.landwright.location.cut;

import com.google.common.collect.Multimap;
import com.google.common.collect.TreeMultimap;
import dev.landwright.terrain.raster.Raster;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lays each piece of a wrapped cut out flat and whole, by moving its parts whole widths east or west. A piece that
 * circles the planet cannot lie flat, and is broken at the seam.
 */
final class Laps {
    private final int[] cells;
    private final int width;

    /** The pieces as the seam divides them; null if there is no seam. */
    private final @Nullable Pieces parts;

    private final int[] lapOfPart;

    Laps(int[] cells, Raster raster) {
        this.cells = cells;
        width = raster.width();
        parts = raster.wraps() ? new Pieces(cells, new Raster(width, raster.height())) : null;
        lapOfPart = parts == null ? new int[0] : layOut(parts);
    }

    private int[] layOut(Pieces divided) {
        Multimap<Integer, Integer> eastward = TreeMultimap.create();
        Multimap<Integer, Integer> westward = TreeMultimap.create();
        for (int first = 0; first < cells.length; first += width) {
            if (crosses(first)) {
                eastward.put(divided.of[first + width - 1], divided.of[first]);
                westward.put(divided.of[first], divided.of[first + width - 1]);
            }
        }
        int[] laps = new int[divided.count()];
        BitSet laid = new BitSet();
        for (int start : eastward.keySet()) {
            Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
            laid.set(start);
            while (!waiting.isEmpty()) {
                int part = waiting.remove();
                for (int step : new int[] {1, -1}) {
                    for (int next : (step > 0 ? eastward : westward).get(part)) {
                        if (!laid.get(next)) {
                            laid.set(next);
                            laps[next] = laps[part] + step;
                            waiting.add(next);
                        }
                    }
                }
            }
        }
        return laps;
    }

    private boolean crosses(int firstOfRow) {
        return cells[firstOfRow] != Pieces.NONE && cells[firstOfRow] == cells[firstOfRow + width - 1];
    }

    /** How many widths east the texel is moved. 0 in the void, and for -1. */
    int of(int texel) {
        return parts == null || texel < 0 || cells[texel] == Pieces.NONE ? 0 : lapOfPart[parts.of[texel]];
    }

    /** Whether a piece has a border with itself on the west side of a texel, which may be -1. */
    boolean breaksAt(int texel) {
        return parts != null && texel % width == 0 && crosses(texel) && of(texel) != of(texel + width - 1) + 1;
    }
}
