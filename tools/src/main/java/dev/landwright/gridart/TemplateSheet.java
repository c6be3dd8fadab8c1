package dev.landwright.gridart;

import com.google.common.base.Strings;
import dev.landwright.citadel.Spot;
import dev.landwright.citadel.library.Template;
import dev.landwright.wording.Numbers;
import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays templates side by side, in a section for each class and number of plots. It is for authors: there is no fog. */
public final class TemplateSheet {
    private static final int CELL = 18;
    private static final int WIDEST_PICTURE = 1400;
    private static final int WIDEST_TEXT = 100;
    private static final int SPACING = 26;
    private static final Font NAME = Canvas.font(11, false);
    private static final List<Color> TRANCHES = Stream.of(0x1f3f77, 0x2f74b5, 0x74b3d8, 0xbfdde8, 0xe6e2c8)
            .map(Color::new)
            .toList();
    private static final String KEY = "@ is the core, and a digit is the level that reveals a plot.";

    private TemplateSheet() {}

    public static String text(List<Template> templates) {
        List<String> lines = new ArrayList<>();
        sections(templates).forEach((title, section) -> {
            lines.addAll(List.of(title, ""));
            ToIntFunction<Template> width = template -> Math.max(template.id().length(), 2 * columns(template)) + 3;
            for (List<Template> shelf : shelves(section, width, WIDEST_TEXT)) {
                for (int row = -1; row <= rows(shelf); row++) {
                    StringBuilder line = new StringBuilder("  ");
                    for (Template template : shelf) {
                        line.append(Strings.padEnd(
                                row < 0 ? template.id() : spaced(template, row), width.applyAsInt(template), ' '));
                    }
                    lines.add(line.toString().stripTrailing());
                }
            }
        });
        lines.add(KEY);
        return String.join("\n", lines);
    }

    /** A space after each cell makes it about square in a terminal. */
    private static String spaced(Template template, int row) {
        List<String> drawing = template.drawing();
        return row < drawing.size() ? drawing.get(row).replace('.', ' ').replaceAll("(.)", "$1 ") : "";
    }

    public static BufferedImage picture(List<Template> templates) {
        Canvas canvas = new Canvas();
        int y = Canvas.MARGIN;
        for (Map.Entry<String, List<Template>> section : sections(templates).entrySet()) {
            canvas.text(section.getKey(), Canvas.MARGIN, y + 16, Canvas.font(17, true), Canvas.INK);
            y += 42;
            ToIntFunction<Template> width =
                    template -> Math.max(Canvas.width(template.id(), NAME), CELL * columns(template)) + SPACING;
            for (List<Template> shelf : shelves(section.getValue(), width, WIDEST_PICTURE)) {
                int x = Canvas.MARGIN;
                for (Template template : shelf) {
                    draw(canvas, template, x, y);
                    x += width.applyAsInt(template);
                }
                y += CELL * rows(shelf) + SPACING;
            }
        }
        canvas.text(KEY + " Brown marks a link.", Canvas.MARGIN, y, Canvas.font(13, false), Canvas.FAINT_INK);
        return canvas.image();
    }

    private static void draw(Canvas canvas, Template template, int left, int top) {
        canvas.text(template.id(), left, top - 5, NAME, Canvas.FAINT_INK);
        for (Spot gap : template.linkCells()) {
            canvas.box(
                    new Rectangle(left + gap.x() * CELL + 4, top + gap.y() * CELL + 4, CELL - 9, CELL - 9),
                    4,
                    Canvas.LINK);
        }
        template.tranches().forEach((plot, level) -> {
            Rectangle box = new Rectangle(left + plot.x() * CELL, top + plot.y() * CELL, CELL - 1, CELL - 1);
            canvas.box(box, 3, TRANCHES.get(Math.min(level, TRANCHES.size()) - 1));
            canvas.centred(
                    plot.equals(template.core()) ? "@" : level.toString(),
                    box,
                    NAME,
                    level <= 2 ? Color.WHITE : Canvas.INK);
        });
    }

    private static Map<String, List<Template>> sections(List<Template> templates) {
        return templates.stream()
                .sorted(Comparator.comparing(Template::shapeClass).thenComparingInt(Template::slots))
                .collect(Collectors.groupingBy(
                        template -> template.shapeClass() + ", " + Numbers.count(template.slots(), "plot"),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    private static List<List<Template>> shelves(List<Template> templates, ToIntFunction<Template> width, int widest) {
        List<List<Template>> shelves = new ArrayList<>();
        int used = widest;
        for (Template template : templates) {
            if (used + width.applyAsInt(template) > widest) {
                shelves.add(new ArrayList<>());
                used = 0;
            }
            shelves.get(shelves.size() - 1).add(template);
            used += width.applyAsInt(template);
        }
        return shelves;
    }

    private static int columns(Template template) {
        return template.drawing().get(0).length();
    }

    private static int rows(List<Template> shelf) {
        return shelf.stream()
                .mapToInt(template -> template.drawing().size())
                .max()
                .orElse(0);
    }
}
