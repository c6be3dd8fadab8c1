package dev.landwright.validation.checks;

import dev.landwright.facts.Facts;
import dev.landwright.location.graph.SeaCrossings;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.catalog.play.TravelProfile;
import dev.landwright.validation.Invariant;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import java.util.List;

/** Whether the land that can be claimed can also be reached. */
record ControlPathChecks(World world, Catalog catalog, Topology topology, List<Facts> facts, Violations violations) {
    void run() {
        PlayCatalog play = catalog.play();
        if (play != null && play.travel().claimable() != null) {
            // The mend is the same for every start, so one start's report is enough.
            for (String start : world.startLocationIds()) {
                if (!reachesAll(start, play)) {
                    return;
                }
            }
        }
    }

    private boolean reachesAll(String start, PlayCatalog play) {
        boolean sound = true;
        int longest = play.longestCrossing();
        int[] crossings = SeaCrossings.from(topology.indexOf(start), topology);
        for (int index = 0; index < crossings.length; index++) {
            int crossing = crossings[index];
            Facts own = facts.get(index);
            if (crossing > longest
                    && topology.cell(index).kind().isLand()
                    && play.travel()
                            .objectionToClaim(
                                    name -> name.equals(TravelProfile.SEA_CROSSING) ? crossing : own.get(name))
                            .isEmpty()) {
                sound = false;
                violations.add(
                        Invariant.CONTROL_PATHS,
                        topology.cell(index).id() + " is claimable, but "
                                + (crossing == Measure.MOST_HOPS
                                        ? "no way leads to it from the start"
                                        : "lies across " + Numbers.count(crossing, "Location")
                                                + " of water, and a control route crosses at most " + longest)
                                + ". Add \"&& " + TravelProfile.SEA_CROSSING + " <= " + longest
                                + "\" to play.travel.claimable.");
            }
        }
        return sound;
    }
}
