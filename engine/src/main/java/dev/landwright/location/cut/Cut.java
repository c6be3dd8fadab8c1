package dev.landwright.location.cut;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.landwright.location.Cutter;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Level;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which Location each texel belongs to, and which compartment each Location. */
final class Cut implements Cutter.Cells {
    /** Islands can make more Locations than were asked for. */
    private static final int MOST_CELLS = Scale.MOST_LOCATIONS + Scale.MOST_LOCATIONS / 10;

    /** Each texel's cell, numbered as rows first meet them; {@link Pieces#NONE} in the void. */
    final int[] cellOf;

    private final int width;
    private final Compartments compartments;
    private final int[] keys;

    Cut(int[] cellOf, int width, Compartments compartments, int[] keys) {
        if (keys.length == 0) {
            throw new ProblemException("The map has neither land nor water. Check its no-data value.");
        }
        if (keys.length > MOST_CELLS) {
            throw new ProblemException("The map falls into " + keys.length + " separate Locations, and the limit is "
                    + MOST_CELLS + ". Check that its id textures are not blurred or noisy.");
        }
        this.cellOf = cellOf;
        this.width = width;
        this.compartments = compartments;
        this.keys = keys;
    }

    /** Cells that may straddle compartments each go to the one that has most of them. */
    static Cut of(Cutter.Cells cells, int width, Compartments compartments) {
        int[] texelKeys = compartments.keys;
        Map<Integer, Integer> numbers = new HashMap<>();
        int[] cellOf = new int[texelKeys.length];
        Arrays.fill(cellOf, Pieces.NONE);
        for (int texel = 0; texel < cellOf.length; texel++) {
            if (texelKeys[texel] != Pieces.NONE) {
                cellOf[texel] =
                        numbers.computeIfAbsent(cells.at(texel % width, texel / width), first -> numbers.size());
                if (numbers.size() > MOST_CELLS) {
                    throw new ProblemException("The cutter makes more than the limit of " + MOST_CELLS + " Locations.");
                }
            }
        }
        List<TreeMultiset<Integer>> shares = Stream.generate(TreeMultiset::<Integer>create)
                .limit(numbers.size())
                .toList();
        for (int texel = 0; texel < cellOf.length; texel++) {
            if (cellOf[texel] != Pieces.NONE) {
                shares.get(cellOf[texel]).add(texelKeys[texel]);
            }
        }
        return new Cut(
                cellOf,
                width,
                compartments,
                shares.stream().mapToInt(Cut::commonest).toArray());
    }

    /** Land against water comes first, since either may be split among several compartments. */
    private static int commonest(Multiset<Integer> keys) {
        boolean land = 2 * keys.stream().filter(Compartments::isLand).count() >= keys.size();
        return keys.elementSet().stream()
                .filter(key -> Compartments.isLand(key) == land)
                .max(Comparator.comparingInt(keys::count))
                .orElseThrow();
    }

    @Override
    public int at(int x, int y) {
        return cellOf[y * width + x];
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
