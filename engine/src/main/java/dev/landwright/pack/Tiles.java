package dev.landwright.pack;

import dev.landwright.pack.catalog.Scale;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Numbers;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A grid of Locations. Row 0 is the northernmost, and column 0 the westernmost. */
public record Tiles(Shape shape, int columns, int rows) {
    /** With fewer columns, a tile of a wrapped world would touch the same neighbour on both sides. */
    private static final int FEWEST = 3;

    private static final int MOST = 2000;
    private static final Pattern WRITTEN =
            Pattern.compile("(?i)\\s*(hex|square)\\s*:\\s*(\\d{1,9})\\s*[x*\u00d7]\\s*(\\d{1,9})\\s*");

    /** The outline of every tile. */
    public enum Shape {
        /** A corner points north, and odd rows lie half a tile further east. */
        HEX,
        SQUARE
    }

    public Tiles {
        if (Math.min(columns, rows) < FEWEST
                || Math.max(columns, rows) > MOST
                || columns * rows > Scale.MOST_LOCATIONS) {
            throw new ProblemException("A grid has " + FEWEST + " to " + Numbers.text(MOST)
                    + " tiles a side and at most " + Numbers.text(Scale.MOST_LOCATIONS) + " in all, so it cannot be "
                    + columns + "x" + rows + ".");
        }
    }

    /** Reads {@code hex:128x80} or {@code square:64x64}, and throws a {@link ProblemException} for anything else. */
    public static Tiles of(String text) {
        Matcher parts = WRITTEN.matcher(text);
        if (!parts.matches()) {
            throw new ProblemException(
                    "Tiles are a shape, columns and rows, as in hex:128x80 or square:64x64, not \"" + text + "\".");
        }
        return new Tiles(
                Shape.valueOf(parts.group(1).toUpperCase(Locale.ROOT)),
                Integer.parseInt(parts.group(2)),
                Integer.parseInt(parts.group(3)));
    }

    public int count() {
        return columns * rows;
    }

    /** The width of the whole grid over its height. Where it wraps, the odd rows of hexes need no extra half tile. */
    public double aspect(boolean wraps) {
        return shape == Shape.SQUARE
                ? (double) columns / rows
                : (columns + (wraps ? 0 : 0.5)) * Math.sqrt(3) / (1.5 * rows + 0.5);
    }

    /** As {@link #of} reads it. */
    @Override
    public String toString() {
        return shape.name().toLowerCase(Locale.ROOT) + ":" + columns + "x" + rows;
    }
}
