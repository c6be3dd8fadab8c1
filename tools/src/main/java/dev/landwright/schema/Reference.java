package dev.landwright.schema;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.landwright.pack.catalog.Catalog;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Key;
import dev.landwright.yaml.Range;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Every key of the catalogs, as Markdown: a table for each record, in the order in which the sections lead to them. */
public final class Reference {
    private static final String INTRODUCTION = """
            # Catalogs: every key

            <!-- Made from the loader's types by: landwright schema --reference > docs/catalogs.md -->

            Every `*.yaml` under `catalogs/`, `content/` and `rules/` that is not a test is a catalog. Any file may hold any
            section, and several may add to one, but only one may give an id or a setting. A [mod](mods.md) may also have
            the keys `override` and `remove`.

            - `id → keys` is a table of definitions under ids of your choice. `ID` in a heading stands for one of them.
            - A key that is not required may be left out, but a template needs `kinds`.
            - One value will do for a list. Choices may be written in any letter case. Numbers take a decimal point.
            - A range is written `2..5`. Chance picks a value from it, by the seed.
            - Formulas and the measures of facts are described in [locations.md](locations.md#formulas).

            """;

    private final Map<Class<?>, String> paths = new HashMap<>();
    private final StringBuilder page = new StringBuilder(INTRODUCTION);

    private Reference() {}

    public static String markdown() {
        Reference reference = new Reference();
        reference.describe(Catalog.class, "");
        return reference.page.toString();
    }

    private void describe(Class<?> type, String path) {
        page.append(
                        path.isEmpty()
                                ? "## Sections"
                                : (path.replace(".ID", "").contains(".") ? "### `" : "## `") + path + "`")
                .append("\n\n| key | value | default | meaning |\n| --- | --- | --- | --- |\n");
        List<Class<?>> inner = new ArrayList<>();
        Key.writtenIn(type)
                .forEach((name, key) -> page.append(row(
                        "`" + name + "`",
                        value(new Shape(key.type()), (path.isEmpty() ? "" : path + ".") + name, inner),
                        key.isRequired()
                                ? "required"
                                : key.fallback() == null || key.fallback().isEmpty() ? "" : "`" + key.fallback() + "`",
                        Shape.docOf(type, name))));
        page.append("\n");
        inner.forEach(each -> describe(each, requireNonNull(paths.get(each))));
    }

    /** Adds to {@code met} the records that have no table yet. */
    private String value(Shape shape, String path, List<Class<?>> met) {
        return switch (shape.form()) {
            case ANYTHING -> "anything";
            case LIST -> "list: " + value(shape.item(), path, met);
            case MAP ->
                (shape.key().form() == Shape.Form.TEXT && shape.key().section().isEmpty()
                                ? "id"
                                : value(shape.key(), path, met))
                        + " → " + value(shape.item(), path + ".ID", met);
            case RECORD -> link(shape.raw(), path, met);
            case FORMULA ->
                "formula"
                        + shape.section()
                                .map(section -> " over `" + section + "`")
                                .orElse("");
            case DATUM -> "text or formula";
            case CHOICE ->
                shape.choices().stream().map(choice -> "`" + choice + "`").collect(joining(", "));
            case TRUTH -> "`true`, `false`";
            case TEXT ->
                shape.section().map(section -> "id in `" + section + "`").orElse("text");
            case WHOLE_NUMBER -> "whole number" + range(shape);
            case NUMBER -> "number" + range(shape);
            case RANGE -> "number or range" + range(shape);
        };
    }

    private String link(Class<?> type, String path, List<Class<?>> met) {
        if (paths.putIfAbsent(type, path) == null) {
            met.add(type);
        }
        return "[keys](#" + requireNonNull(paths.get(type)).replace(".", "").toLowerCase(Locale.ROOT) + ")";
    }

    private static String range(Shape shape) {
        return shape.limit(Range::min)
                        .map(least -> " from " + Numbers.exact(least))
                        .orElse("")
                + shape.limit(Range::max)
                        .map(most -> " to " + Numbers.exact(most))
                        .orElse("");
    }

    private static String row(String... cells) {
        return Stream.of(cells)
                .map(cell -> cell.replace("|", "\\|").replace("<", "\\<").replace("*", "\\*"))
                .collect(joining(" | ", "| ", " |\n"));
    }
}
