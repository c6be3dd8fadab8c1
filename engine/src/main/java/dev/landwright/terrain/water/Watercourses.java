package dev.landwright.terrain.water;

import dev.landwright.terrain.Field;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.derive.Supplied;
import dev.landwright.terrain.raster.Resampler;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The watercourses that a map supplies, as lines one texel wide. */
final class Watercourses {
    private final Supplied supplied;
    private final boolean[] river;
    private final boolean[] valley;
    private int @Nullable [] direction;

    Watercourses(Supplied supplied) {
        this.supplied = supplied;
        river = new boolean[supplied.grid().size()];
        valley = new boolean[river.length];
        if (supplied.has(Field.RIVERS)) {
            trace(supplied.source(Field.RIVERS));
        }
        supplied.forEachEdge(Graph.Kind.RIVER, this::addDirected);
        supplied.forEachEdge(Graph.Kind.LAKE, line -> IntStream.of(line).forEach(texel -> river[texel] = true));
        supplied.forEachEdge(Graph.Kind.THALWEG, line -> IntStream.of(line).forEach(texel -> valley[texel] = true));
    }

    /** Joins the centres of neighbouring pixels, so that a coarse mask gives a line and not a row of blocks. */
    private void trace(Layer mask) {
        Resampler resampler = supplied.resampler(mask);
        int width = mask.width();
        for (int pixel = 0; pixel < width * mask.height(); pixel++) {
            int x = pixel % width;
            int y = pixel / width;
            if (!isSet(mask, x, y)) {
                continue;
            }
            river[resampler.texelOf(pixel)] = true;
            for (int[] step : new int[][] {{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
                boolean cutsCorner =
                        step[0] != 0 && step[1] != 0 && (isSet(mask, x + step[0], y) || isSet(mask, x, y + 1));
                if (isSet(mask, x + step[0], y + step[1]) && !cutsCorner) {
                    int end = resampler.texelOf(
                            (y + step[1]) * width + resampler.from().column(x + step[0]));
                    supplied.raster().line(resampler.texelOf(pixel), end, texel -> river[texel] = true);
                }
            }
        }
    }

    private boolean isSet(Layer mask, int x, int y) {
        int column = supplied.grid().wraps() ? Math.floorMod(x, mask.width()) : x;
        return column >= 0 && column < mask.width() && y < mask.height() && mask.at(column, y) >= 0.5f;
    }

    private void addDirected(int[] line) {
        if (direction == null) {
            direction = new int[river.length];
            Arrays.fill(direction, Rivers.NOWHERE);
        }
        for (int i = 0; i < line.length; i++) {
            river[line[i]] = true;
            if (i + 1 < line.length && direction[line[i]] == Rivers.NOWHERE) {
                direction[line[i]] = line[i + 1];
            }
        }
    }

    /** Whether the map says where all its rivers are, so that none may be added. */
    boolean isComplete() {
        return supplied.has(Field.RIVERS) || supplied.data().graphs().containsKey(Graph.Kind.RIVER);
    }

    boolean isRiver(int texel) {
        return river[texel];
    }

    boolean draws(int texel) {
        return river[texel] || valley[texel];
    }

    /** For each texel, the next one down a river of the graph, or -1; null without such a graph. */
    int @Nullable [] direction() {
        return direction;
    }
}
