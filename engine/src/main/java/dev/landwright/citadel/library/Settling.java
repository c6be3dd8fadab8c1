package dev.landwright.citadel.library;

import dev.landwright.citadel.Caps;
import dev.landwright.citadel.Energy;
import dev.landwright.citadel.Link;
import dev.landwright.citadel.Overlay;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.grid.CarefulPlayer;
import dev.landwright.citadel.grid.HostKeys;
import dev.landwright.citadel.grid.SettledCitadel;
import dev.landwright.citadel.grid.StoredGrid;
import dev.landwright.citadel.layout.Ladder;
import dev.landwright.citadel.layout.Silhouette;
import dev.landwright.pack.catalog.citadel.ShapeDefinition;
import dev.landwright.pack.catalog.citadel.Traits;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Known;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Makes the first grid of a template and an overlay. Nothing here is rolled. */
record Settling(Ladder ladder, Template template, Overlay overlay) {
    /** At level 1, with that level's key buildings standing. */
    SettledCitadel settle(long now) {
        Silhouette silhouette = template.silhouette();
        if (overlay.plots().size() != template.slots()) {
            throw new ProblemException("The overlay has " + overlay.plots().size() + " plots, but " + template.id()
                    + " has " + template.slots() + ". Settle an overlay on the template that it was rolled for.");
        }

        ShapeDefinition shape = ladder.shape(template.shapeClass());
        List<StoredGrid.Plot> plots = IntStream.range(0, template.slots())
                .mapToObj(i ->
                        plot(silhouette.plots().asList().get(i), overlay.plots().get(i)))
                .toList();
        List<Link> links = silhouette.links().stream()
                .map(span -> new Link(
                        span.from(),
                        span.to(),
                        cost((long) shape.linkCost() * span.gap().size()),
                        false))
                .toList();
        StoredGrid bare = new StoredGrid(
                site(shape, now),
                energy(),
                overlay.siteTraits(),
                1,
                null,
                0,
                silhouette.core(),
                plots,
                links,
                List.of());
        return CarefulPlayer.found(new SettledCitadel(ladder, bare, HostKeys.NONE));
    }

    private StoredGrid.Site site(ShapeDefinition shape, long now) {
        Caps caps = ladder.caps(template.silhouette());
        StoredGrid.SprawlTax tax = new StoredGrid.SprawlTax(
                Numbers.stored(Math.max(0, shape.upkeepPerSlot().evaluate(slots -> template.slots()))
                        * factor(Traits.SiteTrait::upkeep)),
                Numbers.stored(Math.max(0, shape.baselinePower().evaluate(slots -> template.slots()))));
        return new StoredGrid.Site(
                shape.id(),
                template.id(),
                caps.usableSlots(),
                caps.cSlots(),
                caps.cFootprint(),
                caps.cPractical(),
                caps.cHard(),
                caps.compressionGap(),
                caps.guaranteedMaxLevel(),
                caps.revealedByLevel(),
                now,
                tax,
                ladder.catalog().hTableVersion());
    }

    private Energy energy() {
        Traits.EnergySource source =
                Known.get(ladder.catalog().energySources(), overlay.energySource(), "energy source");
        double factor = factor(Traits.SiteTrait::energy);
        return new Energy(
                overlay.energySource(),
                source.supplyByLevel().stream()
                        .map(supply -> Numbers.stored(supply * factor))
                        .toList(),
                source.variance());
    }

    private StoredGrid.Plot plot(Spot spot, Overlay.Ground ground) {
        int tranche = template.tranche(spot);
        Overlay.Hazard hazard = ground.hazard();
        if (hazard != null && tranche == 1) {
            throw new ProblemException("The overlay puts " + hazard.kind() + " on plot " + spot + " of " + template.id()
                    + ", but the first tranche may have no hazard.");
        }
        long cost = hazard == null
                ? 0
                : cost((long) Known.get(ladder.catalog().hazards(), hazard.kind(), "hazard")
                                .clearCost()
                        * hazard.severity());
        return new StoredGrid.Plot(
                spot.x(),
                spot.y(),
                tranche,
                tranche == 1,
                ground.terrain(),
                ground.deposit(),
                hazard,
                ground.feature(),
                ground.axes(),
                cost,
                false);
    }

    private long cost(long listed) {
        return Math.max(1, Math.round(listed * factor(Traits.SiteTrait::clearing)));
    }

    private double factor(ToDoubleFunction<Traits.SiteTrait> ofTrait) {
        return overlay.siteTraits().stream()
                .map(id -> Known.get(ladder.catalog().siteTraits(), id, "site trait"))
                .mapToDouble(ofTrait)
                .reduce(1, (a, b) -> a * b);
    }
}
