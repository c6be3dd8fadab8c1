package dev.landwright.pack.table;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.catalog.Catalog;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Cell;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.table.Table;
import dev.landwright.wording.Words;
import dev.landwright.yaml.Key;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns the tables of one pack into the catalogs and rules that they stand for. */
public final class Tables {
    /** The heading over the names of rules. */
    public static final String RULE = "rule";

    /** The heading over whole tests. */
    public static final String WHEN = "when";

    /** The heading over what a mod's row does to its base. */
    public static final String CHANGE = "change";

    public static final String OVERRIDE = "override";
    public static final String HOW_TO_OVERRIDE = "write override in a column headed \"change\".";
    static final String REMOVE = "remove";

    /** An empty cell can be a value too, and a heading is repeated in every row, so small files can stand for much. */
    private static final int MOST_CELLS = 300_000;

    private static final int MOST_CHARACTERS = 16 << 20;
    private static final int LONGEST_HEADING = 300;
    private static final int LONGEST_CELL = 32_767;
    private static final Map<String, Class<?>> SECTIONS = sectionsIn(Catalog.class, "");

    private final List<SourceFile> catalogs;
    private final List<SourceFile> rules;
    private long cells;
    private long characters;

    /** Adds to these lists. A table that is at fault gives one catalog, which carries its problems. */
    public Tables(List<SourceFile> catalogs, List<SourceFile> rules) {
        this.catalogs = catalogs;
        this.rules = rules;
    }

    public void read(SourceFile file) {
        Problems problems = new Problems();
        Transcript yaml = new Transcript(this::spend);
        Transcript drl = new Transcript(this::spend);
        try {
            Outline outline = new Outline(new Cell(1, 1, ""), "");
            Table table = parse(file);
            String key = table.column(RULE) == Table.ABSENT ? sectionOf(table) : RULE;
            Sheet sheet = new Sheet(file.path(), table, table.column(key), problems);
            if (key.equals(RULE)) {
                new RuleTable(sheet, drl).addTo(outline);
            } else {
                new CatalogTable(sheet, key, requireNonNull(SECTIONS.get(key))).addTo(outline);
            }
            outline.writeTo(yaml, "");
        } catch (ProblemException fault) {
            problems.addAll(fault.in(file.path()).problems());
        }
        if (problems.isEmpty()) {
            catalogs.addAll(yaml.files(file.path()));
            rules.addAll(drl.files(file.path()));
        } else {
            catalogs.add(file.unreadable(problems.list()));
        }
    }

    private Table parse(SourceFile file) {
        List<String> keys = new ArrayList<>(SECTIONS.keySet());
        keys.add(RULE);
        Table table = Table.parse(file, keys, "\"rule\", or after a section of the catalogs such as \"features\"");
        int width = table.columns().size();
        cells += (table.rows().size() + 1L) * width;
        spend(0);
        refuseLongCells(file, table.header(), width, LONGEST_HEADING);
        table.rows().forEach(row -> refuseLongCells(file, row, width, LONGEST_CELL));
        return table;
    }

    private static void refuseLongCells(SourceFile file, Table.Row row, int width, int longest) {
        for (int column = 0; column < width; column++) {
            if (row.text(column).length() > longest) {
                throw new ProblemException(
                        row.cell(column).problem(file.path(), "This is past the limit of " + longest + " characters."));
            }
        }
    }

    private void spend(int more) {
        characters += more;
        if (cells > MOST_CELLS || characters > MOST_CHARACTERS) {
            throw new ProblemException(
                    "With this file the pack's tables are past the limit of " + MOST_CELLS + " cells, or of "
                            + (MOST_CHARACTERS >> 20) + " MB once each cell is written out with its heading.");
        }
    }

    private static String sectionOf(Table table) {
        return table.columns().stream()
                .flatMap(heading -> SECTIONS.keySet().stream()
                        .filter(section -> Words.key(section).equals(Words.key(heading))))
                .findFirst()
                .orElseThrow();
    }

    /** The type of the definitions in each section, by its dotted path. */
    private static Map<String, Class<?>> sectionsIn(Class<?> type, String prefix) {
        Map<String, Class<?>> sections = new LinkedHashMap<>();
        Key.writtenIn(type).forEach((name, key) -> {
            if (key.isNested()) {
                sections.putAll(sectionsIn(key.rawType(), prefix + name + "."));
            } else if (key.rawType() == Map.class
                    && Column.partOf(key.type().getType()) instanceof Class<?> definition
                    && Key.hasKeys(definition)) {
                sections.put(prefix + name, definition);
            }
        });
        return sections;
    }
}
