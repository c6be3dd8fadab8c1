package dev.landwright.pack.catalog.citadel;

import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.Map;

/** How much of one good a building makes for each of its levels: base and deposits, times all the factors. */
public record YieldDefinition(
        @Doc("What it makes on any ground.") @Default("0") @Range(min = 0, max = 1e6)
        double base,

        @Doc("What a deposit under it adds, for each step of magnitude.")
        Map<@Ref("citadel.deposits") String, @Range(min = 0, max = 1e6) Double> deposits,

        @Doc("A factor for the terrain under it. On several plots, each has its share of a say.")
        Map<@Ref("citadel.terrains") String, @Range(min = 0, max = 10) Double> terrains,

        @Doc("A factor for a landmark under it.")
        Map<@Ref("citadel.features") String, @Range(min = 0, max = 10) Double> features,

        @Doc("The share that it gains where an axis is 100, and loses where that is 0. At 50 nothing changes.")
        Map<@Ref("citadel.axes") String, @Range(min = -1, max = 1) Double> axes) {}
