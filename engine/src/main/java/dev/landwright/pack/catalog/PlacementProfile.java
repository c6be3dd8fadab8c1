package dev.landwright.pack.catalog;

import dev.landwright.expression.Formula;
import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;

/** The numbers that shape placement as a whole. Each budget is a count for each 1,000 Locations, rounded up. */
public record PlacementProfile(
        Position position,

        @Doc("The most Features on land, for each 1,000 land Locations.") @Default("450") @Range(min = 0, max = 10_000)
        double landBudget,

        @Doc("The most Features on water, for each 1,000 water Locations.")
        @Default("200")
        @Range(min = 0, max = 10_000)
        double waterBudget,

        @Doc("The most Features in a Region, for each 1,000 of its Locations.")
        @Default("600")
        @Range(min = 0, max = 10_000)
        double regionBudget,

        @Doc("The same for an Area.") @Default("700") @Range(min = 0, max = 10_000)
        double areaBudget,

        @Doc("The same for a Province.") @Default("900") @Range(min = 0, max = 10_000)
        double provinceBudget,

        @Doc("A Location's capacity is the number of capacityBands that this reaches.") @Default("100") @Ref("facts")
        Formula capacityScore,

        @Doc("The score at which each further Feature is allowed. Default: one Feature everywhere.") @Default("0")
        List<Double> capacityBands,

        @Doc("The most that reserved slots can raise a capacity to.") @Default("4") @Range(min = 1, max = 20)
        int storyCapacity,

        @Doc("The seeded factor of a score lies within this of 1.") @Default("0.1") @Range(min = 0, max = 1)
        double noise,

        @Doc("The most that synergies together can multiply a score by.") @Default("2") @Range(min = 1, max = 100)
        double maxSynergy,

        @Doc("The share of a Feature's strength and quality that is chance; the rest is its suitability.")
        @Default("0.4")
        @Range(min = 0, max = 1)
        double chanceInQuality) {

    /**
     * How many Features a Location may hold: the bands that its score reaches, plus its reserved slots as far as the
     * story's ceiling allows.
     */
    public int capacity(double score, int reservedSlots) {
        int bands = 0;
        for (double band : capacityBands) {
            bands += score >= band ? 1 : 0;
        }
        return Math.max(bands, Math.min(bands + reservedSlots, storyCapacity));
    }
}
