package dev.landwright.pack.table;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Cell;
import dev.landwright.source.Problems;
import dev.landwright.table.Table;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What tables of definitions and of rules share: a column that names each row, one for a mod's change, and notes. */
record Sheet(String path, Table table, int key, Problems problems) {
    private static final List<String> CHANGES = List.of(Tables.OVERRIDE, Tables.REMOVE);
    private static final Pattern NUMERIC = Pattern.compile("[-+\u2212]?[.,]?\\d[\\d.,]*+([eE][-+]?\\d+)?");
    private static final String MONTH = "(Jan|Feb|M[a\u00E4]r|Mrz|Apr|Ma[iy]|Ju[nl]|Aug|Sep|O[ck]t|Nov|De[cz])";
    private static final Pattern DATE =
            Pattern.compile("\\d{1,4}([-/.])\\d\\d?\\1\\d{1,4}|\\d\\d?[-/]\\d\\d?|\\d{1,2}(\\. ?|-)" + MONTH
                    + "(-\\d+)?|" + MONTH + "[- ]\\d\\d");
    private static final Pattern FAILED_FORMULA = Pattern.compile("#[A-Z/0]+[!?]|#N/?[AV]|(Err|Fehler):\\d{3}|#{3,}");

    /** {@code change} is empty for a row that adds something. */
    record Entry(Table.Row row, String name, Cell cell, String change) {}

    /** The columns that hold values. */
    List<Integer> columns() {
        int change = changes();
        return IntStream.range(0, table.columns().size())
                .filter(column -> column != key && column != change)
                .filter(column -> !heading(column).startsWith("#"))
                .filter(column -> !heading(column).isEmpty()
                        || table.rows().stream()
                                .anyMatch(row -> !row.text(column).isEmpty()))
                .boxed()
                .toList();
    }

    /** The rows that are not notes. */
    List<Entry> entries() {
        int changes = changes();
        List<Integer> columns = columns();
        Map<String, Cell> seen = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (Table.Row row : table.rows()) {
            String name = row.text(key);
            String change = row.text(changes).toLowerCase(Locale.ROOT);
            Cell cell = row.cell(key);
            if (name.startsWith("#") && !FAILED_FORMULA.matcher(name).matches()) {
                continue;
            }
            Stream.concat(Stream.of(key), columns.stream())
                    .filter(column -> FAILED_FORMULA.matcher(row.text(column)).matches())
                    .forEach(column -> fault(
                            row.cell(column),
                            "The spreadsheet saved its error " + row.text(column)
                                    + " here. Mend the formula, or put a ' before text that begins with =, + or -."));
            if (name.isEmpty()) {
                if (columns.stream().anyMatch(column -> !row.text(column).isEmpty())) {
                    fault(cell, "This row has no name. To keep it as a note, put a # here.");
                }
            } else if (seen.putIfAbsent(name, cell) != null) {
                fault(cell, "\"" + name + "\" is already given in " + seen.get(name) + ". Keep one of the two.");
            } else if (!change.isEmpty() && !CHANGES.contains(change)) {
                fault(
                        row.cell(changes),
                        "This is empty for something new, or else override or remove, but is \"" + change + "\"."
                                + Suggestions.hint(change, CHANGES));
            } else {
                entries.add(new Entry(row, name, cell, change));
            }
        }
        return entries;
    }

    /** Not by {@link Table#column}, which would take a test such as "change >=" for it. */
    private int changes() {
        return Iterables.indexOf(table.columns(), Tables.CHANGE::equalsIgnoreCase);
    }

    String heading(int column) {
        return table.header().text(column);
    }

    /** A number or a range with decimal points, whichever way the table writes them. Any other text stays as it is. */
    String numbers(String text, Cell cell) {
        if (DATE.matcher(text).matches()) {
            fault(
                    cell,
                    "\"" + text + "\" is a date, which the spreadsheet may have made of a number such as 1.5."
                            + " Format the column as numbers and type it again. Write arithmetic with spaces, as in 1 / 3.");
            return text;
        }
        if (text.matches("\\([\\d.,]+\\)") && !cell.heading().endsWith(" in")) {
            fault(
                    cell,
                    "A spreadsheet may show a negative number as " + text
                            + ". Write it with a minus, or without brackets.");
        }
        List<String> ends = List.of(text.split(" ?\\.\\. ?", -1));
        if (!ends.stream().allMatch(end -> NUMERIC.matcher(end).matches())) {
            return text;
        }
        try {
            return ends.stream().map(table::number).map(Numbers::exact).collect(Collectors.joining(".."));
        } catch (ProblemException unclear) {
            fault(cell, "This " + unclear.getMessage());
            return text;
        }
    }

    /** Spreadsheets write these two in capitals, and in their own language. Any other text stays as it is. */
    static String truth(String text) {
        return switch (text) {
            case "TRUE", "True", "WAHR" -> "true";
            case "FALSE", "False", "FALSCH" -> "false";
            default -> text;
        };
    }

    static String oneLine(String text) {
        return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
    }

    /** For a heading that is none of those known. */
    static String hint(String unknown, List<String> known) {
        return Suggestions.nearest(
                        unknown,
                        Stream.concat(known.stream(), Stream.of(Tables.CHANGE)).toList())
                .map(meant -> " Did you mean \"" + meant + "\"?")
                .orElse(" To keep a column of notes, start its heading with #.");
    }

    void fault(Cell cell, String message) {
        problems.add(cell.problem(path, message));
    }

    void faultOfHeading(int column, String message) {
        fault(table.header().cell(column), message);
    }
}
