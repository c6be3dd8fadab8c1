package dev.landwright.gridart;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.landwright.citadel.Building;
import dev.landwright.citadel.CitadelView;
import dev.landwright.citadel.Output;
import dev.landwright.citadel.Overlay;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.Upgrade;
import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.catalog.citadel.BuildingDefinition;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.wording.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The words around a drawing of a citadel, which are the same in text and in a picture. */
record Captions(CitadelView view, CitadelCatalog catalog, Translation words) {
    String named(String id) {
        return words.shown(TextKind.CITADEL, id);
    }

    String headline() {
        return words.say("Guaranteed level {level}", view.guaranteedMaxLevel());
    }

    String hardCap() {
        return view.hardCap() > view.guaranteedMaxLevel()
                ? words.say(
                        "Hard cap: level {level} (a potential ceiling, which may take buildings above level {standard})",
                        view.hardCap(),
                        catalog.standardBuildingLevel())
                : words.say("Hard cap: level {level}", view.hardCap());
    }

    String site() {
        return words.say(
                "{shape} site, now at level {level}, with {revealed} of {all} plots revealed",
                named(view.shapeClass()),
                view.level(),
                view.plots().size(),
                view.plots().size() + view.unrevealed().size());
    }

    /** The lines under the key, by label. */
    List<Map<String, String>> sections() {
        return List.of(notes(), yields(), figures());
    }

    private Map<String, String> yields() {
        Map<String, String> yields = new LinkedHashMap<>();
        for (Output.Yield made : view.output().yields()) {
            yields.put(
                    made.at() + " " + named(made.building()) + " " + named(made.good()), CitadelText.breakdown(made));
        }
        return yields;
    }

    private Map<String, String> figures() {
        CitadelView.Economy economy = view.economy();
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put(
                words.say("Power"),
                words.say(
                        "{supply} supplied, {demand} drawn ({source}, varies by {variance}%)",
                        Numbers.text(economy.powerSupply()),
                        Numbers.text(economy.powerDemand()),
                        named(view.energy().source()),
                        Numbers.text(100 * view.energy().variance())));
        figures.put(words.say("Upkeep"), Numbers.text(economy.upkeep()));
        if (!view.output().totals().isEmpty()) {
            figures.put(
                    words.say("Output"),
                    view.output().totals().stream().map(this::total).collect(joining(", ")));
        }
        if (!view.siteTraits().isEmpty()) {
            figures.put(
                    words.say("Traits"),
                    view.siteTraits().stream().map(this::named).collect(joining(", ")));
        }
        Upgrade upgrade = view.upgrade();
        if (upgrade != null) {
            figures.put(
                    words.say("Level {level}", upgrade.toLevel()),
                    words.say("is ready at hour {hour}", upgrade.completesAt()));
        } else if (!view.nextLevelNeeds().isEmpty()) {
            figures.put(
                    words.say("Level {level}", view.levelReached() + 1),
                    words.say("needs {needs}", String.join(", ", view.nextLevelNeeds())));
        }
        return figures;
    }

    private String total(Output.Total total) {
        return Numbers.text(total.net()) + " " + named(total.good())
                + (total.net() == total.made()
                        ? ""
                        : " "
                                + words.say(
                                        "({made} less {upkeep} for buildings and {tax} sprawl tax)",
                                        Numbers.text(total.made()),
                                        Numbers.text(total.upkeep()),
                                        Numbers.text(total.sprawlTax())));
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
                .forEach(link -> notes.put(
                        words.say("{from} to {to}", link.from(), link.to()),
                        words.say("link, costs {cost} to clear", link.clearCost())));
        return notes;
    }

    private List<String> traits(CitadelView.Plot plot) {
        Overlay.Ground ground = plot.ground();
        return Stream.of(
                        Optional.ofNullable(ground.hazard())
                                .map(hazard -> "! "
                                        + words.say(
                                                "{hazard} of severity {severity}, costs {cost} to clear",
                                                named(hazard.kind()),
                                                hazard.severity(),
                                                plot.clearCost())),
                        Optional.ofNullable(ground.deposit())
                                .map(deposit -> "$ "
                                        + words.say(
                                                "{deposit} of magnitude {magnitude}",
                                                named(deposit.resource()),
                                                deposit.magnitude())),
                        Optional.ofNullable(ground.feature()).map(feature -> "* " + named(feature.id())))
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
                .map(building -> symbol(building) + " " + named(building.kind()))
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
