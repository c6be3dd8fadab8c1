package dev.landwright.pack.catalog;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.landwright.expression.Formula;
import dev.landwright.pack.PlacedBy;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Datum;
import dev.landwright.yaml.Doc;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The values of a game's own that its templates and classes may have. */
public record DataFields(
        @Doc("Those of Feature templates.") Map<String, DataField> features,
        @Doc("Those of classes.") Map<String, DataField> classes) {
    public static final String OF_FEATURES = "data.features";
    public static final String OF_CLASSES = "data.classes";

    /** What world.geojson, rules and the formulas of play call the engine's own values. */
    static final Set<String> OWN_KEYS = Set.of(
            "name",
            "featureId",
            "templateId",
            "locationId",
            "category",
            "discoveryState",
            "capacity",
            "isStart",
            "wholeId",
            "parentProvinceId",
            "parentAreaId",
            "parentRegionId",
            "strength",
            "quality",
            "risk",
            "discoveryDifficulty",
            "surveyDifficulty",
            "interactionDifficulty",
            "hinted");

    /** By name. {@code evaluate} gives a formula's value at the Feature's Location. */
    public Map<String, Object> of(FeatureTemplate template, ToDoubleFunction<Formula> evaluate) {
        return values(features, template.data(), evaluate);
    }

    /** By name. */
    public Map<String, Object> of(ClassDefinition shown, ToDoubleFunction<String> facts) {
        return values(classes, shown.data(), formula -> formula.evaluate(facts));
    }

    /** Of those fields that are stated or have a default. */
    public static Map<String, Object> values(
            Map<String, DataField> fields, Map<String, Datum> stated, ToDoubleFunction<Formula> evaluate) {
        if (fields.isEmpty()) {
            return Map.of();
        }
        Map<String, Object> values = new TreeMap<>();
        fields.forEach((name, field) -> Optional.ofNullable(field.valueOf(stated.get(name), evaluate))
                .ifPresent(value -> values.put(name, value)));
        return Collections.unmodifiableMap(values);
    }

    /** The names of the templates' numbers and booleans, sorted. */
    public List<String> numbersOfFeatures() {
        return features.values().stream()
                .filter(field -> field.type() != DataField.Type.TEXT)
                .map(DataField::id)
                .sorted()
                .toList();
    }

    /** Values as JSON or a host gave them, sorted, and with each number as a Long or a Double. */
    public static Map<String, Object> tidy(Map<String, Object> values) {
        return values.isEmpty() ? Map.of() : ImmutableSortedMap.copyOf(Maps.transformValues(values, DataFields::plain));
    }

    private static Object plain(Object value) {
        if (value instanceof Integer whole) {
            return whole.longValue();
        }
        return value instanceof BigDecimal decimal ? (Object) decimal.doubleValue() : value;
    }

    void check(Catalog catalog, Problems problems) {
        Iterables.concat(features.values(), classes.values()).forEach(field -> field.check(catalog, problems));
        for (FeatureTemplate template : catalog.features().values()) {
            check(features, template.id(), template.position(), template.data(), problems);
            formulasIn(template.data())
                    .filter(formula -> template.placedBy() == PlacedBy.SOURCE
                            && (!formula.labelTests().isEmpty()
                                    || formula.names().stream()
                                            .anyMatch(name -> catalog.followsFrom(name.name(), Measure.SOURCE))))
                    .forEach(formula -> problems.add(
                            formula.expression().position(),
                            "This is settled only after the sources are placed, so a source's data cannot read it."));
        }
        for (ClassDefinition each : catalog.classes().values()) {
            check(classes, each.id(), each.position(), each.data(), problems);
            formulasIn(each.data())
                    .flatMap(formula -> formula.partsBeyondArithmetic().stream())
                    .forEach(part -> problems.add(
                            part.position(),
                            "A class's data is arithmetic over its Location's own facts. Make " + part
                                    + " a fact, and read that."));
        }
    }

    static Stream<Formula> formulasIn(Map<String, Datum> stated) {
        return stated.values().stream().map(Datum::formula).filter(Objects::nonNull);
    }

    private static void check(
            Map<String, DataField> fields, String owner, Position at, Map<String, Datum> stated, Problems problems) {
        fields.forEach((name, field) -> {
            Datum value = stated.get(name);
            if (value != null) {
                field.check(value, problems);
            } else if (field.required()) {
                problems.add(
                        at, owner + " needs \"" + name + "\" under data, since " + field.position() + " requires it.");
            }
        });
    }
}
