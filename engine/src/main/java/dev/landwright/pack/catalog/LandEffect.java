package dev.landwright.pack.catalog;

import com.google.common.collect.Sets;
import dev.landwright.expression.Formula;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.Map;

/**
 * What a Feature does to the land once all Features stand. A formula reads the Location that it changes, as that was
 * before any change.
 */
public record LandEffect(
        Position position,

        @Doc("What is added to facts. Facts that follow from them follow, as do classes and tags.")
        Map<@Ref(value = "facts", changed = true) String, @Ref("facts") Formula> shifts,

        @Doc("The values that facts are given, at any distance within reach.")
        Map<@Ref(value = "facts", changed = true) String, @Ref("facts") Formula> sets,

        @Doc("How many hops it reaches. Shifts fade evenly.") @Default("0") @Range(min = 0, max = 4)
        int reach,

        @Doc("It begins so many hops away: 1 spares the Feature's own ground.") @Default("0") @Range(min = 0, max = 4)
        int from) {

    static final int MOST = 8;

    /** The share of a shift that arrives so many hops away. */
    public double fading(int hops) {
        return 1 - (hops - from) / (reach - from + 1.0);
    }

    void check(Problems problems) {
        if (shifts.isEmpty() && sets.isEmpty()) {
            problems.add(position, "This effect changes nothing. Give it shifts or sets.");
        }
        if (from > reach) {
            problems.add(position, "This effect begins beyond its reach. Write reach: " + from + " or more.");
        }
        Sets.intersection(shifts.keySet(), sets.keySet())
                .forEach(fact -> problems.add(position, fact + " is both shifted and set. Keep one of the two."));
    }
}
