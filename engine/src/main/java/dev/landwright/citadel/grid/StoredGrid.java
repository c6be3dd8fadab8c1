package dev.landwright.citadel.grid;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Lists;
import dev.landwright.citadel.Building;
import dev.landwright.citadel.Caps;
import dev.landwright.citadel.Energy;
import dev.landwright.citadel.Link;
import dev.landwright.citadel.Overlay;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.Upgrade;
import dev.landwright.citadel.layout.Silhouette;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that is stored of a citadel, in the shape of its document.
 *
 * @param plots in reading order
 * @param levelReached the highest level whose upgrade has been completed
 * @param spent the sum paid for clearing
 */
public record StoredGrid(
        Site site,
        Energy energy,
        List<String> siteTraits,
        int levelReached,
        @JsonSetter(nulls = Nulls.SET) @Nullable Upgrade upgrade,
        long spent,
        Spot core,
        List<Plot> plots,
        List<Link> links,
        List<Building> buildings) {

    /** What is fixed at settling. Later changes to the catalog leave it alone. */
    public record Site(
            String shapeClass,
            String templateId,
            int usableSlots,
            int cSlots,
            int cFootprint,
            int cPractical,
            int cHard,
            int compressionGap,
            int guaranteedMaxLevel,
            List<Integer> revealSchedule,
            long foundedAt,
            SprawlTax sprawlTax,
            String hTableVersion) {
        Caps caps() {
            return new Caps(usableSlots, cSlots, cFootprint, cPractical, List.copyOf(revealSchedule));
        }
    }

    public record SprawlTax(double upkeepPerSlot, double baselinePower) {}

    /** A cleared plot keeps the record of its hazard, so that the overlay can always be read back. */
    public record Plot(
            int x,
            int y,
            int tranche,
            boolean revealed,
            String terrain,
            @JsonSetter(nulls = Nulls.SET) Overlay.@Nullable Deposit deposit,
            @JsonSetter(nulls = Nulls.SET) Overlay.@Nullable Hazard hazard,
            @JsonSetter(nulls = Nulls.SET) Overlay.@Nullable Feature feature,
            Map<String, Integer> axes,
            long clearCost,
            boolean cleared) {
        Spot spot() {
            return new Spot(x, y);
        }

        Overlay.Ground ground() {
            return new Overlay.Ground(terrain, deposit, hazard, feature, axes);
        }

        Overlay.@Nullable Hazard standingHazard() {
            return cleared ? null : hazard;
        }

        Plot with(boolean nowRevealed, boolean nowCleared) {
            return new Plot(x, y, tranche, nowRevealed, terrain, deposit, hazard, feature, axes, clearCost, nowCleared);
        }
    }

    public StoredGrid {
        siteTraits = List.copyOf(siteTraits);
        plots = plots.stream().sorted(Comparator.comparing(Plot::spot)).toList();
        links = List.copyOf(links);
        buildings = buildings.stream()
                .sorted(Comparator.comparing(Building::corner))
                .toList();
    }

    Optional<Plot> plotAt(Spot spot) {
        return plots.stream()
                .filter(plot -> plot.x() == spot.x() && plot.y() == spot.y())
                .findFirst();
    }

    Optional<Building> buildingAt(Spot spot) {
        for (Building building : buildings) {
            if (building.covers(spot)) {
                return Optional.of(building);
            }
        }
        return Optional.empty();
    }

    Silhouette silhouette(Predicate<Link> passable) {
        return new Silhouette(
                ImmutableSortedSet.copyOf(Lists.transform(plots, Plot::spot)),
                core,
                links.stream()
                        .filter(passable)
                        .map(link -> new Silhouette.Span(link.from(), link.to()))
                        .toList());
    }

    /** The plots that lie beyond a link that has not been cleared. */
    List<Spot> cutOff() {
        return links.stream().allMatch(Link::cleared)
                ? List.of()
                : silhouette(Link::cleared).stranded();
    }

    StoredGrid withBuildings(List<Building> changed) {
        return new StoredGrid(site, energy, siteTraits, levelReached, upgrade, spent, core, plots, links, changed);
    }

    StoredGrid withClearing(List<Plot> changedPlots, List<Link> changedLinks, long cost) {
        return new StoredGrid(
                site,
                energy,
                siteTraits,
                levelReached,
                upgrade,
                spent + cost,
                core,
                changedPlots,
                changedLinks,
                buildings);
    }

    StoredGrid withLevel(int reached, @Nullable Upgrade underWay) {
        List<Plot> shown = plots.stream()
                .map(plot -> plot.with(plot.tranche() <= reached, plot.cleared()))
                .toList();
        return new StoredGrid(site, energy, siteTraits, reached, underWay, spent, core, shown, links, buildings);
    }
}
