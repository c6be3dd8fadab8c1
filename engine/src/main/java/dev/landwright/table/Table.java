package dev.landwright.table;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import dev.landwright.files.FileFaults;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Cell;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A table with commas, semicolons or tabs. Titles above the header, empty rows and spaces around cells are passed
 * over, and columns are found whatever their letter case, spaces and punctuation.
 */
public final class Table {
    /** What {@link #column} gives for a column that is not there. Every cell in it is empty. */
    public static final int ABSENT = -1;

    private static final int MOST_CELLS = 5_000_000;
    private static final int MOST_TITLE_ROWS = 30;
    private static final CsvFactory CSV = new CsvFactory();

    private final String path;
    private final Row header;
    private final List<Row> rows;
    private final Supplier<Decimals> decimals;
    private final char separator;

    /** One row of cells. */
    public final class Row {
        private final int line;
        private final int row;
        private final int firstColumn;
        private final List<String> cells;

        private Row(Line parsed) {
            line = parsed.number();
            row = parsed.row();
            firstColumn = parsed.firstColumn();
            cells = parsed.cells();
        }

        /** The line of the file, from 1. */
        public int line() {
            return line;
        }

        /** Where a spreadsheet shows it. The row is not the line once a cell has held a line break. */
        public Cell cell(int column) {
            return new Cell(row, firstColumn + column, equals(header) ? "" : header.text(column));
        }

        /** Empty where the row has no such cell. */
        public String text(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        /** Reads a decimal point or comma. Adds a problem, and gives NaN, for anything else, an empty cell too. */
        public double number(int column, Problems problems) {
            return number(text(column), column, problems);
        }

        /** As {@link #number}, for a value out of 100, which may end in a percent sign. */
        public double percentage(int column, Problems problems) {
            return number(Decimals.withoutPercent(text(column)), column, problems);
        }

        private double number(String text, int column, Problems problems) {
            try {
                return decimals.get().parse(text);
            } catch (ProblemException fault) {
                problems.add(problem(header.text(column) + " " + fault.getMessage()));
                return Double.NaN;
            }
        }

        /** The items of a cell that lists several, parted by commas, semicolons or bars. */
        public List<String> items(int column) {
            return Table.items(text(column));
        }

        public Problem problem(String message) {
            return new Problem(path, line, 0, message, "");
        }
    }

    private record Line(int number, int row, int firstColumn, List<String> cells) {
        Line rest() {
            return new Line(number, row, firstColumn + 1, cells.subList(1, cells.size()));
        }
    }

    private Table(String path, Line headerLine, List<Line> lines, char separator) {
        this.path = path;
        this.separator = separator;
        header = new Row(headerLine);
        rows = lines.stream().map(Row::new).toList();
        decimals = Suppliers.memoize(
                () -> Decimals.of(lines.stream().map(Line::cells).toList()));
    }

    /** The rows of a table whose columns are known by their places. */
    public static List<Row> rowsOf(SourceFile source) {
        char separator = Stream.of(';', ',', '\t')
                .max(Comparator.comparingInt(candidate -> lines(source, candidate, true).stream()
                        .mapToInt(line -> line.cells().size())
                        .sum()))
                .orElseThrow();
        return new Table(source.path(), new Line(0, 0, 1, List.of()), lines(source, separator, false), separator).rows;
    }

    /** The header is the first row that has one of the key columns. Throws a {@link ProblemException} if there is none. */
    public static Table parse(SourceFile source, List<String> keyColumns) {
        return parse(source, keyColumns, "\"" + keyColumns.get(0) + "\"");
    }

    /** {@code wanted} is how the problem of a missing header speaks of the key columns. */
    public static Table parse(SourceFile source, List<String> keyColumns, String wanted) {
        List<String> keys = keyColumns.stream().map(Words::key).toList();
        Line header = null;
        char separator = ',';
        for (char candidate : new char[] {',', ';', '\t'}) {
            for (Line line : lines(source, candidate, true)) {
                boolean named = line.cells().stream().map(Words::key).anyMatch(keys::contains);
                // The widest wins, as a title may happen to hold the name of a column.
                if (named
                        && (header == null
                                || (line.cells().size() > header.cells().size()
                                        && (candidate != separator
                                                || header.cells().size() == 1)))) {
                    header = line;
                    separator = candidate;
                }
            }
        }
        if (header == null) {
            throw new ProblemException(Problem.in(
                    source.path(),
                    "The table has no header: no row near the top has a column named " + wanted
                            + ". Add one that names the columns."));
        }
        Line top = header;
        List<Line> body = lines(source, separator, false).stream()
                .filter(line -> line.number() > top.number())
                .toList();
        // R and pandas number the rows in a first column that has no name.
        boolean indexed = top.cells().get(0).matches("|Unnamed: 0")
                && body.stream().allMatch(line -> line.cells().get(0).matches("\\d*"));
        Table table = indexed
                ? new Table(
                        source.path(), top.rest(), body.stream().map(Line::rest).toList(), separator)
                : new Table(source.path(), top, body, separator);
        table.checkWidths();
        return table;
    }

