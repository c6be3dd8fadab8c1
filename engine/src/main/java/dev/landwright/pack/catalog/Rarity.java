package dev.landwright.pack.catalog;

import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The counts and spacing of the templates that do not state their own. */
public record Rarity(
        @Id String id,
        Position position,

        @Doc("The most Features of one template for each 1,000 Locations of its surface, rounded up.")
        @Nullable
        @Range(min = 0, max = 10_000)
        Double budget,

        @Doc("How many Features each of its templates has, unless the template states a count.")
        List<Count> count,

        @Doc("The fewest hops between two Features of one template.") @Default("1") @Range(min = 0, max = 30)
        int minSpacing,

        @Doc("The most of one template in one Province.") @Nullable @Range(min = 0)
        Integer maxPerProvince,

        @Doc("The most of one template in one Area.") @Nullable @Range(min = 0)
        Integer maxPerArea,

        @Doc("The most of one template in one Region.") @Nullable @Range(min = 0)
        Integer maxPerRegion) {}
