package dev.landwright.location.assembly;

import com.google.common.primitives.ImmutableIntArray;
import dev.landwright.location.Layout;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.Tile;
import dev.landwright.pack.Tiles;
import dev.landwright.wording.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Where the tiles of a grid lie. A tile's number is {@code row * columns + column}. Its corners count clockwise, and
 * side {@code n} runs from corner {@code n} to the next.
 *
 * <p>Every centre and corner lies on a lattice of whole steps, so all tiles are alike and share their corners exactly.
 */
public final class TileGrid {
    public static final int NONE = -1;

    /** From this length on, rounding a step to whole metres bends a hexagon by less than one part in a thousand. */
    private static final double SHORTEST_WHOLE_STEP = 1000;

    private static final double SHORTEST_STEP = 0.001;

    /** The corners of a tile in steps from its centre, the steps between columns and rows, and a step's proportions. */
    private record Form(ImmutableIntArray east, ImmutableIntArray south, int across, int down, double tallness) {}

    private static final Form HEX = new Form(
            ImmutableIntArray.of(0, 2, 2, 0, -2, -2),
            ImmutableIntArray.of(-2, -1, 1, 2, 1, -1),
            4,
            3,
            2 / Math.sqrt(3));
    private static final Form SQUARE =
            new Form(ImmutableIntArray.of(-1, 1, 1, -1), ImmutableIntArray.of(-1, -1, 1, 1), 2, 2, 1);

    private final Tiles tiles;
    private final boolean wraps;
    private final boolean hex;
    private final Form form;
    private final int width;
    private final int height;
    private final double eastMetres;
    private final double southMetres;

    /** The grid that fills a world of that size. */
    private TileGrid(Tiles tiles, boolean wraps, double widthMetres, double heightMetres) {
        this.tiles = tiles;
        this.wraps = wraps;
        hex = tiles.shape() == Tiles.Shape.HEX;
        form = hex ? HEX : SQUARE;
        width = form.across * tiles.columns() + (hex && !wraps ? 2 : 0);
        height = form.down * tiles.rows() + (hex ? 1 : 0);
        eastMetres = widthMetres / width;
        southMetres = heightMetres / height;
    }

    /** The grid of a world; empty if its Locations are irregular. */
    public static Optional<TileGrid> of(Layout layout, double widthMetres, double heightMetres) {
        return Optional.ofNullable(layout.tiles())
                .map(tiles -> new TileGrid(tiles, layout.wraps(), widthMetres, heightMetres));
    }

    /** Regular tiles, on a map of about that area. */
    public static TileGrid covering(Tiles tiles, boolean wraps, double squareMetres) {
        TileGrid steps = new TileGrid(tiles, wraps, 1, 1);
        double exact = Math.sqrt(squareMetres / steps.form.tallness / steps.width / steps.height);
        boolean whole = exact >= SHORTEST_WHOLE_STEP;
        double east = whole ? Math.rint(exact) : Math.max(SHORTEST_STEP, Numbers.stored(exact));
        double south = whole ? Math.rint(east * steps.form.tallness) : Numbers.stored(east * steps.form.tallness);
        return new TileGrid(tiles, wraps, east * steps.width, south * steps.height);
    }

    /** Why a world that has no Location on this tile has none, in sentences. */
    public static String whyNo(Tile tile, Layout layout) {
        Tiles tiles = layout.tiles();
        if (tiles == null) {
            return "This world is not cut into tiles.";
        }
        return "There is no tile " + tile.column() + "," + tile.row() + ". "
                + (new TileGrid(tiles, false, 1, 1).numberOf(tile.column(), tile.row()) == NONE
                        ? "Columns run from 0 to " + (tiles.columns() - 1) + ", and rows from 0 to "
                                + (tiles.rows() - 1) + "."
                        : "The map has no data there.");
    }

    public Tiles tiles() {
        return tiles;
    }

    public boolean wraps() {
        return wraps;
    }

    public double widthMetres() {
        return Numbers.stored(width * eastMetres);
    }