    /** The lines that hold anything, without their trailing empty cells. A {@code peek} reads the top, and forgives. */
    private static List<Line> lines(SourceFile source, char separator, boolean peek) {
        List<Line> lines = new ArrayList<>();
        int start = 1;
        try (CsvParser parser = CSV.createParser(source.text())) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            List<String> cells = new ArrayList<>();
            int count = 0;
            int row = 0;
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.VALUE_STRING) {
                    start = cells.isEmpty() ? parser.currentTokenLocation().getLineNr() : start;
                    cells.add(Cells.read(parser.getText()));
                    if (++count > MOST_CELLS) {
                        throw new ProblemException(
                                Problem.in(source.path(), "The table is over the limit of " + MOST_CELLS + " cells."));
                    }
                } else if (token == JsonToken.END_ARRAY) {
                    row++;
                    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                        cells.remove(cells.size() - 1);
                    }
                    if (!cells.isEmpty()) {
                        lines.add(new Line(start, row, 1, List.copyOf(cells)));
                    }
                    cells.clear();
                    if (peek && lines.size() > MOST_TITLE_ROWS) {
                        break;
                    }
                }
            }
        } catch (JsonProcessingException malformed) {
            if (!peek) {
                throw new ProblemException(new Problem(
                        source.path(),
                        start,
                        0,
                        "A quotation mark in or just after this row is not closed, or has text after it.",
                        ""));
            }
        } catch (IOException failure) {
            throw FileFaults.reading(source.path(), failure);
        }
        return lines;
    }

    private void checkWidths() {
        for (Row row : rows) {
            if (row.cells.size() > header.cells.size()) {
                throw new ProblemException(
                        row.problem(
                                "This row has " + row.cells.size() + " cells, but the header names "
                                        + header.cells.size()
                                        + ". Name every column, and put quotation marks around a cell that holds the separator."));
            }
        }
    }

    public static List<String> items(String cell) {
        return Splitter.onPattern("[,;|]").trimResults().omitEmptyStrings().splitToList(cell);
    }

    /** Reads text as this table writes numbers. The message of what it throws lacks its subject. */
    public double number(String text) {
        Decimals seen = decimals.get();
        // Semicolons come from the countries where 1.250 is above a thousand.
        return (separator == ';' && text.contains(".") ? new Decimals(true, seen.points()) : seen).parse(text);
    }

    public Row header() {
        return header;
    }

    /** The names in the header, as written. */
    public List<String> columns() {
        return header.cells;
    }

    /** The rows below the header that hold anything. */
    public List<Row> rows() {
        return rows;
    }

    /** The position of the first of these names that the header has, or {@link #ABSENT}. Throws if it has it twice. */
    public int column(String... names) {
        List<String> keys = header.cells.stream().map(Words::key).toList();
        for (String name : names) {
            int first = keys.indexOf(Words.key(name));
            if (first != keys.lastIndexOf(Words.key(name))) {
                throw new ProblemException(problem("Two columns are named \"" + name + "\". Rename one."));
            }
            if (first >= 0) {
                return first;
            }
        }
        return ABSENT;
    }

    /** As {@link #column}, but throws a {@link ProblemException} if there is none, and one seems to be it misspelt. */
    public int optionalColumn(String... names) {
        int column = column(names);
        for (String written : column == ABSENT ? header.cells : List.<String>of()) {
            for (String name : names) {
                if (Cells.isNearMiss(written, name)) {
                    throw new ProblemException(problem("The column \"" + written + "\" is not known. Did you mean \""
                            + name + "\"? To keep a column of notes, start its name with #."));
                }
            }
        }
        return column;
    }

    /** As {@link #column}, but throws a {@link ProblemException} if there is none. */
    public int requiredColumn(String... names) {
        int column = optionalColumn(names);
        if (column == ABSENT) {
            throw new ProblemException(problem("The table needs a column named \"" + names[0] + "\". It has "
                    + String.join(", ", columns()) + "."));
        }
        return column;
    }

    /** A problem at the header. */
    public Problem problem(String message) {
        return header.problem(message);
    }
}
