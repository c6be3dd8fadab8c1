package dev.landwright.pack.catalog;

import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Between;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Picks some templates of a weighted list for each part of a scope. Each that is picked appears there, and no other does. */
public record Draw(
        @Id String id,
        Position position,

        @Doc("The parts that each get a draw of their own.") @Default("world")
        Scope per,

        @Doc(
                "How many templates are picked, of those whose gate is open at some Location of the part that has a capacity.")
        @Default("1")
        @Range(min = 0, max = 2000, whole = true)
        Between pick,

        @Doc("Whether no two parts may pick the same template.") @Default("false")
        boolean distinct,

        @Doc("How many Features a part gets of a template that it picks. Default: at least 1.")
        @Nullable
        @Range(min = 1, max = Count.MOST, whole = true)
        Between number,

        @Doc("The most Features of each template in all the rest of the world, outside the parts that picked it.")
        @Default("0")
        @Range(min = 0, max = Count.MOST)
        int elsewhere,

        @Doc("The weight of each template: one of 2 is twice as likely to be picked first as one of 1.")
        Map<@Ref("features") String, @Range(min = 0, max = 1e6) Double> from) {

    /** What it asks of a template wherever it picks it. */
    public Count count() {
        return number == null
                ? Count.ofLeast(position, per, 1)
                : new Count(position, per, 0, number, null, 0, 0, null, null, 1);
    }

    /** What it allows a template wherever else. */
    public Count countElsewhere() {
        return Count.ofMost(position, Scope.WORLD, elsewhere);
    }

    void check(Catalog catalog, Problems problems) {
        Ids.checkSpelling(id, position, problems);
        if (number != null && !number.isWhole()) {
            problems.add(position, "number must be whole, or a range of whole numbers.");
        }
        if (distinct && per == Scope.WORLD) {
            problems.add(
                    position,
                    "distinct keeps parts from picking alike, and the world is one part. Add a scope, as in per: share.");
        }
        if (!pick.isWhole()) {
            problems.add(position, "pick must be a whole number, or a range of them.");
        }
        if (per == Scope.LOCATION) {
            problems.add(
                    position,
                    "This would be a roll for each Location, and it is scores that decide where Features stand."
                            + " Draw per province, or for a wider scope.");
        }
        if (catalog.mixesSources(from.keySet())) {
            problems.add(
                    position,
                    id + " lists sources with other templates, whose gates are not known until the sources stand."
                            + " Give the sources a draw of their own.");
        }
    }
}
