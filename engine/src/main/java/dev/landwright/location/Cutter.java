package dev.landwright.location;

import dev.landwright.pack.Tiles;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Shares a map out among Locations. The engine traces their outlines, finds their neighbours and measures them. A host
 * may bind its own, which must be thread-safe and cut the same sheet in the same way each time.
 *
 * <p>It is not asked about a map that supplies its own Locations, unless tiles are asked for.
 */
@FunctionalInterface
public interface Cutter {
    Cells cut(Sheet sheet);

    /** The map to cut, in square texels. {@code x} runs east and {@code y} south, both from 0. */
    interface Sheet {
        int width();

        int height();

        double texelMetres();

        /** Whether the last column lies beside the first. Texels there with one number then make one piece. */
        default boolean wraps() {
            return false;
        }

        boolean isLand(int x, int y);

        /** In metres; under water, that of the bed. */
        double elevation(int x, int y);

        long seed();

        /** About how many Locations were asked for, land and water together. */
        OptionalInt locations();

        /** The engine's own cut, into irregular cells that follow shores, rivers and ridges. */
        Cells irregularCells();

        /** The grid that was asked for, if one was. The cutter must then answer with {@link #tileCells}. */
        default Optional<Tiles> tiles() {
            return Optional.empty();
        }

        /** The engine's own cut into a grid. A cutter that returns this as it is makes a world of tiles. */
        Cells tileCells(Tiles grid);

        /** What the engine does by itself: the tiles that were asked for, or else irregular cells. */
        default Cells usualCells() {
            return tiles().map(this::tileCells).orElseGet(this::irregularCells);
        }
    }

    /** A cut. A Location is land or water, and lies in a supplied Province, as most of its texels do. */
    @FunctionalInterface
    interface Cells {
        /** Any number: texels with the same one make one Location. Not asked where the map has no data. */
        int at(int x, int y);
    }
}
