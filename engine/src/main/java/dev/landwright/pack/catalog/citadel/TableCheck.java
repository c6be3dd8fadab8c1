package dev.landwright.pack.catalog.citadel;

import static java.util.Objects.requireNonNull;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import java.util.Map;
import java.util.stream.Stream;

/** Finds what no single value of a {@link CitadelCatalog} shows to be wrong. */
record TableCheck(CitadelCatalog catalog, Problems problems) {
    void run() {
        needsAny(catalog.levels(), "levels");
        needsAny(catalog.planetTypes(), "planetTypes");
        needsAny(catalog.terrains(), "terrains");
        needsAny(catalog.energySources(), "energySources");
        CitadelCatalog.Slots slots = catalog.slots();
        if (slots.least() > slots.most()) {
            problems.add(
                    catalog.position(),
                    "slots.least is " + slots.least() + ", above slots.most of " + slots.most() + ". Swap them.");
        }
        catalog.levels().forEach(this::level);
        catalog.shapes().values().forEach(this::shape);
        catalog.energySources().values().forEach(this::energySource);
        catalog.terrains().values().stream()
                .filter(terrain -> !terrain.colour().matches("#?\\p{XDigit}{6}"))
                .forEach(terrain -> problems.add(
                        terrain.position(),
                        "colour is \"" + terrain.colour() + "\". Write six hexadecimal digits, as in a4c46c."));
        if (catalog.defaultProfile().size() > slots.largestSize()) {
            problems.add(
                    catalog.position(),
                    "defaultProfile.size is " + catalog.defaultProfile().size() + ", but sizes run from 1 to "
                            + slots.largestSize() + ".");
        }
        LocationMapping mapping = catalog.fromLocation();
        if (mapping != null) {
            onlyArithmetic(mapping.size());
            Stream.of(mapping.planetTypes(), mapping.terrains(), mapping.hazards())
                    .forEach(scores -> scores.values().forEach(this::onlyArithmetic));
        }
        if (mapping != null
                && (mapping.planetTypes().isEmpty() || mapping.terrains().isEmpty())) {
            problems.add(
                    mapping.position(), "fromLocation needs a formula for at least one planet type and one terrain.");
        }
    }

    /** These formulas are worked out once, with no neighbours to look at and no noise to draw. */
    private void onlyArithmetic(Formula formula) {
        for (Expression part : formula.partsBeyondArithmetic()) {
            problems.add(part.position(), part + " works only in the formula of a fact, not under citadel.");
        }
    }

    private void needsAny(Map<?, ?> section, String name) {
        if (section.isEmpty()) {
            problems.add(catalog.position(), "citadel needs at least one entry under " + name + ".");
        }
    }

    private void level(int number, LevelDefinition level) {
        LevelDefinition below = catalog.levels().get(number - 1);
        if (number == 1 && level.standardCells() > catalog.slots().least()) {
            problems.add(
                    level.position(),
                    "Level 1 needs " + level.standardCells() + " cells, but a site may have only "
                            + catalog.slots().least() + ". Raise slots.least.");
        } else if (number > 1 && below == null) {
            problems.add(
                    level.position(),
                    "Level " + number + " has no level " + (number - 1)
                            + " below it. Number the levels from 1 without gaps.");
        } else if (below != null) {
            notBelow(level, "minCells", level.minCells(), below.minCells());
            notBelow(level, "minCells + spareCells", level.standardCells(), below.standardCells());
            notBelow(
                    level,
                    "revealed",
                    level.revealed().doubleValue(),
                    below.revealed().doubleValue());
            notBelow(level, "floorArea", level.floorArea(), below.floorArea());
            notBelow(level, "housing", level.housing(), below.housing());
        }
        for (String key : level.keyBuildings()) {
            String other = requireNonNull(catalog.buildings().get(key)).standsInFor();
            if (other != null) {
                problems.add(
                        level.position(),
                        key + " stands in for " + other + ", so it cannot be a key building itself. Name " + other
                                + " here.");
            }
        }
    }

    private void notBelow(LevelDefinition level, String key, double value, double before) {
        if (value < before) {
            problems.add(
                    level.position(),
                    key + " is " + Numbers.text(value) + " here but " + Numbers.text(before)
                            + " at the level before. It may not fall as levels rise.");
        }
    }

    private void shape(ShapeDefinition shape) {
        if (shape.footprintCap() > catalog.levels().size()) {
            problems.add(
                    shape.position(),
                    "footprintCap is " + shape.footprintCap() + ", but the highest level is "
                            + catalog.levels().size() + ".");
        }
        onlyArithmetic(shape.upkeepPerSlot());
        onlyArithmetic(shape.baselinePower());
        Stream.of(shape.upkeepPerSlot(), shape.baselinePower())
                .flatMap(formula -> formula.names().stream())
                .filter(name -> !name.name().equals(ShapeDefinition.SLOTS))
                .forEach(name -> problems.add(
                        name.position(),
                        "This formula can read only \"" + ShapeDefinition.SLOTS + "\", not \"" + name.name() + "\"."));
    }

    private void energySource(Traits.EnergySource source) {
        if (source.supplyByLevel().size() != catalog.levels().size()) {
            problems.add(
                    source.position(),
                    "supplyByLevel has " + Numbers.count(source.supplyByLevel().size(), "number")
                            + ". Give one for each of the " + catalog.levels().size() + " levels.");
        }
    }
}
