package dev.landwright.terrain;

import dev.landwright.problem.ProblemException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A raster that covers the whole map and says which definition each pixel belongs to. It keeps the array that it is
 * given, which must not change after.
 */
public final class IdTexture {
    /** The index of a pixel that belongs to no definition. */
    public static final int NONE = -1;

    private final int width;
    private final int height;
    private final int[] indices;
    private final List<Definition> definitions;

    /** Each index is a position in {@code definitions}, or {@link #NONE}; they run row by row from the north-west. */
    public IdTexture(int width, int height, int[] indices, List<Definition> definitions) {
        Layer.checkSize(width, height, indices.length);
        int count = definitions.size();
        for (int pixel = 0; pixel < indices.length; pixel++) {
            if (indices[pixel] < NONE || indices[pixel] >= count) {
                throw new ProblemException(
                        "Pixel (" + pixel % width + ", " + pixel / width + ") of an id texture holds " + indices[pixel]
                                + ", but there are " + count + " definitions, counted from 0.");
            }
        }
        this.width = width;
        this.height = height;
        this.indices = indices;
        this.definitions = List.copyOf(definitions);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** A position in {@link #definitions}, or {@link #NONE}, for the pixel at {@code y * width + x}. */
    public int at(int texel) {
        return indices[texel];
    }

    public List<Definition> definitions() {
        return definitions;
    }

    /** A copy, row by row. */
    public int[] indices() {
        return indices.clone();
    }

    /** The same map without the definitions that have no pixels. */
    public IdTexture withoutEmpty() {
        int[] first = firstPixels();
        return keeping(IntStream.range(0, first.length)
                .filter(index -> first[index] >= 0)
                .boxed()
                .toList());
    }

    /** The same pixels, with a new definition in the place of each. */
    public IdTexture withDefinitions(List<Definition> replacements) {
        return new IdTexture(width, height, indices, replacements);
    }

    /** For each definition, its first pixel, or -1 if it has none. */
    public int[] firstPixels() {
        int[] first = new int[definitions.size()];
        Arrays.fill(first, -1);
        for (int pixel = indices.length - 1; pixel >= 0; pixel--) {
            if (indices[pixel] != NONE) {
                first[indices[pixel]] = pixel;
            }
        }
        return first;
    }

    /** The position of each definition, by its id. */
    public Map<String, Integer> positions() {
        Map<String, Integer> positions = new HashMap<>();
        IntStream.range(0, definitions.size())
                .forEach(index -> positions.put(definitions.get(index).id(), index));
        return positions;
    }

    /** The same map with its definitions sorted by id, so that the order of a table's rows decides nothing. */
    public IdTexture sorted() {
        return keeping(IntStream.range(0, definitions.size())
                .boxed()
                .sorted(Comparator.comparing(definitions::get, Definition.BY_ID))
                .toList());
    }

    private IdTexture keeping(List<Integer> order) {
        if (order.equals(IntStream.range(0, definitions.size()).boxed().toList())) {
            return this;
        }
        int[] ranks = new int[definitions.size()];
        IntStream.range(0, order.size()).forEach(rank -> ranks[order.get(rank)] = rank);
        int[] ranked = new int[indices.length];
        Arrays.setAll(ranked, pixel -> indices[pixel] == NONE ? NONE : ranks[indices[pixel]]);
        return new IdTexture(
                width, height, ranked, order.stream().map(definitions::get).toList());
    }
}
