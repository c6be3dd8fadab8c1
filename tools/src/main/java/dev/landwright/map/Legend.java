package dev.landwright.map;

import dev.landwright.language.TextKind;
import dev.landwright.location.Location;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.pack.catalog.MapStyle;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.Feature;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The key to what is on this map, in two columns. Lengths here are on a map of the usual size. */
final class Legend {
    static final double WIDTH = 360;

    private static final double ROW = 27;
    private static final double HEADING = 56;
    private static final Shape SWATCH = new Rectangle2D.Double(-12, -8, 24, 16);
    private static final Shape STROKE = new Line2D.Double(-12, 0, 12, 0);

    /** {@code sample} draws about the origin. */
    private record Entry(String text, Consumer<Graphics2D> sample) {}

    private final Sheet sheet;
    private final Lettering lettering;
    private final Map<String, List<Entry>> sections = new LinkedHashMap<>();

    Legend(Sheet sheet, Lettering lettering, List<WorldMap.Highlight> highlights) {
        this.sheet = sheet;
        this.lettering = lettering;
        sections.put(
                sheet.words.say("MARKED"),
                highlights.stream()
                        .map(each -> swatch(each.legend(), each.colour()))
                        .toList());
        sections.put(sheet.words.say("LOCATIONS"), classes());
        sections.put(sheet.words.say("FEATURES"), families());
        sections.put(sheet.words.say("SIGNS"), signs());
        sections.values().removeIf(List::isEmpty);
    }

    double height() {
        return sections.values().stream()
                .mapToDouble(entries -> HEADING + ROW * rows(entries))
                .sum();
    }

    void draw(Graphics2D canvas, double top) {
        double y = top;
        for (Map.Entry<String, List<Entry>> section : sections.entrySet()) {
            Shape heading = lettering.outline(section.getKey(), Font.BOLD, 13, 0.22);
            Ink.fill(canvas, Symbols.placed(heading, 0, y + 34, 1), Ink.DARK);
            Ink.line(canvas, new Line2D.Double(0, y + 43, WIDTH, y + 43), Ink.faded(Ink.DARK, 0.5), 0.8);
            List<Entry> entries = section.getValue();
            int rows = rows(entries);
            for (int i = 0; i < entries.size(); i++) {
                Graphics2D place = (Graphics2D) canvas.create();
                place.translate(12 + (i < rows ? 0 : WIDTH / 2), y + HEADING + 8 + ROW * (i % rows));
                entries.get(i).sample().accept(place);
                lettering.write(place, entries.get(i).text(), Font.PLAIN, 14, 20, 5, WIDTH / 2 - 38);
                place.dispose();
            }
            y += HEADING + ROW * rows;
        }
    }

    private static int rows(List<Entry> entries) {
        return (entries.size() + 1) / 2;
    }

    private List<Entry> classes() {
        Set<String> painted = sheet.locations().stream()
                .filter(location -> sheet.grid != null || location.kind().isLand())
                .map(Location::derivedClass)
                .collect(Collectors.toSet());
        List<Entry> entries = new ArrayList<>();
        sheet.catalog.classes().values().stream()
                .filter(each -> painted.contains(each.id()))
                .sorted(Comparator.comparing((ClassDefinition each) -> sheet.words.text(TextKind.CLASS, each.name()))
                        .thenComparing(ClassDefinition::id))
                .forEachOrdered(each -> entries.add(
                        swatch(sheet.words.text(TextKind.CLASS, each.name()), Color.decode(each.colour()))));
        if (sheet.grid == null
                && sheet.locations().stream()
                        .anyMatch(location -> !location.kind().isLand())) {
            entries.add(swatch(sheet.words.say("Shallow water"), Ink.SHALLOWS));
            entries.add(swatch(sheet.words.say("Deep water"), Ink.DEEP_WATER));
        }
        return entries;
    }

    private List<Entry> families() {
        Set<String> placed =
                sheet.world.features().stream().map(Feature::family).collect(Collectors.toSet());
        return new TreeMap<>(sheet.catalog.families())
                .values().stream()
                        .filter(family -> placed.contains(family.id()))
                        .map(family -> new Entry(
                                sheet.words.text(TextKind.FAMILY, family.name()),
                                canvas -> Symbols.draw(canvas, family, 0, 0, 8.5)))
                        .toList();
    }

    private List<Entry> signs() {
        List<Entry> signs = new ArrayList<>();
        if (sheet.world.startLocationId() != null) {
            signs.add(new Entry(sheet.words.say("Start"), canvas -> Symbols.drawStart(canvas, 0, 0, 8)));
        }
        if (sheet.world.starts().size() > 1) {
            signs.add(line(sheet.words.say("Share"), BorderLines.Line.SHARE));
        }
        StoryProfile.Zones zones = sheet.catalog.story().zones();
        if (zones != null && !sheet.world.zones().isEmpty()) {
            signs.add(line(sheet.words.text(TextKind.MAP, zones.name()), BorderLines.Line.ZONE));
        }
        sheet.stains()
                .forEach(stain ->
                        signs.add(hatched(sheet.words.text(TextKind.MAP, stain.name()), Color.decode(stain.colour()))));
        sheet.world.features().stream()
                .filter(feature -> feature.origin().step() == PlacedBy.SOURCE)
                .map(feature -> sheet.catalog.families().get(feature.family()))
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(family -> signs.add(new Entry(
                        sheet.words.say("Pressure source"), canvas -> Symbols.draw(canvas, family, 0, 0, 12))));
        signs.add(line(sheet.words.say("Region"), BorderLines.Line.REGION));
        signs.add(line(sheet.words.say("Province"), BorderLines.Line.PROVINCE));
        if (!sheet.world.rivers().isEmpty()) {
            signs.add(new Entry(sheet.words.say("River"), canvas -> Ink.line(canvas, STROKE, Ink.RIVER, 2)));
        }
        MapStyle.Roads roads = sheet.catalog.map().roads();
        if (roads != null) {
            signs.add(new Entry(
                    sheet.words.text(TextKind.MAP, roads.name()), canvas -> WayLines.strokeRoad(canvas, STROKE, 1)));
        }
        Whole.allOf(sheet.world, sheet.catalog).stream()
                .collect(Collectors.toMap(Whole::name, whole -> whole, (first, second) -> first, TreeMap::new))
                .forEach((name, whole) -> signs.add(new Entry(
                        sheet.words.text(TextKind.TEMPLATE, name),
                        canvas -> WholeLines.stroke(canvas, STROKE, whole, 1, 12))));
        return signs;
    }

    private Entry line(String text, BorderLines.Line line) {
        return new Entry(text, canvas -> line.draw(canvas, STROKE, sheet.zoneColour(), 1));
    }

    private static Entry swatch(String text, Color colour) {
        return new Entry(text, canvas -> {
            Ink.fill(canvas, SWATCH, Ink.faded(colour, 0.92));
            Ink.line(canvas, SWATCH, Ink.faded(Ink.DARK, 0.6), 0.8);
        });
    }

    private static Entry hatched(String text, Color colour) {
        return new Entry(text, canvas -> {
            Ink.fill(canvas, SWATCH, Ink.faded(colour, 0.5));
            for (int x = -12; x <= -4; x += 4) {
                Ink.line(canvas, new Line2D.Double(x, 8, x + 16, -8), colour, 0.8);
            }
        });
    }
}
