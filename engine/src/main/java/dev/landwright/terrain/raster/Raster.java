package dev.landwright.terrain.raster;

import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/**
 * The shape of an array that runs row by row, with the operations that need only that shape.
 *
 * @param wraps whether the last column lies beside the first
 */
public record Raster(int width, int height, boolean wraps) {
    public Raster(int width, int height) {
        this(width, height, false);
    }

    /** The column that stands for any {@code x}: round the seam if there is one, and else the nearest. */
    public int column(int x) {
        return x >= 0 && x < width ? x : wraps ? Math.floorMod(x, width) : clamp(x, width);
    }

    /** What leads from a texel in column {@code x} to the one west of it; 0 at an edge. */
    public int west(int x) {
        return column(x - 1) - x;
    }

    public int east(int x) {
        return column(x + 1) - x;
    }

    /** How many columns east of {@code from} the other lies, by the shorter way. */
    public int across(int from, int to) {
        return wraps ? Math.floorMod(to - from + width / 2, width) - width / 2 : to - from;
    }

    public int size() {
        return width * height;
    }

    /** The texel under a point, or the nearest one if the point is outside. */
    public int texelAt(double x, double y) {
        return clamp((int) y, height) * width + column((int) Math.floor(x));
    }

    public boolean isEdge(int texel) {
        int x = texel % width;
        return west(x) == 0 || east(x) == 0 || texel < width || texel >= size() - width;
    }

    /** The mean over a square that reaches {@code radius} texels each way, with the edges repeated outward. */
    public float[] mean(float[] values, int radius) {
        float[] result = new float[size()];
        double[] columns = new double[width];
        for (int y = -radius; y <= radius; y++) {
            int row = clamp(y, height) * width;
            for (int x = 0; x < width; x++) {
                columns[x] += values[row + x];
            }
        }
        double scale = 1.0 / ((2.0 * radius + 1) * (2.0 * radius + 1));
        for (int y = 0; y < height; y++) {
            double sum = 0;
            for (int x = -radius; x <= radius; x++) {
                sum += columns[column(x)];
            }
            for (int x = 0; x < width; x++) {
                result[y * width + x] = (float) (sum * scale);
                sum += columns[column(x + radius + 1)] - columns[column(x - radius)];
            }
            int entering = clamp(y + radius + 1, height) * width;
            int leaving = clamp(y - radius, height) * width;
            for (int x = 0; x < width; x++) {
                columns[x] += (double) values[entering + x] - values[leaving + x];
            }
        }
        return result;
    }

    /** Two passes of {@link #mean}, which leave no square edges. */
    public float[] blur(float[] values, int radius) {
        return mean(mean(values, radius), radius);
    }

    /** Interpolates between texels, whose centres are at whole coordinates. */
    public float sample(float[] values, float x, float y) {
        float across = wraps ? x : clamp(x, 0, width - 1);
        float down = clamp(y, 0, height - 1);
        int left = (int) Math.floor(across);
        int top = (int) down;
        int texel = top * width + column(left);
        int right = east(column(left));
        int below = top < height - 1 ? texel + width : texel;
        float upper = values[texel] + (values[texel + right] - values[texel]) * (across - left);
        float lower = values[below] + (values[below + right] - values[below]) * (across - left);
        return upper + (lower - upper) * (down - top);
    }

    /** For each texel, nearly the nearest of those that are marked, or -1 if none is. */
    public int[] nearest(IntPredicate marked) {
        int[] nearest = new int[size()];
        int[] queue = new int[size()];
        int count = 0;
        for (int texel = 0; texel < nearest.length; texel++) {
            nearest[texel] = marked.test(texel) ? texel : -1;
            if (nearest[texel] >= 0) {
                queue[count++] = texel;
            }
        }
        int[] sides = new int[4];
        for (int next = 0; next < count; next++) {
            for (int side = sides(queue[next], sides) - 1; side >= 0; side--) {
                if (nearest[sides[side]] < 0) {
                    nearest[sides[side]] = nearest[queue[next]];
                    queue[count++] = sides[side];
                }
            }
        }
        return nearest;
    }

    /** Nearly the distance in texels to the nearest marked one; very large if none is. */
    public float[] distance(IntPredicate marked) {
        return distance(marked, 1, 1.414f, width + height);
    }

