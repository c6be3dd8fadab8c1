package dev.landwright.tables;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.table.Column;
import dev.landwright.table.Cells;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Key;
import dev.landwright.yaml.Node;
import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The templates as their files state them, so that a number that reads a parameter still does. */
public final class TemplateGrid {
    private static final String SECTION = "features";

    /** It has a column even where no template states one, since it is the first thing that a designer reaches for. */
    private static final String BUDGET = "budget";

    private TemplateGrid() {}

    /** The catalog must be that of a sound pack. */
    public static Grid of(Node.Mapping catalog) {
        SortedMap<String, Map<String, Object>> rows = new TreeMap<>();
        if (catalog.get(SECTION) instanceof Node.Mapping templates) {
            templates.entries().forEach((id, template) -> {
                Map<String, Object> row = new HashMap<>();
                flatten(template.value(), FeatureTemplate.class, "", row);
                rows.put(id, row);
            });
        }
        List<String> order = List.copyOf(Key.writtenIn(FeatureTemplate.class).keySet());
        TreeSet<String> headings = new TreeSet<>(Comparator.comparing((String heading) -> heading.contains("."))
                .thenComparingInt(heading -> order.indexOf(heading.replaceFirst("\\..*", "")))
                .thenComparing(Comparator.naturalOrder()));
        headings.add(BUDGET);
        rows.values().forEach(row -> headings.addAll(row.keySet()));
        return new Grid(SECTION, List.copyOf(headings), rows);
    }

    private static void flatten(Node node, Type type, String heading, Map<String, Object> row) {
        Class<?> raw = Column.rawOf(type);
        String prefix = heading.isEmpty() ? "" : heading + ".";
        if (Binder.isAbsent(node)) {
            return;
        }
        if (raw == List.class) {
            List<Node> items = node instanceof Node.Sequence list ? list.items() : List.of(node);
            if (Column.fitsOneCell(Column.partOf(type))) {
                row.put(heading, items.stream().map(TemplateGrid::text).collect(Collectors.joining(", ")));
            } else {
                for (int index = 0; index < items.size(); index++) {
                    flatten(items.get(index), Column.partOf(type), prefix + (index + 1), row);
                }
            }
        } else if (node instanceof Node.Mapping mapping) {
            mapping.entries()
                    .forEach((name, entry) -> flatten(
                            entry.value(),
                            raw == Map.class
                                    ? Column.partOf(type)
                                    : requireNonNull(Key.writtenIn(raw).get(name))
                                            .type()
                                            .getType(),
                            prefix + name,
                            row));
        } else {
            String text = text(node);
            boolean number = raw != String.class && text.matches("-?(0|[1-9]\\d{0,8})(\\.\\d{1,6})?");
            row.put(heading, number ? Cells.number(Double.parseDouble(text)) : text);
        }
    }

    private static String text(Node value) {
        return ((Node.Scalar) value).text().strip();
    }
}
