package dev.landwright.pack.table;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.catalog.Catalog;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Cell;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.terrain.table.Table;
import dev.landwright.wording.Words;
import dev.landwright.yaml.Key;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What one table stands for. A table that is at fault gives one catalog, which carries its problems. */
public record Tables(List<SourceFile> catalogs, List<SourceFile> rules) {
    /** The heading over the names of rules. */
    public static final String RULE = "rule";

    /** The heading over whole tests. */
    public static final String WHEN = "when";

    /** The heading over what a mod's row does to its base. */
    public static final String CHANGE = "change";

    public static final String OVERRIDE = "override";
    static final String REMOVE = "remove";

    /** An empty cell of an override is a value too, so this bounds the text that a small file can make. */
    private static final int MOST_CELLS = 200_000;

    private static final int LONGEST_HEADING = 300;
    private static final Map<String, Class<?>> SECTIONS = sectionsIn(Catalog.class, "");

    public static Tables read(SourceFile file) {
        Problems problems = new Problems();
        Transcript catalog = new Transcript();
        Transcript rules = new Transcript();
        try {
            Outline outline = new Outline(new Cell(1, 1, ""), "");
            List<String> keys = new ArrayList<>(SECTIONS.keySet());
            keys.add(0, RULE);
            Table table = parse(file, keys);
            String key = table.column(RULE) == Table.ABSENT ? sectionOf(table) : RULE;
            Sheet sheet = new Sheet(file.path(), table, table.column(key), problems);
            if (key.equals(RULE)) {
                new RuleTable(sheet, rules).addTo(outline);
            } else {
                new CatalogTable(sheet, key, requireNonNull(SECTIONS.get(key))).addTo(outline);
            }
            outline.writeTo(catalog, "");
        } catch (ProblemException fault) {
            problems.addAll(fault.problems());
        }
        return problems.isEmpty()
                ? new Tables(catalog.files(file.path()), rules.files(file.path()))
                : new Tables(List.of(file.unreadable(problems.list())), List.of());
    }

    private static Table parse(SourceFile file, List<String> keys) {
        Table table = Table.parse(
                file,
                keys,
                "\"rule\", or after a section of the catalogs such as \"features\"");
        if ((long) table.rows().size() * table.columns().size() > MOST_CELLS
                || table.columns().stream().anyMatch(heading -> heading.length() > LONGEST_HEADING)) {
            throw new ProblemException(Problem.in(
                    file.path(),
                    "This table is past the limit of " + MOST_CELLS + " cells, or of " + LONGEST_HEADING
                            + " characters in a heading."));
        }
        return table;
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
