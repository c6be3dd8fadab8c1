package dev.landwright.terrain;

import dev.landwright.problem.ProblemException;
import java.util.List;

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

    int[] indices() {
        return indices;
    }
}
