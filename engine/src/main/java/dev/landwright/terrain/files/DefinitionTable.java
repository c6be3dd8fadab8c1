package dev.landwright.terrain.files;

import static java.util.Objects.requireNonNull;

import dev.landwright.problem.Position;
import dev.landwright.problem.Problems;
import dev.landwright.problem.Words;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.files.WorldFile.Column;
import dev.landwright.terrain.table.Table;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a definition table. */
final class DefinitionTable {
    /** One row. {@code biome} is empty if the table gives none. */
    record Entry(Definition definition, @Nullable Shade shade, String biome, Table.Row row) {}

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
            case NAME -> endingIn("name");
            case KIND -> endingIn("kind", "type");
            case PARENT -> table.column("parent", "parent id");
            case BIOME -> endingIn("biome", "terrain");
            case VALUE -> table.column("value", "grey", "gray");
            case COLOUR -> table.column("colour", "color", "hex");
            case RED -> table.column("red", "r");
            case GREEN -> table.column("green", "g");
            case BLUE -> table.column("blue", "b");
        };
    }

    /** A column with one of these names, or the only one whose name ends so, as "province_type" does. */
    private int endingIn(String... names) {
        List<String> similar = table.columns().stream()
                .filter(name -> Stream.of(names).anyMatch(Words.key(name)::endsWith))
                .toList();
        return similar.size() == 1 ? table.column(similar.get(0)) : table.column(names);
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
                Definition definition =
                        new Definition(id, text(row, Column.NAME), kind(row), parent.isEmpty() ? null : parent);
                entries.add(new Entry(definition, shade(row), text(row, Column.BIOME), row));
            }
        }
        return entries;
    }

    private @Nullable Ground kind(Table.Row row) {
        String kind = text(row, Column.KIND);
        return switch (Words.key(kind)) {
            case "" -> null;
            case "land", "landinland", "landcoastal" -> Ground.LAND;
            case "sea", "ocean", "waternarrow", "watercoast", "wateropen" -> Ground.SEA;
            case "lake", "waterinlandlake" -> Ground.LAKE;
            default -> {
                problems.add(
                        row.problem(
                                "The kind \"" + kind
                                        + "\" is not land, sea, ocean or lake. Change it or, if this column is not the kind, rename the column."));
                yield null;
            }
        };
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
            List<Integer> levels = parts.stream()
                    .flatMap(part -> Shade.whole(part).stream())
                    .filter(part -> part >= 0 && part < 256)
                    .toList();
            return orProblem(
                    Optional.of(levels)
                            .filter(rgb -> rgb.size() == 3)
                            .map(rgb -> new Shade(rgb.get(0) << 16 | rgb.get(1) << 8 | rgb.get(2), true)),
                    row,
                    "Red, green and blue must be whole numbers from 0 to 255, but are " + String.join(", ", parts)
                            + ".");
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
