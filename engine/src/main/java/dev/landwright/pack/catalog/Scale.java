package dev.landwright.pack.catalog;

import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;

/** How a map is cut into Locations and grouped, and how its ground is measured. Sizes are aims, never errors. */
public record Scale(
        Position position,

        @Doc("The size that a land Location aims at, in square kilometres.") @Default("375") @Range(min = 0.0001)
        double locationArea,

        @Doc("Locations shrink if the map would have fewer on land.")
        @Default("60")
        @Range(min = 1, max = Scale.MOST_LOCATIONS)
        int fewestLandLocations,

        @Doc("Locations grow if the map would have more on land.")
        @Default("1500")
        @Range(min = 1, max = Scale.MOST_LOCATIONS)
        int mostLandLocations,

        @Doc("How many land Locations would fit in one of inshore water.") @Default("2") @Range(min = 1, max = 100)
        double inshoreSize,

        @Doc("How many land Locations would fit in one of open water.") @Default("6") @Range(min = 1, max = 100)
        double offshoreSize,

        @Doc("Water smaller than this share of a land Location is a pond within one.")
        @Default("0.2")
        @Range(min = 0, max = 1)
        double pondShare,

        @Doc("Land smaller than this share of a land Location is an islet within a water Location.")
        @Default("0.2")
        @Range(min = 0, max = 1)
        double isletShare,

        @Doc("Sea is narrow if at least this share of its border is shore.") @Default("0.6") @Range(min = 0, max = 1)
        double narrowShore,

        @Doc("Locations in a Province.") Members province,
        @Doc("Provinces in an Area.") Members area,
        @Doc("Areas in a Region.") Members region,

        @Doc("A border is steep if its mean slope is at least this.") @Default("14") @Range(min = 0, max = 100)
        double ridgeSlope,

        @Doc("A steep border is a ridge if it stands this many metres above the ground on both sides.")
        @Default("60")
        @Range(min = 0)
        double ridgeHeight,

        @Doc("Water is shallow down to this many metres.") @Default("60") @Range(min = 0)
        double shallowDepth,

        @Doc("The square kilometres that a river of size 10 drains. No river is smaller.")
        @Default("700")
        @Range(min = 0.001)
        double streamCatchment,

        @Doc("The square kilometres that a river of size 100 drains.") @Default("70000") @Range(min = 0.001)
        double greatRiverCatchment) {

    /** The most Locations in one world. */
    public static final int MOST_LOCATIONS = 500_000;

    /** How many members a division aims to have. */
    public record Members(
            @Doc("The fewest members that it aims at.") @Default("5") @Range(min = 1, max = 1000)
            int fewest,

            @Doc("The most members that it aims at.") @Default("10") @Range(min = 1, max = 1000)
            int most) {}

    void check(Problems problems) {
        inOrder("fewestLandLocations", fewestLandLocations, "mostLandLocations", mostLandLocations, problems);
        inOrder("province.fewest", province.fewest, "province.most", province.most, problems);
        inOrder("area.fewest", area.fewest, "area.most", area.most, problems);
        inOrder("region.fewest", region.fewest, "region.most", region.most, problems);
        inOrder("streamCatchment", streamCatchment, "greatRiverCatchment", greatRiverCatchment, problems);
    }

    private void inOrder(String lowName, double low, String highName, double high, Problems problems) {
        if (low > high) {
            problems.add(
                    position,
                    "scale." + lowName + " is " + Numbers.text(low) + ", which is more than scale." + highName + ", "
                            + Numbers.text(high) + ". Lower the first or raise the second.");
        }
    }
}
