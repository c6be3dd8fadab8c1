package dev.landwright.placement.select;

import dev.landwright.facts.matched.Place;
import dev.landwright.placement.Feature;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.Shortfall;
import dev.landwright.placement.Start;
import dev.landwright.placement.Zone;
import dev.landwright.placement.story.ChangedLand;
import dev.landwright.placement.story.StartSearch;
import java.util.List;

/**
 * All that placement decides. Lists of Locations are in the order of the cells.
 *
 * @param features in the order of their placement
 * @param starts empty if the pack's story has no start
 *
 */
public record Placement(
        ChangedLand land,
        List<Integer> capacities,
        List<Zone> zones,
        List<Feature> features,
        List<Start> starts,
        StartSearch.Trace startTrace,
        List<Shortfall> shortfalls,
        List<HandEdit> byHand,
        Ledger ledger) {

    /** As the world has them. */
    public List<Place> places() {
        return land.after();
    }
}
