package dev.landwright.pack.table;

import dev.landwright.source.Cell;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The YAML that a table stands for. A step of a path is a key, or an {@link Integer} for an item of a list. */
final class Outline {
    private final Cell cell;
    private final String value;
    private final Map<String, Outline> keys = new LinkedHashMap<>();
    private final Map<Integer, Outline> items = new TreeMap<>();

    /** {@code value} is YAML, and stands only as long as nothing is put beneath. */
    Outline(Cell cell, String value) {
        this.cell = cell;
        this.value = value;
    }

    /** What is at that path, which is made with this value if there is nothing yet. */
    Outline at(List<?> path, Cell from, String yaml) {
        Outline place = this;
        for (Object step : path) {
            place = step instanceof Integer index
                    ? place.items.computeIfAbsent(index, absent -> new Outline(from, yaml))
                    : place.keys.computeIfAbsent(step.toString(), absent -> new Outline(from, yaml));
        }
        return place;
    }

    void append(Cell from, String yaml) {
        at(List.of(items.size()), from, yaml);
    }

    void writeTo(Transcript out, String indent) {
        keys.forEach((key, inner) -> inner.write(out, indent, Transcript.scalar(key) + ":"));
        items.values().forEach(inner -> inner.write(out, indent, "-"));
    }

    private void write(Transcript out, String indent, String lead) {
        out.add(cell, indent + lead + (keys.isEmpty() && items.isEmpty() ? " " + value : ""));
        writeTo(out, indent + "  ");
    }
}
