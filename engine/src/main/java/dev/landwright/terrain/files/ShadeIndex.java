package dev.landwright.terrain.files;

import dev.landwright.problem.Problem;
import dev.landwright.source.Problems;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.derive.MapWording;
import dev.landwright.wording.Numbers;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Matches the pixels of a picture to definitions. */
final class ShadeIndex {
    /** The index of a pixel whose shade has no definition. */
    static final int UNDEFINED = -2;

    private static final int MOST_LISTED = 20;

    private final Picture picture;
    private final Map<Integer, Integer> indexOfValue = new HashMap<>();

    ShadeIndex(Picture picture) {
        this.picture = picture;
    }

    /** Returns the index that the shade already had, if any, and then changes nothing. */
    @Nullable
    Integer define(Shade shade, int index) {
        return indexOfValue.putIfAbsent(shade.in(picture), index);
    }

    /** For each pixel, its definition's index, {@link IdTexture#NONE} if it is transparent, or {@link #UNDEFINED}. */
    int[] indices() {
        int[] indices = new int[picture.size()];
        float previous = Float.NaN;
        int index = IdTexture.NONE;
        for (int pixel = 0; pixel < indices.length; pixel++) {
            float value = picture.pixels().at(pixel);
            if (Float.isNaN(value)) {
                index = IdTexture.NONE;
            } else if (value != previous) {
                if (value != Math.rint(value) || Math.abs(value) > Shade.MOST) {
                    throw picture.fault("Ids must be whole numbers up to " + Shade.MOST + ", but "
                            + MapWording.place(pixel, picture.width()) + " is " + Numbers.text(value) + ".");
                }
                index = indexOfValue.getOrDefault((int) value, UNDEFINED);
            }
            previous = value;
            indices[pixel] = index;
        }
        return indices;
    }

    /** Reports the shades of the chosen pixels, the commonest first. */
    void report(IntPredicate chosen, String advice, Problems problems) {
        long[] found = IntStream.range(0, picture.size())
                .filter(chosen)
                .mapToLong(pixel -> ((long) picture.pixels().at(pixel)) << 32 | pixel)
                .sorted()
                .toArray();
        record Run(long first, int count) {}
        PriorityQueue<Run> commonest =
                new PriorityQueue<>(Comparator.comparingInt(Run::count).thenComparingLong(Run::first));
        int shades = 0;
        int start = 0;
        for (int end = 1; end <= found.length; end++) {
            if (end == found.length || found[end] >> 32 != found[start] >> 32) {
                commonest.add(new Run(found[start], end - start));
                start = end;
                if (++shades > MOST_LISTED) {
                    commonest.remove();
                }
            }
        }
        for (Run run : commonest) {
            problems.add(Problem.in(
                    picture.path(),
                    "The " + new Shade((int) (run.first() >> 32), picture.coloured()) + " has no definition. It is in "
                            + Numbers.count(run.count(), "pixel") + ", the first at "
                            + MapWording.place((int) run.first(), picture.width()) + ". " + advice));
        }
        if (shades > MOST_LISTED) {
            problems.add(
                    Problem.in(
                            picture.path(),
                            "There are " + (shades - MOST_LISTED)
                                    + " more shades with no definition. If the image was smoothed or saved as JPEG, export it again with hard edges."));
        }
    }
}
