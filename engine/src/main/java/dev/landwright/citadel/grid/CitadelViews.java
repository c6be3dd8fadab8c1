package dev.landwright.citadel.grid;

import dev.landwright.citadel.Building;
import dev.landwright.citadel.CitadelView;
import dev.landwright.citadel.Link;
import dev.landwright.citadel.Overlay;
import dev.landwright.citadel.Spot;
import dev.landwright.pack.catalog.citadel.BuildingDefinition;
import dev.landwright.wording.Numbers;
import java.util.List;

/** Leaves out of a citadel all that its player may not know. */
final class CitadelViews {

    private CitadelViews() {}

    static CitadelView of(SettledCitadel citadel) {
        StoredGrid grid = citadel.grid();
        StoredGrid.Site site = grid.site();
        List<CitadelView.Plot> plots = revealed(grid);
        CitadelView.Economy economy = economy(citadel, plots);
        return new CitadelView(
                site.shapeClass(),
                Math.min(site.guaranteedMaxLevel(), citadel.hardCap()),
                citadel.hardCap(),
                citadel.level(),
                grid.levelReached(),
                grid.upgrade(),
                grid.levelReached() < citadel.hardCap()
                        ? List.copyOf(citadel.ladder().lacking(grid.levelReached() + 1, grid.buildings()))
                        : List.of(),
                grid.energy(),
                grid.siteTraits(),
                economy,
                new Production(citadel.ladder(), plots, economy, site).of(grid.buildings()),
                grid.spent(),
                grid.core(),
                plots,
                fogged(grid),
                links(grid),
                grid.buildings());
    }

    static List<CitadelView.Plot> revealed(StoredGrid grid) {
        List<Spot> cutOff = grid.cutOff();
        return grid.plots().stream()
                .filter(StoredGrid.Plot::revealed)
                .map(plot -> seen(plot, cutOff))
                .toList();
    }

    static List<Spot> fogged(StoredGrid grid) {
        return grid.plots().stream()
                .filter(plot -> !plot.revealed())
                .map(StoredGrid.Plot::spot)
                .toList();
    }

    static List<Link> links(StoredGrid grid) {
        List<Spot> fogged = fogged(grid);
        return grid.links().stream()
                .filter(link -> !fogged.contains(link.from()) && !fogged.contains(link.to()))
                .toList();
    }

    private static CitadelView.Plot seen(StoredGrid.Plot plot, List<Spot> cutOff) {
        Overlay.Ground ground =
                new Overlay.Ground(plot.terrain(), plot.deposit(), plot.standingHazard(), plot.feature(), plot.axes());
        return new CitadelView.Plot(
                plot.spot(), ground, ground.hazard() == null ? 0 : plot.clearCost(), cutOff.contains(plot.spot()));
    }

    private static CitadelView.Economy economy(SettledCitadel citadel, List<CitadelView.Plot> revealed) {
        StoredGrid grid = citadel.grid();
        StoredGrid.SprawlTax tax = grid.site().sprawlTax();
        double upkeep = tax.upkeepPerSlot() * grid.site().usableSlots();
        double supply = grid.energy().nativeSupplyByTier().get(Math.max(1, citadel.level()) - 1);
        double demand = tax.baselinePower();
        int overhead = 0;
        for (Building building : citadel.ladder().working(grid.buildings())) {
            BuildingDefinition kind = citadel.ladder().building(building.kind());
            upkeep += kind.upkeep() * building.level();
            supply += Math.max(0, kind.power()) * building.level();
            demand += Math.max(0, -kind.power()) * building.level();
            overhead += kind.power() > 0 ? building.width() * building.height() : 0;
        }
        int ready = (int) revealed.stream().filter(CitadelView.Plot::ready).count();
        return new CitadelView.Economy(
                Numbers.stored(upkeep), Numbers.stored(supply), Numbers.stored(demand), overhead, ready - overhead);
    }
}
