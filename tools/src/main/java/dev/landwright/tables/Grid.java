package dev.landwright.tables;

import dev.landwright.pack.table.Tables;
import dev.landwright.table.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * A table whose every row overrides something of the base.
 *
 * @param key the heading over the names of the rows
 * @param rows by name, the values under each heading: numbers, or else text
 */
public record Grid(String key, List<String> headings, SortedMap<String, Map<String, Object>> rows) {
    /** It begins with a byte-order mark, without which Excel does not take it for UTF-8. */
    public String csv(boolean decimalComma) {
        List<Object> header = new ArrayList<>(List.of(key, Tables.CHANGE));
        header.addAll(headings);
        StringBuilder text = new StringBuilder("\uFEFF").append(line(header, decimalComma));
        rows.forEach((name, values) -> {
            List<Object> row = new ArrayList<>(List.of(name, Tables.OVERRIDE));
            headings.forEach(heading -> row.add(values.getOrDefault(heading, "")));
            text.append(line(row, decimalComma));
        });
        return text.toString();
    }

    private static String line(List<Object> cells, boolean decimalComma) {
        return Cells.line(
                cells.stream()
                        .map(cell -> cell instanceof String text ? new Cells.Verbatim(text) : cell)
                        .toList(),
                decimalComma);
    }
}
