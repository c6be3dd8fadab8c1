package dev.landwright.location.adopt;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import dev.landwright.location.Point;
import dev.landwright.location.finished.FinishedLocation;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.table.Table;
import dev.landwright.table.TableText;
import dev.landwright.wording.Suggestions;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads finished Locations from a table: a row for each, with a column for each fact that any of them gives. */
final class FinishedTable {
    private static final List<String> ID_COLUMN = List.of("locationId", "id");
    private static final List<String> OTHER_COLUMNS =
            List.of("name", "kind", "neighbours", "x", "y", "parentProvinceId", "parentAreaId", "parentRegionId");

    private final Table table;
    private final Map<String, FactDefinition> definitions;
    private final Problems problems = new Problems();
    private final Set<Integer> used = new HashSet<>();
    private final int id;
    private final int name;
    private final int kind;
    private final int neighbours;
    private final int x;
    private final int y;
    private final int province;
    private final int area;
    private final int region;
    private final SortedMap<String, Integer> facts = new TreeMap<>();
    private final Set<String> ids;

    FinishedTable(Path file, Map<String, FactDefinition> definitions) {
        this.definitions = definitions;
        Set<String> factNames = definitions.keySet();
        table = Table.parse(TableText.read(file, file.toString(), StandardCharsets.UTF_8), ID_COLUMN);
        if (table.column("r", "red", "colour", "color") != Table.ABSENT && table.column("kind") == Table.ABSENT) {
            throw new ProblemException(table.problem(
                    "A table alone is read as finished Locations, but this one gives the colours of an id texture."
                            + " Give its folder instead."));
        }
        table.requiredColumn("kind");
        id = take(ID_COLUMN.toArray(String[]::new));
        name = take("name");
        kind = take("kind");
        neighbours = take("neighbours", "neighbors", "neighbourLocationIds");
        x = take("x");
        y = take("y");
        province = take("parentProvinceId");
        area = take("parentAreaId");
        region = take("parentRegionId");
        ids = table.rows().stream().map(row -> row.text(id)).collect(Collectors.toSet());
        for (String fact : new TreeSet<>(factNames)) {
            int column = table.column(fact);
            if (column != Table.ABSENT && used.add(column)) {
                facts.put(fact, column);
            }
        }
        reportUnknownColumns(
                Stream.concat(OTHER_COLUMNS.stream(), factNames.stream()).toList());
    }

    SuppliedLocations read() {
        List<Table.Row> rows = table.rows();
        List<FinishedLocation> locations = rows.stream().map(this::location).toList();
        problems.throwIfAny();
        return new SuppliedLocations(
                locations, (index, fault) -> rows.get(index).problem(fault));
    }

    private int take(String... names) {
        int column = table.column(names);
        used.add(column);
        return column;
    }

    private void reportUnknownColumns(List<String> known) {
        for (int column = 0; column < table.columns().size(); column++) {
            String header = table.columns().get(column);
            int place = column;
            boolean blank = header.isEmpty()
                    && table.rows().stream().allMatch(row -> row.text(place).isEmpty());
            if (!used.contains(column) && !blank && !header.startsWith("#")) {
                problems.add(table.problem("The column \"" + header + "\" is not a fact of this pack."
                        + Suggestions.hint(header, known) + " To keep a column of notes, start its name with #."));
            }
        }
    }

    private FinishedLocation location(Table.Row row) {
        Map<String, Double> values = new TreeMap<>();
        facts.forEach((fact, column) -> {
            if (!row.text(column).isEmpty()) {
                boolean outOfHundred = requireNonNull(definitions.get(fact)).max() == 100;
                values.put(fact, outOfHundred ? row.percentage(column, problems) : row.number(column, problems));
            }
        });
        boolean placed = !row.text(x).isEmpty();
        if (placed == row.text(y).isEmpty()) {
            problems.add(row.problem("This row has only one of x and y. Give both or neither."));
            placed = false;
        }
        return new FinishedLocation(
                row.text(id),
                row.text(name),
                SuppliedLocations.kind(row.text(kind), fault -> problems.add(row.problem(fault))),
                row.items(neighbours).stream().flatMap(this::neighboursIn).toList(),
                values,
                placed ? new Point(row.number(x, problems), row.number(y, problems)) : null,
                List.of(),
                SuppliedLocations.parents(row.text(province), row.text(area), row.text(region)));
    }

    /** Spaces part ids too, unless they are within one. */
    private Stream<String> neighboursIn(String item) {
        List<String> words = Splitter.onPattern("\\s+").splitToList(item);
        return ids.contains(item) || !ids.containsAll(words) ? Stream.of(item) : words.stream();
    }
}
