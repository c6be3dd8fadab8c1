package dev.landwright.location;

import dev.landwright.pack.Scale;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Grid;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Which Location each texel belongs to. */
final class Cut {
    private static final int RELAXATIONS = 2;

    /** Each texel's cell, numbered as rows first meet them; {@link Pieces#NONE} in the void. */
    final int[] cellOf;

    private final Compartments compartments;
    private final int[] keys;

    Cut(Terrain terrain, Scale scale, long seed, OptionalInt wanted, List<String> notes) {
        Grid grid = terrain.grid();
        compartments = new Compartments(terrain);
        CellSize size = new CellSize(grid, compartments, scale, wanted, notes);
        Pieces pieces = Folding.fold(compartments, grid.width(), scale, size.texels());
        FirstCut first = new FirstCut(grid, pieces, compartments, size, seed);
        cellOf = first.lots;
        if (first.count > 0) {
            Growth growth = new Growth(terrain, pieces, size.texels(), seed);
            for (int round = 0; round < RELAXATIONS; round++) {
                growth.regrow(cellOf, first.count);
            }
        }
        keys = renumber(pieces, first.count);
    }

    /** Puts supplied Locations among the cut ones, and gives each cell's key. */
    private int[] renumber(Pieces pieces, int cutCount) {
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

    int count() {
        return keys.length;
    }

    Ground ground(int cell) {
        return Compartments.ground(keys[cell]);
    }

    Map<Level, Definition> supplied(int cell) {
        return compartments.supplied(keys[cell]);
    }
}
