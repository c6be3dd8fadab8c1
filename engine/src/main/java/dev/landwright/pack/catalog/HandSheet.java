package dev.landwright.pack.catalog;

import com.google.common.base.Joiner;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import java.util.Comparator;
import java.util.List;

/** What an author has set by hand in the worlds of one map. */
public record HandSheet(
        @Id String id,
        Position position,

        @Doc("The map that it is for, by the name of its folder or file.") @Default(HandSheet.CONTINENT)
        String map,

        @Doc("The seeds that it is for. Default: all, except on the continent, where each seed is other ground.")
        List<Long> seed,

        @Doc("Read from top to bottom, so that a later line outweighs an earlier one.")
        List<HandLine> edits) {
    /** The name of the map that is used where a request gives none. */
    public static final String CONTINENT = "continent";

    /** The name of the map at a path: that of its folder, or of its file without the ending. */
    public static String mapAt(String path) {
        return path.replace('\\', '/')
                .replaceAll("(?i)(/world\\.ya?ml|\\.[a-z]+|/+)$", "")
                .replaceAll(".*/", "");
    }

    /** As they are read: those for all seeds of a map first, and then by their ids. */
    public static List<HandSheet> inOrder(Catalog catalog) {
        return catalog.byHand().values().stream()
                .sorted(Comparator.comparing((HandSheet sheet) -> !sheet.seed().isEmpty())
                        .thenComparing(HandSheet::id))
                .toList();
    }

    public boolean isFor(String mapName, long worldSeed) {
        return isOf(mapName) && (seed.isEmpty() || seed.contains(worldSeed));
    }

    private boolean isOf(String mapName) {
        return mapAt(map).equalsIgnoreCase(mapAt(mapName));
    }

    /** As in "seed 7 of continent". */
    public String worlds() {
        return (seed.isEmpty() ? "" : "seed " + Joiner.on(" or ").join(seed) + " of ") + "the map " + mapAt(map);
    }

    void check(Catalog catalog, Problems problems) {
        if (seed.isEmpty() && isOf(CONTINENT)) {
            problems.add(
                    position,
                    id + " must say which world it is for. Add a seed of the continent, as in seed: 1, or a map.");
        }
        edits.forEach(line -> line.check(catalog, problems));
    }
}
