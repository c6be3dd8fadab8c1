package dev.landwright.terrain.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Drainage by priority flood: the flood climbs from the outlets, always at its lowest edge, and each texel drains to
 * the one that reached it. Water thus leaves a hollow by its lowest pass and keeps to the hollow's floor.
 */
public final class Flood {
    private static final int NOWHERE = -1;

    private final Raster raster;
    private final float[] heights;
    private final boolean[] reached;
    private final int[] downstream;
    private int[] order;
    private final HeightQueue queue;
    private int count;

    /**
     * @param sink where water ends, besides the edge of the raster
     * @param fixed for each texel, the neighbour that it must drain to or -1; or null. Cycles in it are broken.
     */
    public Flood(Raster raster, float[] heights, boolean[] sink, int @Nullable [] fixed) {
        this.raster = raster;
        this.heights = heights;
        reached = sink.clone();
        downstream = new int[raster.size()];
        order = new int[raster.size()];
        Arrays.fill(downstream, NOWHERE);
        queue = new HeightQueue(heights);
        for (int y = 0; y < raster.height(); y++) {
            for (int x = 0; x < raster.width(); x++) {
                startAt(x, y, sink, fixed);
            }
        }
        climb(fixed);
        if (fixed != null) {
            releaseCycles();
        }
        order = Arrays.copyOf(order, count);
    }

    private void startAt(int x, int y, boolean[] sink, int @Nullable [] fixed) {
        int width = raster.width();
        int texel = y * width + x;
        if (sink[texel]) {
            return;
        }
        int west = texel + raster.west(x);
        int east = texel + raster.east(x);
        if (fixed != null && fixed[texel] >= 0) {
            if (sink[fixed[texel]]) {
                reach(texel, fixed[texel]);
            }
        } else if (west == texel || east == texel || y == 0 || y == raster.height() - 1) {
            reach(texel, NOWHERE);
        } else if (sink[west] || sink[east]) {
            reach(texel, sink[west] ? west : east);
        } else if (sink[texel - width] || sink[texel + width]) {
            reach(texel, sink[texel - width] ? texel - width : texel + width);
        }
    }

    private void reach(int texel, int from) {
        reached[texel] = true;
        downstream[texel] = from;
        queue.add(texel, heights[texel]);
    }

    private void climb(int @Nullable [] fixed) {
        int width = raster.width();
        for (int texel = queue.take(); texel >= 0; texel = queue.take()) {
            order[count++] = texel;
            int x = texel % width;
            int left = raster.west(x);
            int right = raster.east(x);
            int lastRow = texel + width < reached.length ? texel + width : texel;
            for (int row = texel >= width ? texel - width : texel; row <= lastRow; row += width) {
                offer(row + left, texel, fixed);
                offer(row, texel, fixed);
                offer(row + right, texel, fixed);
            }
        }
    }

    private void offer(int next, int texel, int @Nullable [] fixed) {
        if (!reached[next] && (fixed == null || fixed[next] < 0 || fixed[next] == texel)) {
            reach(next, texel);
        }
    }

    private void releaseCycles() {
        int[] sides = new int[4];
        for (int texel = 0; texel < reached.length; texel++) {
            if (!reached[texel]) {
                int outlet = NOWHERE;
                for (int side = raster.sides(texel, sides) - 1; side >= 0; side--) {
                    outlet = reached[sides[side]] ? sides[side] : outlet;
                }
                reach(texel, outlet);
                climb(null);
            }
        }
    }

    /** The texels that drain, which is all but the sinks, each after the one that it drains to. */
    public int[] order() {
        return order;
    }

    /** For each texel, the one that it drains to, or -1. */
    public int[] downstream() {
        return downstream;
    }

    /** Adds each texel's amount to all that lie downstream of it, in place. */
    public void accumulate(float[] amounts) {
        for (int rank = count - 1; rank >= 0; rank--) {
            int texel = order[rank];
            if (downstream[texel] >= 0) {
                amounts[downstream[texel]] += amounts[texel];
            }
        }
    }
}
