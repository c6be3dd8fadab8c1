package dev.landwright.pack.table;

import com.google.common.base.Splitter;
import dev.landwright.expression.Formula;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Cell;
import dev.landwright.yaml.Datum;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A section of the catalog, with a definition in each row. */
record CatalogTable(Sheet sheet, String section, Class<?> definition) {
    void addTo(Outline catalog) {
        Map<Integer, Column> columns = columns();
        for (Sheet.Entry entry : sheet.entries()) {
            List<String> path = new ArrayList<>(Splitter.on('.').splitToList(section));
            if (!entry.change().isEmpty()) {
                path.add(0, entry.change());
            }
            Outline rows = catalog.at(path, entry.cell(), "");
            if (entry.change().equals(Tables.REMOVE)) {
                rows.append(entry.cell(), Transcript.scalar(entry.name()));
            } else {
                Outline values = rows.at(List.of(entry.name()), entry.cell(), "{}");
                columns.forEach((index, column) -> add(entry, index, column, values));
            }
        }
    }

    private Map<Integer, Column> columns() {
        Map<Integer, Column> columns = new LinkedHashMap<>();
        Map<List<Object>, Integer> taken = new HashMap<>();
        for (int index : sheet.columns()) {
            try {
                columns.put(index, Column.of(sheet.heading(index), definition));
            } catch (ProblemException unknown) {
                sheet.faultOfHeading(
                        index,
                        sheet.heading(index).isEmpty()
                                ? "This column has no heading. To keep it as notes, put a # here."
                                : unknown.problems().get(0).message());
            }
        }
        columns.forEach((index, column) -> taken.putIfAbsent(column.path(), index));
        columns.forEach((index, column) -> {
            for (int length = 1; length <= column.path().size(); length++) {
                int other = taken.getOrDefault(column.path().subList(0, length), index);
                if (other != index) {
                    sheet.faultOfHeading(
                            index,
                            "\"" + sheet.heading(index) + "\" is already given by the column at "
                                    + sheet.table().header().cell(other) + ". Keep one of the two.");
                }
            }
        });
        return columns;
    }

    private void add(Sheet.Entry entry, int index, Column column, Outline values) {
        String text = entry.row().text(index);
        Cell cell = entry.row().cell(index);
        if (text.isEmpty()) {
            if (entry.change().equals(Tables.OVERRIDE)) {
                boolean inList = column.listed() || !column.keys().equals(column.path());
                values.at(column.keys(), cell, inList ? "[]" : "~");
            }
        } else if (column.listed()) {
            Outline list = values.at(column.path(), cell, "[]");
            entry.row().items(index).forEach(item -> list.append(cell, Transcript.scalar(item)));
        } else {
            values.at(column.path(), cell, Transcript.scalar(value(text, column, cell)));
        }
    }

    private String value(String text, Column column, Cell cell) {
        if (column.holdsNumbers() || column.type() == Formula.class) {
            return sheet.numbers(Sheet.truth(Sheet.oneLine(text)), cell).replace('\'', '"');
        }
        if (column.type() == Datum.class && text.matches("-?\\d+[.,]\\d+")) {
            // Only its declaration tells whether this is a number or text, so it is vetted here and read there.
            sheet.numbers(text, cell);
        }
        return column.type() == String.class || column.type() == Datum.class ? text : Sheet.truth(text);
    }
}
