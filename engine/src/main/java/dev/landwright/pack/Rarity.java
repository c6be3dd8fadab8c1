package dev.landwright.pack;

import dev.landwright.problem.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;

/** The budgets and spacing of the templates that do not state their own. */
public record Rarity(
        @Id String id,
        Position position,

        @Doc("The most Features of one template for each 1,000 Locations of its surface, rounded up.")
        @Range(min = 0, max = 10_000)
        double budget,

        @Doc("The fewest hops between two Features of one template.") @Default("1") @Range(min = 0, max = 30)
        int minSpacing,

        @Doc("The most of one template in one Province.") @Default("1000") @Range(min = 0)
        int maxPerProvince,

        @Doc("The most of one template in one Area.") @Default("1000") @Range(min = 0)
        int maxPerArea,

        @Doc("The most of one template in one Region.") @Default("1000") @Range(min = 0)
        int maxPerRegion) {}
