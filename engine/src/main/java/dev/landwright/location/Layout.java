package dev.landwright.location;

import dev.landwright.pack.Tiles;
import org.jspecify.annotations.Nullable;

/**
 * How a world's Locations lie.
 *
 * @param tiles null where they are irregular cells
 * @param wraps whether the east and west edges meet
 */
public record Layout(@Nullable Tiles tiles, boolean wraps) {
    /** Irregular cells on a map with four edges. */
    public static final Layout PLAIN = new Layout(null, false);

    /** The seam of a map that lies like this and is so wide. */
    public Seam seam(double widthMetres) {
        return wraps ? new Seam(widthMetres) : Seam.NONE;
    }
}
