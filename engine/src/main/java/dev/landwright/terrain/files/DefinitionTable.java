package dev.landwright.terrain.files;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.LocationKind;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.table.Table;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.files.WorldFile.Column;
import dev.landwright.wording.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a definition table. */
final class DefinitionTable {
    /** One row. {@code biome} is empty if the table gives none. */
    record Entry(Definition definition, @Nullable Shade shade, String biome, Table.Row row) {
        boolean hasColour() {
            return shade != null && shade.colour();
        }
    }

    /** The kinds that the ground and the neighbours leave open. */
    private static final Map<String, LocationKind> SEA_KINDS =
            Map.of("waternarrow", LocationKind.WATER_NARROW, "watercoast", LocationKind.WATER_COAST);

    private final Table table;
    private final Map<Column, Integer> columns = new EnumMap<>(Column.class);
    private final Problems problems;

    private DefinitionTable(Table table, Map<Column, String> renamed, List<String> idNames, Problems problems) {
        this.table = table;
        this.problems = problems;
        for (Column column : Column.values()) {
            String name = renamed.get(column);
            columns.put(column, name != null ? table.requiredColumn(name) : usual(column, idNames));
        }
    }

    /** {@code subject} is the level, or "biome": what an id is the id of. */
    static List<Entry> read(
            Folder folder, String file, Position at, Map<Column, String> renamed, String subject, Problems problems) {
        List<String> idNames = renamed.containsKey(Column.ID)
                ? List.of(renamed.get(Column.ID))
                : List.of("id", subject + " id", subject, "province");
        return new DefinitionTable(folder.table(file, at, idNames), renamed, idNames, problems).entries();
    }

    private int usual(Column column, List<String> idNames) {
        return switch (column) {
            case ID -> table.requiredColumn(idNames.toArray(String[]::new));
            case NAME -> endingIn(place -> true, "name");
            case KIND -> endingIn(this::holdsKinds, "kind", "type");
            case PARENT -> table.optionalColumn("parent", "parent id");
            case BIOME -> endingIn(place -> true, "biome", "terrain");
            case VALUE -> table.optionalColumn("value", "grey", "gray");
            case COLOUR -> table.optionalColumn("colour", "color", "hex");
            case RED -> table.optionalColumn("red", "r");
            case GREEN -> table.optionalColumn("green", "g");
            case BLUE -> table.optionalColumn("blue", "b");
        };
    }

    /** A column with one of these names, or the only one whose name ends so, as "province_type" does, or that fits. */
    private int endingIn(IntPredicate fits, String... names) {
        List<Integer> similar = table.columns().stream()
                .filter(name -> !name.startsWith("#") && Stream.of(names).anyMatch(Words.key(name)::endsWith))
                .map(table::column)
                .toList();
        List<Integer> fitting = similar.size() == 1
                ? similar
                : similar.stream().filter(fits::test).toList();
        return fitting.size() == 1 ? fitting.get(0) : table.optionalColumn(names);
    }

    private boolean holdsKinds(int column) {
        return table.rows().stream().anyMatch(row -> kindNamed(row.text(column)) != null);
    }

    private String text(Table.Row row, Column column) {
        return row.text(requireNonNull(columns.get(column)));
    }

    private List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        for (Table.Row row : table.rows()) {
            String id = text(row, Column.ID);
            String parent = text(row, Column.PARENT);
            if (id.isEmpty()) {
                problems.add(row.problem("This row has no id."));
            } else {
                Definition definition = new Definition(
                        id,
                        text(row, Column.NAME),
                        kind(text(row, Column.KIND), row, problems),
                        parent.isEmpty() ? null : parent,
                        SEA_KINDS.get(Words.key(text(row, Column.KIND))));
                entries.add(new Entry(definition, shade(row), text(row, Column.BIOME), row));
            }
        }
        return entries;
    }

    static @Nullable Ground kind(String word, Table.Row row, Problems problems) {
        Ground kind = kindNamed(word);
        if (kind == null && !Words.key(word).isEmpty()) {
            problems.add(
                    row.problem("The kind \"" + word + "\" is not land, sea, ocean, water or lake. Change it or, if"
                            + " this column is not the kind, rename the column."));
        }
        return kind;
    }

    private static @Nullable Ground kindNamed(String word) {
        return switch (Words.key(word)) {
            case "land", "landinland", "landcoastal" -> Ground.LAND;
            case "sea", "ocean", "water", "waternarrow", "watercoast", "wateropen" -> Ground.SEA;
            case "lake", "waterinlandlake" -> Ground.LAKE;
            default -> null;
        };
    }

    static Shade colour(List<String> parts, Table.Row row, Problems problems) {
        List<Integer> levels = parts.stream()
                .flatMap(part -> Shade.whole(part).stream())
                .filter(part -> part >= 0 && part < 256)
                .toList();
        if (levels.size() == 3) {
            return new Shade(levels.get(0) << 16 | levels.get(1) << 8 | levels.get(2), true);
        }
        problems.add(row.problem(
                "Red, green and blue must be whole numbers from 0 to 255, but are " + String.join(", ", parts) + "."));
        return Shade.FAULTY;
    }

    /** Null where the row has none. Without a column for it, a numeric id is its own grey value. */
    private @Nullable Shade shade(Table.Row row) {
        List<String> parts = Stream.of(Column.RED, Column.GREEN, Column.BLUE)
                .map(column -> text(row, column))
                .toList();
        String value = text(row, Column.VALUE);
        String colour = text(row, Column.COLOUR);
        if (!value.isEmpty()) {
            return orProblem(
                    Shade.parse(value),
                    row,
                    "The value \"" + value + "\" is not a whole number up to " + Shade.MOST + ".");
        }
        if (!String.join("", parts).isEmpty()) {
            return colour(parts, row, problems);
        }
        if (!colour.isEmpty()) {
            return orProblem(
                    Shade.parseColour(colour), row, "The colour \"" + colour + "\" is not of the form #rrggbb.");
        }
        return Shade.parse(text(row, Column.ID)).orElse(null);
    }

    private Shade orProblem(Optional<Shade> shade, Table.Row row, String message) {
        if (shade.isEmpty()) {
            problems.add(row.problem(message));
        }
        return shade.orElse(Shade.FAULTY);
    }
}
