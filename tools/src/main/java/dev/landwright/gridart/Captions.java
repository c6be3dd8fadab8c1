package dev.landwright.gridart;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.landwright.citadel.Building;
import dev.landwright.citadel.CitadelView;
import dev.landwright.citadel.Output;
import dev.landwright.citadel.Overlay;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.Upgrade;
import dev.landwright.pack.catalog.citadel.BuildingDefinition;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.wording.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The words around a drawing of a citadel, which are the same in text and in a picture. */
record Captions(CitadelView view, CitadelCatalog catalog) {
    String headline() {
        return "Guaranteed level " + view.guaranteedMaxLevel();
    }

    String hardCap() {
        return "Hard cap: level " + view.hardCap()
                + (view.hardCap() > view.guaranteedMaxLevel()
                        ? " (a potential ceiling, which may take buildings above level "
                                + catalog.standardBuildingLevel() + ")"
                        : "");
    }

    String site() {
        return view.shapeClass() + " site, now at level " + view.level() + ", with "
                + view.plots().size() + " of "
                + (view.plots().size() + view.unrevealed().size()) + " plots revealed";
    }

    /** The lines under the key, by label. */
    List<Map<String, String>> sections() {
        return List.of(notes(), yields(), figures());
    }

    private Map<String, String> yields() {
        Map<String, String> yields = new LinkedHashMap<>();
        for (Output.Yield made : view.output().yields()) {
            yields.put(made.at() + " " + made.building() + " " + made.good(), CitadelText.breakdown(made));
        }
        return yields;
    }

    private Map<String, String> figures() {
        CitadelView.Economy economy = view.economy();
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put(
                "Power",
                Numbers.text(economy.powerSupply()) + " supplied, " + Numbers.text(economy.powerDemand()) + " drawn ("
                        + view.energy().source() + ", varies by "
                        + Numbers.text(100 * view.energy().variance()) + "%)");
        figures.put("Upkeep", Numbers.text(economy.upkeep()));
        if (!view.output().totals().isEmpty()) {
            figures.put(
                    "Output",
                    view.output().totals().stream().map(Captions::total).collect(joining(", ")));
        }
        if (!view.siteTraits().isEmpty()) {
            figures.put("Traits", String.join(", ", view.siteTraits()));
        }
        Upgrade upgrade = view.upgrade();
        if (upgrade != null) {
            figures.put("Level " + upgrade.toLevel(), "is ready at hour " + upgrade.completesAt());
        } else if (!view.nextLevelNeeds().isEmpty()) {
            figures.put("Level " + (view.levelReached() + 1), "needs " + String.join(", ", view.nextLevelNeeds()));
        }
        return figures;
    }

    private static String total(Output.Total total) {
        return Numbers.text(total.net()) + " " + total.good()
                + (total.net() == total.made()
                        ? ""
                        : " (" + Numbers.text(total.made()) + " less " + Numbers.text(total.upkeep())
                                + " for buildings and " + Numbers.text(total.sprawlTax()) + " sprawl tax)");
    }

    /** What is notable on single plots and links, by position. */
    private Map<String, String> notes() {
        Map<String, String> notes = new LinkedHashMap<>();
        for (CitadelView.Plot plot : view.plots()) {
            List<String> traits = traits(plot);
            if (!traits.isEmpty()) {
                notes.put(plot.at().toString(), String.join("; ", traits));
            }
        }
        view.links().stream()
                .filter(link -> !link.cleared())
                .forEach(link ->
                        notes.put(link.from() + " to " + link.to(), "link, costs " + link.clearCost() + " to clear"));
        return notes;
    }

    private static List<String> traits(CitadelView.Plot plot) {
        Overlay.Ground ground = plot.ground();
        return Stream.of(
                        Optional.ofNullable(ground.hazard())
                                .map(hazard -> "! " + hazard.kind() + " of severity " + hazard.severity() + ", costs "
                                        + plot.clearCost() + " to clear"),
                        Optional.ofNullable(ground.deposit())
                                .map(deposit -> "$ " + deposit.resource() + " of magnitude " + deposit.magnitude()),
                        Optional.ofNullable(ground.feature()).map(feature -> "* " + feature.id()))
                .flatMap(Optional::stream)
                .toList();
    }

    /** The marks of a plot, the most pressing first. */
    String marks(CitadelView.Plot plot) {
        return (plot.at().equals(view.core()) ? "@" : "")
                + traits(plot).stream().map(trait -> trait.substring(0, 1)).collect(joining());
    }

    String symbol(Building building) {
        BuildingDefinition kind = catalog.buildings().get(building.kind());
        return kind == null ? "??" : Ascii.truncate(kind.symbol(), 2, "");
    }

    List<String> buildingKey() {
        return view.buildings().stream()
                .map(building -> symbol(building) + " " + building.kind())
                .distinct()
                .sorted()
                .toList();
    }

    List<String> terrains() {
        return view.plots().stream()
                .map(plot -> plot.ground().terrain())
                .distinct()
                .sorted()
                .toList();
    }

    int columns() {
        return spots().mapToInt(Spot::x).max().orElse(0) + 1;
    }

    int rows() {
        return spots().mapToInt(Spot::y).max().orElse(0) + 1;
    }

    private Stream<Spot> spots() {
        return Stream.concat(view.plots().stream().map(CitadelView.Plot::at), view.unrevealed().stream());
    }
}
