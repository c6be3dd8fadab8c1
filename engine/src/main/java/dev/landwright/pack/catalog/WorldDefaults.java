package dev.landwright.pack.catalog;

import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import org.jspecify.annotations.Nullable;

/** The kind of world that the pack makes where no option asks for another. */
public record WorldDefaults(
        Position position,

        @Doc(
                "A grid, as in hex:80x50 or square:64x64, for every map that has no Locations of its own. Default: irregular cells.")
        @Nullable
        String tiles,

        @Doc("Whether the built-in terrain is a planet, whose east and west edges meet.") @Default("false")
        boolean wrap,

        @Doc("How many starts a world has, if the story has a start.")
        @Default("1")
        @Range(min = 1, max = WorldPlan.MOST_STARTS)
        int starts) {

    public WorldPlan plan() {
        return new WorldPlan(null, tiles == null ? null : Tiles.of(tiles), wrap, starts);
    }

    void check(Problems problems) {
        try {
            plan();
        } catch (ProblemException fault) {
            problems.add(position, "world.tiles: " + fault.getMessage());
        }
    }
}
