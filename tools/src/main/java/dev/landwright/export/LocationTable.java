package dev.landwright.export;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableMap;
import dev.landwright.json.JsonFormat;
import dev.landwright.location.Division;
import dev.landwright.table.Cells;
import dev.landwright.terrain.Level;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a game needs of each Location, as named columns. A value that a Location lacks is null. */
final class LocationTable {

    private final Map<String, List<?>> labels = new LinkedHashMap<>();
    private final Map<String, List<?>> facts;
    private final Map<String, List<?>> data;
    private final List<Chart.Place> places;

    LocationTable(List<Chart.Place> places) {
        this.places = places;
        add("id", Chart.Place::id);
        add("name", Chart.Place::name);
        add("kind", Chart.Place::kind);
        add("classId", Chart.Place::classId);
        if (places.stream().anyMatch(place -> place.tile() != null)) {
            add("column", place -> Objects.requireNonNull(place.tile()).column());
            add("row", place -> Objects.requireNonNull(place.tile()).row());
        }
        labels.putAll(columns(Chart.Place::labels, new LinkedHashMap<>()));
        add("neighbours", place -> place.neighbours().keySet());
        add("crossings", place -> place.neighbours().values());
        facts = columns(Chart.Place::facts, new TreeMap<>());
        data = columns(Chart.Place::data, new TreeMap<>());
    }

    private void add(String name, Function<Chart.Place, ?> value) {
        labels.put(name, places.stream().map(value).toList());
    }

    private Map<String, List<?>> columns(Function<Chart.Place, Map<String, ?>> values, Map<String, List<?>> columns) {
        for (Chart.Place place : places) {
            for (String name : values.apply(place).keySet()) {
                columns.computeIfAbsent(
                        name,
                        unused -> places.stream()
                                .map(each -> values.apply(each).get(name))
                                .toList());
            }
        }
        return columns;
    }

    /** An array for each column, which names no key twice, and so is a fraction of the size of an object for each row. */
    String json(Map<Level, List<Division>> divisions) {
        Map<String, Object> document = new LinkedHashMap<>(labels);
        document.put("facts", facts);
        document.put("data", data);
        divisions.forEach((level, all) -> document.put(
                level + "Names", all.stream().collect(ImmutableMap.toImmutableMap(Division::id, Division::name))));
        return JsonFormat.text(document) + "\n";
    }

    /** The pack's own columns begin with #, so that a fact such as "roughTerrain" is never read back as the biome. */
    String csv(IntFunction<String> colour) {
        Map<String, List<?>> columns = new LinkedHashMap<>();
        labels.forEach((name, values) -> {
            columns.put(name, values);
            columns.computeIfAbsent(
                    "colour",
                    unused -> IntStream.range(0, places.size()).mapToObj(colour).toList());
        });
        facts.forEach((name, values) -> columns.put("#facts." + name, values));
        data.forEach((name, values) -> columns.put("#data." + name, values));
        StringBuilder text = new StringBuilder(Cells.line(List.copyOf(columns.keySet())));
        IntStream.range(0, places.size())
                .forEach(row -> text.append(Cells.line(columns.values().stream()
                        .map(column -> cell(column.get(row)))
                        .toList())));
        return text.toString();
    }

    private static Object cell(@Nullable Object value) {
        if (value instanceof Double number) {
            return Cells.number(number);
        }
        if (value instanceof Collection<?> items) {
            return Joiner.on('|').join(items);
        }
        return value == null ? "" : value;
    }
}
