package dev.landwright.citadel.grid;

import dev.landwright.citadel.Building;
import dev.landwright.citadel.Caps;
import dev.landwright.citadel.Link;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.Upgrade;
import dev.landwright.citadel.layout.Footprint;
import dev.landwright.citadel.layout.Silhouette;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Refuses a stored grid that no sequence of moves could have made. It consults no pack, since that may have changed. */
record GridCheck(StoredGrid grid) {
    void run() {
        site();
        topology();
        reveal();
        buildings();
    }

    private void site() {
        StoredGrid.Site site = grid.site();
        Caps caps = site.caps();
        require(
                site.usableSlots() == grid.plots().size(),
                "usable_slots is " + site.usableSlots() + " but there are "
                        + grid.plots().size() + " plots");
        require(
                site.cHard() == caps.cHard()
                        && site.guaranteedMaxLevel() == caps.guaranteedMaxLevel()
                        && site.compressionGap() == caps.compressionGap(),
                "c_hard, guaranteed_max_level or compression_gap does not follow from c_slots, c_footprint and c_practical");
        require(
                site.revealSchedule().size() == site.cHard(),
                "reveal_schedule does not have one entry for each level up to c_hard");
        require(
                grid.energy().nativeSupplyByTier().size() >= site.cHard(),
                "native_supply_by_tier stops short of c_hard");
        require(
                grid.levelReached() >= 1 && grid.levelReached() <= site.cHard(),
                "level_reached is " + grid.levelReached() + ", outside 1 to c_hard");
        Stream.concat(
                        grid.energy().nativeSupplyByTier().stream(),
                        Stream.of(
                                grid.energy().variance(),
                                site.sprawlTax().upkeepPerSlot(),
                                site.sprawlTax().baselinePower()))
                .forEach(figure -> require(
                        figure >= 0 && Double.isFinite(figure), "a figure under energy or sprawl_tax is out of range"));
        require(grid.spent() >= 0, "spent is " + grid.spent());

        Upgrade upgrade = grid.upgrade();
        require(
                upgrade == null
                        || (upgrade.toLevel() == grid.levelReached() + 1
                                && upgrade.toLevel() <= site.cHard()
                                && upgrade.startedAt() <= upgrade.completesAt()),
                "the upgrade is not to the next level, or ends before it starts");
    }

    private void topology() {
        Set<Spot> plots = new HashSet<>();
        for (StoredGrid.Plot plot : grid.plots()) {
            require(
                    Math.min(plot.x(), plot.y()) >= 0 && Math.max(plot.x(), plot.y()) < Silhouette.WIDEST,
                    "plot " + plot.spot() + " is off the grid");
            require(plots.add(plot.spot()), "plot " + plot.spot() + " is listed twice");
            require(plot.clearCost() >= 0, "plot " + plot.spot() + " has a clear_cost below 0");
        }
        require(plots.contains(grid.core()), "the core at " + grid.core() + " is not a plot");
        Set<Silhouette.Span> spans = new HashSet<>();
        for (Link link : grid.links()) {
            String name = "the link from " + link.from() + " to " + link.to();
            require(
                    plots.contains(link.from())
                            && plots.contains(link.to())
                            && (link.from().x() == link.to().x()
                                    || link.from().y() == link.to().y())
                            && link.from().stepsTo(link.to()) > 1
                            && Collections.disjoint(plots, link.gap()),
                    name + " does not cross a gap between two plots");
            require(
                    spans.add(new Silhouette.Span(link.from(), link.to())) && link.clearCost() >= 0,
                    name + " is listed twice, or has a clear_cost below 0");
        }
        grid.silhouette(link -> true)
                .stranded()
                .forEach(plot -> require(false, "plot " + plot + " is not joined to the core"));
    }

    private void reveal() {
        for (StoredGrid.Plot plot : grid.plots()) {
            require(
                    plot.tranche() >= 1 && plot.revealed() == (plot.tranche() <= grid.levelReached()),
                    "plot " + plot.spot() + " of tranche " + plot.tranche() + " is "
                            + (plot.revealed() ? "revealed" : "fogged") + " at level " + grid.levelReached());
        }
        List<Integer> counts = IntStream.rangeClosed(1, grid.site().cHard())
                .mapToObj(level -> (int) grid.plots().stream()
                        .filter(plot -> plot.tranche() <= level)
                        .count())
                .toList();
        require(
                counts.equals(grid.site().revealSchedule())
                        && counts.contains(grid.plots().size()),
                "the tranches reveal " + counts + " of " + grid.plots().size() + " plots but reveal_schedule is "
                        + grid.site().revealSchedule());
    }

    private void buildings() {
        Set<Spot> free = new HashSet<>();
        grid.plots().stream()
                .filter(plot -> plot.revealed() && plot.standingHazard() == null)
                .forEach(plot -> free.add(plot.spot()));
        grid.cutOff().forEach(free::remove);
        for (Building building : grid.buildings()) {
            String name = building.kind() + " at " + building.corner();
            require(
                    building.level() >= 1
                            && Math.min(building.width(), building.height()) >= 1
                            && Math.max(building.width(), building.height()) <= Silhouette.WIDEST,
                    name + " has a level, width or height that is out of range");
            require(
                    Footprint.under(building).spots().stream().allMatch(free::remove),
                    name + " does not stand on free, revealed plots");
        }
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw CitadelDocument.damaged(fault);
        }
    }
}
