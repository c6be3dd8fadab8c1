package dev.landwright.placement.select;

import dev.landwright.expression.Formula;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.DataFields;
import dev.landwright.pack.catalog.FeatureTemplate;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The game's own values that a template has at each Location of one world. Thread-safe. */
public final class FeatureData {
    private final DataFields fields;
    private final Function<Formula, double[]> everywhere;
    private final Map<String, double[]> columns = new ConcurrentHashMap<>();

    public FeatureData(Catalog catalog, Function<Formula, double[]> everywhere) {
        fields = catalog.data();
        this.everywhere = everywhere;
    }

    public Map<String, Object> of(FeatureTemplate template, int location) {
        return fields.of(
                template,
                formula -> columns.computeIfAbsent(formula.toString(), text -> everywhere.apply(formula))[location]);
    }
}