    public double heightMetres() {
        return Numbers.stored(height * southMetres);
    }

    public double tileSquareMetres() {
        return Numbers.stored(form.across * eastMetres * form.down * southMetres);
    }

    public double sideMetres() {
        return Numbers.stored(2 * southMetres);
    }

    /** From a centre to that of a neighbour. */
    public double pitchMetres() {
        return Numbers.stored(form.across * eastMetres);
    }

    public int sides() {
        return form.east.length();
    }

    public Tile tile(int number) {
        return new Tile(number % tiles.columns(), number / tiles.columns());
    }

    /** {@link #NONE} if the grid has no such tile. */
    public int numberOf(int column, int row) {
        boolean within = column >= 0 && column < tiles.columns() && row >= 0 && row < tiles.rows();
        return within ? row * tiles.columns() + column : NONE;
    }

    public Point centre(int tile) {
        return point(x(tile), y(tile));
    }

    public Point corner(int tile, int corner) {
        return point(x(tile) + form.east.get(corner % sides()), y(tile) + form.south.get(corner % sides()));
    }

    /** It runs anticlockwise, as that of an irregular cell does. */
    public Outline outline(int tile) {
        Point[] ring = new Point[sides() + 1];
        Arrays.setAll(ring, corner -> corner(tile, sides() - corner));
        return new Outline(List.of(List.of(ring)));
    }

    /** The tile beyond a side, or {@link #NONE} at the edge of the map. */
    public int neighbour(int tile, int side) {
        int next = (side + 1) % sides();
        return tileAt(
                x(tile) + form.east.get(side) + form.east.get(next),
                y(tile) + form.south.get(side) + form.south.get(next));
    }

    /** One more than the greatest {@link #cornerNumber}. */
    public int corners() {
        return (tiles.rows() + 1) * (width / 2 + 1);
    }

    /** The same for all the tiles that meet there, across the seam too. */
    public int cornerNumber(int tile, int corner) {
        int x = x(tile) + form.east.get(corner % sides());
        int line = (y(tile) + form.south.get(corner % sides())) / form.down;
        return line * (width / 2 + 1) + (wraps ? Math.floorMod(x, width) : x) / 2;
    }

    /** The tile at these shares of the map's width and height; {@link #NONE} in the notches along its edge. */
    public int at(double east, double south) {
        return tileAt(east * width, south * height);
    }

    /** Which corner of a tile is nearest to a point in it, given as in {@link #at}. */
    public int cornerNear(int tile, double east, double south) {
        double x = Math.IEEEremainder(east * width - x(tile), width);
        double y = (south * height - y(tile)) * form.tallness * form.tallness;
        int nearest = 0;
        for (int corner = 1; corner < sides(); corner++) {
            if (x * (form.east.get(corner) - form.east.get(nearest))
                            + y * (form.south.get(corner) - form.south.get(nearest))
                    > 0) {
                nearest = corner;
            }
        }
        return nearest;
    }

    private int tileAt(double x, double y) {
        int row = (int) Math.floor(y / form.down);
        int column = columnAt(x, row);
        if (hex && 2 * (y - form.down * row) < Math.abs(x - westernmost(row) - form.across * column)) {
            column = columnAt(x, --row);
        }
        return numberOf(wraps ? Math.floorMod(column, tiles.columns()) : column, row);
    }

    private int columnAt(double x, int row) {
        return (int) Math.floor((x - westernmost(row)) / form.across + 0.5);
    }

    /** Wrapped hexes begin a step further west, which keeps the centres of the odd rows on the map. */
    private int westernmost(int row) {
        return hex ? (wraps ? 1 : 2) + 2 * (row & 1) : 1;
    }

    private int x(int tile) {
        return westernmost(tile / tiles.columns()) + form.across * (tile % tiles.columns());
    }

    private int y(int tile) {
        return form.down * (tile / tiles.columns()) + (hex ? 2 : 1);
    }

    private Point point(int x, int y) {
        return new Point(Numbers.stored(x * eastMetres), Numbers.stored(y * southMetres));
    }
}
