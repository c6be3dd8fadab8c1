package dev.landwright.world.assembly;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import com.google.common.collect.Table;
import com.google.common.collect.TreeBasedTable;
import dev.landwright.facts.Facts;
import dev.landwright.location.Cell;
import dev.landwright.location.Division;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.Scope;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** A map with the names, classes and facts that were set on it by hand. Not thread-safe. */
final class HandGround {
    private static final double WHOLE = 100;

    private final Geography base;
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, String> classes = new HashMap<>();
    private final Table<String, String, Double> facts = TreeBasedTable.create();

    HandGround(Geography base) {
        this.base = base;
    }

    void name(Scope scope, String id, String name) {
        names.put(scope + id, name);
    }

    void classify(Cell cell, String derivedClass) {
        classes.put(cell.id(), derivedClass);
    }

    void set(Cell cell, String fact, double value) {
        facts.put(cell.id(), fact, value);
    }

    /** {@code derive} is asked only where a coverage is set, since the others must then share what is left. */
    Geography geography(Catalog catalog, Function<Geography, FactDerivation> derive) {
        Map<String, double[]> supplied = new HashMap<>(Maps.transformValues(base.suppliedFacts(), double[]::clone));
        Geography edited = new Geography(
                base.widthMetres(),
                base.heightMetres(),
                base.layout(),
                base.cells().stream()
                        .map(cell -> cell.called(
                                names.getOrDefault(Scope.LOCATION + cell.id(), cell.name()),
                                classes.getOrDefault(cell.id(), "")))
                        .toList(),
                named(Scope.PROVINCE, base.provinces()),
                named(Scope.AREA, base.areas()),
                named(Scope.REGION, base.regions()),
                base.measures(),
                supplied,
                base.notes(),
                base.rivers());
        Supplier<FactDerivation> before = Suppliers.memoize(() -> derive.apply(base));
        for (int index = 0; index < base.cells().size(); index++) {
            Cell cell = base.cells().get(index);
            Map<String, Double> values = new TreeMap<>(facts.row(cell.id()));
            List<String> coverages = values.isEmpty() ? List.of() : coveragesOf(catalog, cell);
            if (!Collections.disjoint(coverages, values.keySet())) {
                shareTheRest(values, coverages, before.get().factsOf(index));
            }
            for (Map.Entry<String, Double> value : values.entrySet()) {
                supplied.computeIfAbsent(value.getKey(), fact -> noneSupplied())[index] = value.getValue();
            }
        }
        return edited;
    }

    private double[] noneSupplied() {
        double[] values = new double[base.cells().size()];
        Arrays.fill(values, Double.NaN);
        return values;
    }

    private static List<String> coveragesOf(Catalog catalog, Cell cell) {
        return catalog.facts().values().stream()
                .filter(fact -> fact.coverage() && fact.on().includes(cell.kind()))
                .map(FactDefinition::id)
                .sorted()
                .toList();
    }

    /** The coverages that are not set keep their proportions. */
    private static void shareTheRest(Map<String, Double> values, List<String> coverages, Facts before) {
        double set = coverages.stream()
                .mapToDouble(fact -> values.getOrDefault(fact, 0.0))
                .sum();
        double rest = coverages.stream()
                .filter(fact -> !values.containsKey(fact))
                .mapToDouble(before::get)
                .sum();
        coverages.forEach(fact ->
                values.putIfAbsent(fact, rest == 0 ? 0 : before.get(fact) * Math.max(0, WHOLE - set) / rest));
    }

    private List<Division> named(Scope scope, List<Division> divisions) {
        return divisions.stream()
                .map(each -> new Division(
                        each.id(),
                        names.getOrDefault(scope + each.id(), each.name()),
                        each.parentId(),
                        each.sourceId()))
                .toList();
    }
}
