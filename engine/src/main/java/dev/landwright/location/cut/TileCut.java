package dev.landwright.location.cut;

import dev.landwright.location.Cutter;
import dev.landwright.location.assembly.TileGrid;
import dev.landwright.pack.Tiles;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.raster.Raster;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;

/** A map stretched over a grid. Each tile is what most of its texels are, and is left out if that is void. */
final class TileCut implements Cutter.Cells {
    /** A stretch by more than this is worth a note. */
    private static final double SLIGHT_STRETCH = 1.05;

    final TileGrid grid;
    final Cut cut;

    private final int[] cellOfTile;
    private final int[] tileOfCell;

    TileCut(Terrain terrain, Tiles tiles) {
        Grid texels = terrain.grid();
        grid = TileGrid.covering(tiles, texels.wraps(), texels.widthMetres() * texels.heightMetres());
        int[] under = new int[texels.size()];
        for (int y = 0, texel = 0; y < texels.height(); y++) {
            for (int x = 0; x < texels.width(); x++) {
                under[texel++] = grid.at((x + 0.5) / texels.width(), (y + 0.5) / texels.height());
            }
        }
        Compartments compartments = new Compartments(terrain);
        int[][] keysOfTile = keysByTile(under, compartments.keys, tiles.count());
        cellOfTile = new int[tiles.count()];
        tileOfCell = new int[tiles.count()];
        int[] keys = new int[tiles.count()];
        int count = 0;
        for (int tile = 0; tile < cellOfTile.length; tile++) {
            if (keysOfTile[tile].length == 0) {
                throw new ProblemException(
                        "This map is too coarse for " + tiles + ": some tiles would hold none of it. "
                                + "Ask for fewer, or for " + fitting(texels) + ", which has its proportions.");
            }
            keys[count] = prevailing(keysOfTile[tile]);
            tileOfCell[count] = tile;
            cellOfTile[tile] = keys[count] == Pieces.NONE ? Pieces.NONE : count++;
        }
        Arrays.setAll(under, texel -> compartments.keys[texel] == Pieces.NONE ? Pieces.NONE : cellOf(under[texel]));
        cut = new Cut(under, texels.width(), compartments, Arrays.copyOf(keys, count));
    }

    void noteStretch(Grid texels, List<String> notes) {
        double stretch = stretch(texels);
        if (Math.max(stretch, 1 / stretch) > SLIGHT_STRETCH) {
            notes.add(
                    "To fill " + grid.tiles() + ", the map is " + Math.round(100 * Math.max(stretch, 1 / stretch) - 100)
                            + "% " + (stretch > 1 ? "wider for its height" : "taller for its width") + " than it was. "
                            + fitting(texels) + " would keep its proportions.");
        }
    }

    /** The coarse texels of a grid mix the sea bed into the shore, which must not sink a land tile. */
    static Layer heightsOf(Terrain terrain) {
        float[] heights = terrain.elevation().values();
        Raster raster = terrain.grid().raster();
        for (int texel = 0; texel < heights.length; texel++) {
            if (heights[texel] < 0
                    && terrain.ground().isLand(texel)
                    && raster.touches(texel, beside -> terrain.ground().at(beside) == Ground.SEA)) {
                heights[texel] = 0;
            }
        }
        return new Layer(raster.width(), raster.height(), heights);
    }

    private double stretch(Grid texels) {
        return grid.widthMetres() / grid.heightMetres() * texels.height() / texels.width();
    }

    /** About as many tiles, in the map's own proportions. */
    private String fitting(Grid texels) {
        double root = Math.sqrt(stretch(texels));
        Tiles asked = grid.tiles();
        return asked.shape().name().toLowerCase(Locale.ROOT) + ":" + Math.round(asked.columns() / root) + "x"
                + Math.round(asked.rows() * root);
    }

    private static int[][] keysByTile(int[] under, int[] keys, int count) {
        int[] sizes = new int[count];
        for (int tile : under) {
            if (tile != TileGrid.NONE) {
                sizes[tile]++;
            }
        }
        int[][] byTile = new int[count][];
        Arrays.setAll(byTile, tile -> new int[sizes[tile]]);
        for (int texel = 0; texel < under.length; texel++) {
            if (under[texel] != TileGrid.NONE) {
                byTile[under[texel]][--sizes[under[texel]]] = keys[texel];
            }
        }
        return byTile;
    }

    /** Data against void comes first, then land against water, then sea against lake, and last who holds that ground. */
    private static int prevailing(int[] keys) {
        Arrays.sort(keys);
        if (keys[0] == keys[keys.length - 1]) {
            return keys[0];
        }
        int land = count(keys, isOf(Ground.LAND));
        int sea = count(keys, isOf(Ground.SEA));
        int lake = count(keys, isOf(Ground.LAKE));
        if (2 * (land + sea + lake) < keys.length) {
            return Pieces.NONE;
        }
        IntPredicate wins = isOf(land >= sea + lake ? Ground.LAND : sea >= lake ? Ground.SEA : Ground.LAKE);
        int commonest = Pieces.NONE;
        for (int i = 0, run = 0, longest = 0; i < keys.length; i++) {
            run = i > 0 && keys[i] == keys[i - 1] ? run + 1 : 1;
            if (run > longest && wins.test(keys[i])) {
                longest = run;
                commonest = keys[i];
            }
        }
        return commonest;
    }

    private static IntPredicate isOf(Ground ground) {
        return key -> key != Pieces.NONE && Compartments.ground(key) == ground;
    }

    private static int count(int[] keys, IntPredicate test) {
        int count = 0;
        for (int key : keys) {
            count += test.test(key) ? 1 : 0;
        }
        return count;
    }

    @Override
    public int at(int x, int y) {
        return cut.at(x, y);
    }

    int tileOf(int cell) {
        return tileOfCell[cell];
    }

    /** The cell beyond a side, or {@link Pieces#NONE}. */
    int beyond(int cell, int side) {
        return cellOf(grid.neighbour(tileOfCell[cell], side));
    }

    /** The same number from both sides for the side between two cells. */
    int edge(int cell, int side) {
        int half = grid.sides() / 2;
        return side < half ? cell * half + side : beyond(cell, side) * half + side - half;
    }

    int edges() {
        return cut.count() * grid.sides() / 2;
    }

    boolean isLand(int cell) {
        return cell != Pieces.NONE && !cut.ground(cell).isWater();
    }

    private int cellOf(int tile) {
        return tile == TileGrid.NONE ? Pieces.NONE : cellOfTile[tile];
    }
}
