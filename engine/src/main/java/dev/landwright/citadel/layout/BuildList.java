package dev.landwright.citadel.layout;

import static java.util.stream.Collectors.joining;

import dev.landwright.pack.catalog.citadel.BuildingDefinition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * The buildings that reach a citadel level when none is raised above {@code buildingLevel}: the key ones, then the
 * smallest that make up the housing and the floor area.
 *
 * @param buildings the largest first
 */
public record BuildList(int level, int buildingLevel, List<BuildingDefinition> buildings) {
    /** Stands for every building at its own highest level. */
    public static final int DENSIFIED = Integer.MAX_VALUE;

    /** More than any site has plots for, so there is no use in counting on. */
    private static final int TOO_MANY = 101;

    public static BuildList of(Ladder ladder, int level, int buildingLevel) {
        List<BuildingDefinition> buildings = new ArrayList<>(ladder.keyBuildings(level));
        makeUp(
                ladder,
                buildings,
                ladder.level(level).housing(),
                kind -> Ladder.housing(kind, Math.min(kind.maxLevel(), buildingLevel)));
        makeUp(
                ladder,
                buildings,
                ladder.level(level).floorArea(),
                kind -> Ladder.floorArea(kind, Math.min(kind.maxLevel(), buildingLevel)));
        buildings.sort(Comparator.comparingInt(kind -> -kind.cells()));
        return new BuildList(level, buildingLevel, List.copyOf(buildings));
    }

    private static void makeUp(
            Ladder ladder,
            List<BuildingDefinition> buildings,
            long needed,
            ToDoubleFunction<BuildingDefinition> gives) {
        Optional<BuildingDefinition> best = ladder.catalog().buildings().values().stream()
                .filter(kind -> gives.applyAsDouble(kind) > 0)
                .min(Comparator.comparingInt(BuildingDefinition::cells)
                        .thenComparingDouble(kind -> -gives.applyAsDouble(kind))
                        .thenComparing(BuildingDefinition::id));
        while (best.isPresent()
                && buildings.size() < TOO_MANY
                && buildings.stream().mapToDouble(gives).sum() < needed) {
            buildings.add(best.get());
        }
    }

    public int cells() {
        return buildings.stream().mapToInt(BuildingDefinition::cells).sum();
    }

    @Override
    public String toString() {
        return text(id -> id);
    }

    public String text(UnaryOperator<String> named) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        buildings.forEach(kind -> counts.merge(
                named.apply(kind.id()) + (kind.cells() == 1 ? "" : " (" + kind.width() + "x" + kind.height() + ")"),
                1,
                Integer::sum));
        return counts.entrySet().stream()
                .map(each -> each.getValue() + " " + each.getKey())
                .collect(joining(", "));
    }
}
