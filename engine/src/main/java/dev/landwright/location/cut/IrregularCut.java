package dev.landwright.location.cut;

import dev.landwright.location.graph.DisjointSets;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.raster.Raster;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** The engine's own cut: cells that grow within their compartments, around any Locations that the map supplies. */
record IrregularCut(Terrain terrain, Compartments compartments) {
    /** A cell that grew to less than this share of a land Location joins a neighbour. */
    private static final double RUNT_SHARE = 0.3;

    Cut cut(Scale scale, long seed, OptionalInt wanted, List<String> notes) {
        Grid grid = terrain.grid();
        CellSize size = new CellSize(grid, compartments, scale, wanted, notes);
        Pieces pieces = new ScrapFolding(compartments, grid.raster(), scale, size.texels()).fold();
        FirstCut first = new FirstCut(grid, pieces, compartments, size, seed);
        int[] cellOf = first.lots;
        if (first.count > 0) {
            new CellGrowth(terrain, pieces, size.texels(), seed).regrow(cellOf, first.count);
            absorbRunts(cellOf, pieces, first.count, RUNT_SHARE * size.texels());
        }
        return new Cut(cellOf, grid.width(), compartments, renumber(cellOf, pieces, first.count));
    }

    /** Ponds count against a cell of land, and islets against one of water, so that no cell is mostly what it is not. */
    private void absorbRunts(int[] cellOf, Pieces pieces, int count, double fewestTexels) {
        int[] sizes = new int[count];
        for (int texel = 0; texel < cellOf.length; texel++) {
            if (cellOf[texel] != Pieces.NONE) {
                boolean land = Compartments.isLand(pieces.values[pieces.of[texel]]);
                sizes[cellOf[texel]] += terrain.ground().isLand(texel) == land ? 1 : -1;
            }
        }
        Raster raster = terrain.grid().raster();
        int width = raster.width();
        DisjointSets cells = new DisjointSets(count);
        for (int texel = 0; texel < cellOf.length; texel++) {
            if (cellOf[texel] != Pieces.NONE && sizes[cells.root(cellOf[texel])] < fewestTexels) {
                int column = texel % width;
                int[] around = {texel - width, texel + width, texel + raster.west(column), texel + raster.east(column)};
                int runt = cells.root(cellOf[texel]);
                for (int beside : around) {
                    boolean open = beside >= 0 && beside < cellOf.length && pieces.of[beside] == pieces.of[texel];
                    if (open && cells.root(cellOf[beside]) != runt) {
                        sizes[cells.root(cellOf[beside])] += sizes[runt];
                        cells.join(runt, cellOf[beside]);
                        break;
                    }
                }
            }
        }
        Arrays.setAll(cellOf, texel -> cellOf[texel] == Pieces.NONE ? Pieces.NONE : cells.root(cellOf[texel]));
    }

    /** Puts supplied Locations among the cut ones, and gives each cell's key. */
    private int[] renumber(int[] cellOf, Pieces pieces, int cutCount) {
        int[] numbers = new int[cutCount + compartments.owners()];
        Arrays.fill(numbers, Pieces.NONE);
        int[] keyOf = new int[numbers.length];
        int count = 0;
        for (int texel = 0; texel < cellOf.length; texel++) {
            if (pieces.of[texel] != Pieces.NONE) {
                int key = pieces.values[pieces.of[texel]];
                int old = cellOf[texel] == Pieces.NONE ? cutCount + Compartments.owner(key) : cellOf[texel];
                if (numbers[old] == Pieces.NONE) {
                    keyOf[count] = key;
                    numbers[old] = count++;
                }
                cellOf[texel] = numbers[old];
            }
        }
        return Arrays.copyOf(keyOf, count);
    }
}
