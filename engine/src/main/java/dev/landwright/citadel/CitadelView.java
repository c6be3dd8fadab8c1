package dev.landwright.citadel;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a player may know of a citadel. Of a fogged plot that is its position alone, so the view holds no template id,
 * and a link only once both its ends are revealed.
 *
 * @param guaranteedMaxLevel the figure to show first
 * @param hardCap the ceiling, which may take buildings above the standard level
 * @param levelReached the highest level ever completed; {@code level} is lower while its buildings are missing
 * @param nextLevelNeeds what must still be built before the next upgrade can begin
 * @param spent the sum paid for clearing so far
 */
public record CitadelView(
        String shapeClass,
        int guaranteedMaxLevel,
        int hardCap,
        int level,
        int levelReached,
        @Nullable Upgrade upgrade,
        List<String> nextLevelNeeds,
        Energy energy,
        List<String> siteTraits,
        Economy economy,
        Output output,
        long spent,
        Spot core,
        List<Plot> plots,
        List<Spot> unrevealed,
        List<Link> links,
        List<Building> buildings) {

    /**
     * A revealed plot. A hazard that has been cleared is gone from its ground.
     *
     * @param clearCost of its hazard, or 0
     * @param cutOff whether a link must be cleared before it can be used
     */
    public record Plot(Spot at, Overlay.Ground ground, long clearCost, boolean cutOff) {
        /** Whether nothing needs clearing before it is built on. */
        public boolean ready() {
            return !cutOff && ground.hazard() == null;
        }
    }

    /**
     * Running figures for the host to charge. They are worked out from the grid, never stored, and gate no level.
     *
     * @param powerOverheadCells the plots under buildings that supply power
     * @param effectiveCells the plots that are ready for building, less that overhead
     */
    public record Economy(
            double upkeep, double powerSupply, double powerDemand, int powerOverheadCells, int effectiveCells) {}

    public Optional<Building> buildingAt(Spot spot) {
        return buildings.stream().filter(building -> building.covers(spot)).findFirst();
    }

    /** The plots that can be built on at once, in reading order. */
    public List<Spot> freePlots() {
        return plots.stream()
                .filter(Plot::ready)
                .map(Plot::at)
                .filter(spot -> buildingAt(spot).isEmpty())
                .toList();
    }
}
