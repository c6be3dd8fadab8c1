package dev.landwright.citadel.library;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSortedMap;
import dev.landwright.citadel.Caps;
import dev.landwright.citadel.Overlay;
import dev.landwright.citadel.Refusal;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.grid.CarefulPlayer;
import dev.landwright.citadel.grid.SettledCitadel;
import dev.landwright.citadel.layout.BuildList;
import dev.landwright.citadel.layout.Footprint;
import dev.landwright.citadel.layout.Ladder;
import dev.landwright.citadel.layout.Silhouette;
import dev.landwright.citadel.layout.Tranches;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.catalog.citadel.ShapeDefinition;
import dev.landwright.wording.Numbers;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Tests one template against every promise that settling on it would make. */
record Proof(Ladder ladder, Template template, Silhouette silhouette, Caps caps) {
    /** The first promise that it breaks, with a picture of why. */
    static Optional<String> fault(Ladder ladder, Template template) {
        Proof proof = new Proof(ladder, template, template.silhouette(), ladder.caps(template.silhouette()));
        Supplier<SettledCitadel> settled =
                Suppliers.memoize(() -> new Settling(ladder, template, proof.worstOverlay()).settle(0));
        return proof.fitsItsClass()
                .or(proof::followsTheSchedule)
                .or(proof::radiates)
                .or(() -> proof.builds(
                        settled,
                        proof.caps.guaranteedMaxLevel(),
                        ladder.catalog().standardBuildingLevel()))
                .or(() -> proof.builds(settled, proof.caps.cHard(), BuildList.DENSIFIED))
                .map(fault -> template.id() + ": " + fault);
    }

    private Optional<String> fitsItsClass() {
        ShapeDefinition shape = ladder.shape(template.shapeClass());
        List<Integer> counts = ladder.slotCounts(shape);
        if (!counts.contains(template.slots())) {
            return Optional.of("it has " + Numbers.count(template.slots(), "plot") + ", but a site of class "
                    + shape.id() + " has one of " + counts + ". Add or remove plots." + picture(template.drawing()));
        }
        if (caps.cFootprint() == shape.footprintCap()) {
            return Optional.empty();
        }
        boolean roomy = caps.cFootprint() > shape.footprintCap();
        int level = Math.min(caps.cFootprint(), shape.footprintCap()) + 1;
        BuildList keys = new BuildList(
                level,
                1,
                ladder.level(level).keyBuildings().stream()
                        .map(ladder::building)
                        .toList());
        Set<Spot> room = keys.buildings().stream()
                .flatMap(kind -> Footprint.within(silhouette.plots(), kind).stream()
                        .filter(footprint -> kind.cells() > 1)
                        .limit(1))
                .flatMap(footprint -> footprint.spots().stream())
                .collect(toImmutableSet());
        return Optional.of("its footprint cap is " + caps.cFootprint() + ", but that of " + shape.id() + " is "
                + shape.footprintCap() + ": it has " + (roomy ? "room (X)" : "no room") + " for level " + level + "'s "
                + keys + "." + marked(room::contains, 'X'));
    }

    private Optional<String> followsTheSchedule() {
        int last = silhouette.plots().stream().mapToInt(template::tranche).max().orElse(1);
        List<Integer> drawn = IntStream.rangeClosed(1, Math.max(last, caps.cHard()))
                .mapToObj(level -> shownAt(level).plots().size())
                .toList();
        if (drawn.equals(caps.revealedByLevel())) {
            return Optional.empty();
        }
        return Optional.of("its levels reveal " + drawn + " plots in all, but the schedule is " + caps.revealedByLevel()
                + ". Draw every plot as # to have the levels worked out, or number them like this:"
                + picture(template.withTranches(Tranches.of(silhouette, caps)).drawing()));
    }

    private Optional<String> radiates() {
        Map<Spot, Integer> depths = silhouette.depths();
        for (int level = 1; level < caps.cHard(); level++) {
            Silhouette shown = shownAt(level);
            List<Spot> stranded = shown.stranded();
            if (!stranded.isEmpty()) {
                return Optional.of("level " + level
                        + " reveals plots (X) that only fog joins to the core. Number outward from the core."
                        + marked(stranded::contains, 'X'));
            }
            int deepest = shown.plots().stream()
                    .mapToInt(plot -> depths.getOrDefault(plot, 0))
                    .max()
                    .orElse(0);
            Predicate<Spot> skipped = plot -> !shown.plots().contains(plot) && depths.getOrDefault(plot, 0) < deepest;
            if (silhouette.plots().stream().anyMatch(skipped)) {
                return Optional.of("level " + level
                        + " crosses a link while plots (X) on the core's side are still fogged. Reveal those first."
                        + marked(skipped, 'X'));
            }
        }
        return Optional.empty();
    }

    private Optional<String> builds(Supplier<SettledCitadel> settled, int promised, int buildingLevel) {
        int reached = 1;
        try {
            SettledCitadel citadel = settled.get();
            for (; reached < promised; reached++) {
                citadel = CarefulPlayer.raise(citadel, buildingLevel);
            }
            return citadel.level() == promised
                    ? Optional.empty()
                    : Optional.of("no buildings of the catalog meet the needs of level " + promised + ".");
        } catch (Refusal refusal) {
            int shown = reached;
            String promise = buildingLevel == BuildList.DENSIFIED
                    ? "its hard cap is level " + promised + ", but with every building at its highest level"
                    : "it guarantees level " + promised + ", but with buildings at level " + buildingLevel;
            return Optional.of(promise + " it stops at " + reached + ". " + refusal.getMessage()
                    + " Fogged plots are ?:" + marked(plot -> template.tranche(plot) > shown, '?'));
        }
    }

    /** A hazard on every plot that may have one. */
    private Overlay worstOverlay() {
        CitadelCatalog catalog = ladder.catalog();
        Overlay.Hazard hazard = catalog.hazards().isEmpty()
                ? null
                : new Overlay.Hazard(Collections.min(catalog.hazards().keySet()), 1);
        String terrain = Collections.min(catalog.terrains().keySet());
        List<Overlay.Ground> plots = silhouette.plots().stream()
                .map(plot -> new Overlay.Ground(
                        terrain, null, template.tranche(plot) == 1 ? null : hazard, null, ImmutableSortedMap.of()))
                .toList();
        return new Overlay(plots, Collections.min(catalog.energySources().keySet()), List.of());
    }

    private Silhouette shownAt(int level) {
        return silhouette.only(plot -> template.tranche(plot) <= level);
    }

    private String marked(Predicate<Spot> singledOut, char mark) {
        return picture(Drawing.rows(
                silhouette,
                plot -> singledOut.test(plot)
                        ? mark
                        : plot.equals(silhouette.core()) ? Drawing.CORE : Drawing.UNNUMBERED));
    }

    private static String picture(List<String> rows) {
        return rows.stream().map(row -> "\n      " + row).collect(joining());
    }
}