    /** The same with steps of these lengths, and no more than {@code most}. */
    public float[] distance(IntPredicate marked, float straight, float diagonal, float most) {
        return new Chamfer(this, straight, diagonal).distance(marked, most);
    }

    /** Calls {@code visit} with the texels of each piece of the marked ground, joined by their sides. */
    public void forEachPiece(IntPredicate marked, Consumer<int[]> visit) {
        boolean[] waiting = new boolean[size()];
        int total = 0;
        for (int texel = 0; texel < waiting.length; texel++) {
            waiting[texel] = marked.test(texel);
            total += waiting[texel] ? 1 : 0;
        }
        int[] piece = new int[total];
        int[] sides = new int[4];
        for (int first = 0; first < waiting.length; first++) {
            if (!waiting[first]) {
                continue;
            }
            waiting[first] = false;
            piece[0] = first;
            int count = 1;
            for (int next = 0; next < count; next++) {
                for (int side = sides(piece[next], sides) - 1; side >= 0; side--) {
                    if (waiting[sides[side]]) {
                        waiting[sides[side]] = false;
                        piece[count++] = sides[side];
                    }
                }
            }
            visit.accept(Arrays.copyOf(piece, count));
        }
    }

    /** Whether a texel that shares a side with this one is marked. */
    public boolean touches(int texel, IntPredicate marked) {
        int x = texel % width;
        return (west(x) != 0 && marked.test(texel + west(x)))
                || (east(x) != 0 && marked.test(texel + east(x)))
                || (texel >= width && marked.test(texel - width))
                || (texel < size() - width && marked.test(texel + width));
    }

    /** Writes the texels that share a side with this one, and returns how many there are. */
    int sides(int texel, int[] into) {
        int x = texel % width;
        int count = 0;
        if (west(x) != 0) {
            into[count++] = texel + west(x);
        }
        if (east(x) != 0) {
            into[count++] = texel + east(x);
        }
        if (texel >= width) {
            into[count++] = texel - width;
        }
        if (texel < size() - width) {
            into[count++] = texel + width;
        }
        return count;
    }

    /** Visits the texels of a straight line in order, both ends included. */
    public void line(int from, int to, IntConsumer visit) {
        int across = across(from % width, to % width);
        int down = to / width - from / width;
        int steps = Math.max(Math.abs(across), Math.abs(down));
        visit.accept(from);
        for (int step = 1; step <= steps; step++) {
            double part = (double) step / steps;
            visit.accept((from / width + (int) Math.round(down * part)) * width
                    + column(from % width + (int) Math.round(across * part)));
        }
    }

    /** The value below which that share of the chosen values lies, judged from an even sample of them. */
    public static float quantile(float[] values, IntPredicate chosen, double share) {
        int stride = values.length / 12_000 * 2 + 1;
        float[] sample = new float[values.length / stride + 1];
        int count = 0;
        for (int texel = 0; texel < values.length; texel += stride) {
            if (chosen.test(texel)) {
                sample[count++] = values[texel];
            }
        }
        Arrays.sort(sample, 0, count);
        return count == 0 ? 0 : sample[Math.min(count - 1, (int) (count * share))];
    }

    /** Rises smoothly from 0 at {@code from} to 1 at {@code to}. */
    public static float step(float from, float to, float value) {
        float part = clamp((value - from) / (to - from), 0, 1);
        return part * part * (3 - 2 * part);
    }

    public static float clamp(float value, float least, float most) {
        return value < least ? least : value > most ? most : value;
    }

    // Math.min and Math.max on floats pay for NaN and negative zero, which these loops never meet.
    public static float lesser(float one, float other) {
        return one < other ? one : other;
    }

    public static float greater(float one, float other) {
        return one > other ? one : other;
    }

    private static int clamp(int index, int length) {
        return Math.max(0, Math.min(length - 1, index));
    }

    /** Another size of raster over the same map. */
    public Raster resized(int newWidth, int newHeight) {
        return new Raster(newWidth, newHeight, wraps);
    }

    public static Raster of(Layer layer) {
        return new Raster(layer.width(), layer.height());
    }

    public static Raster of(IdTexture texture) {
        return new Raster(texture.width(), texture.height());
    }
}
