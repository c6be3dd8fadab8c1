package dev.landwright.map;

import dev.landwright.location.Cell;
import dev.landwright.location.Location;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.assembly.Side;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws shores and the borders of Provinces, Regions, zones and the starts' shares. */
final class BorderLines {
    /** The kinds of line, in the order of their drawing. */
    enum Line {
        PROVINCE,
        REGION,
        SHORE,
        ZONE,
        SHARE;

        void draw(Graphics2D canvas, Shape path, Color zoneColour, double fineness) {
            switch (this) {
                case PROVINCE -> Ink.line(canvas, path, Ink.faded(Ink.DARK, 0.45), 0.9 * fineness);
                case REGION -> Ink.line(canvas, path, Ink.faded(new Color(0x5a2318), 0.72), 1.9 * fineness);
                case SHORE -> Ink.line(canvas, path, Ink.SHORE, 1.3 * fineness);
                case SHARE -> {
                    Ink.line(canvas, path, Ink.faded(Color.WHITE, 0.85), 4.2 * fineness);
                    Ink.line(canvas, path, Symbols.START, 2 * fineness);
                }
                case ZONE -> {
                    Ink.line(canvas, path, Ink.faded(Ink.DARK, 0.8), 4.6 * fineness);
                    Ink.line(canvas, path, zoneColour, 2.8 * fineness);
                }
            }
        }
    }

    private BorderLines() {}

    static void draw(Graphics2D canvas, Sheet sheet) {
        Map<Line, Path2D> paths = new EnumMap<>(Line.class);
        int[] shareOf = new int[sheet.topology.size()];
        for (int start = 0; start < sheet.world.starts().size(); start++) {
            for (String id : sheet.world.starts().get(start).share()) {
                shareOf[sheet.topology.indexOf(id)] = start + 1;
            }
        }
        for (int index = 0; index < sheet.topology.size(); index++) {
            Cell cell = sheet.topology.cell(index);
            Map<Side, Line> lines = new HashMap<>();
            for (int neighbour : sheet.topology.neighbours(index)) {
                Cell other = sheet.topology.cell(neighbour);
                // Each line is traced once, from the land side, whose rings are the shorter.
                boolean mine = cell.kind().isLand() && (!other.kind().isLand() || neighbour > index);
                Line line =
                        shareOf[index] > shareOf[neighbour] ? Line.SHARE : mine ? between(cell, other, sheet) : null;
                if (line != null) {
                    Side.allOf(other.polygon()).forEach(side -> lines.put(side.home(sheet.seam), line));
                }
            }
            if (!lines.isEmpty()) {
                trace(cell, lines, paths, sheet);
            }
        }
        paths.forEach((line, path) -> line.draw(canvas, sheet.around(path), sheet.zoneColour(), sheet.fineness()));
    }

    static void highlight(Graphics2D canvas, Sheet sheet, WorldMap.Highlight highlight) {
        for (Location location : sheet.locations()) {
            if (highlight.locationIds().contains(location.id())) {
                Path2D shape = sheet.shape(location.cell());
                Ink.fill(canvas, shape, Ink.faded(highlight.colour(), 0.55));
                Ink.line(canvas, shape, highlight.colour(), 2.2 * sheet.unit);
            }
        }
    }

    private static @Nullable Line between(Cell land, Cell other, Sheet sheet) {
        if (sheet.isInZone(land) != sheet.isInZone(other)) {
            return Line.ZONE;
        }
        if (!other.kind().isLand()) {
            return Line.SHORE;
        }
        if (!land.regionId().equals(other.regionId())) {
            return Line.REGION;
        }
        return land.provinceId().equals(other.provinceId()) ? null : Line.PROVINCE;
    }

    private static void trace(Cell cell, Map<Side, Line> lines, Map<Line, Path2D> paths, Sheet sheet) {
        for (Outline outline : cell.polygon()) {
            for (List<Point> ring : outline.rings()) {
                Line last = null;
                for (int i = 1; i < ring.size(); i++) {
                    Line line =
                            lines.get(Side.between(ring.get(i - 1), ring.get(i)).home(sheet.seam));
                    if (line != null) {
                        Path2D path = paths.computeIfAbsent(line, unused -> new Path2D.Float());
                        if (line != last) {
                            sheet.extend(path, ring.get(i - 1), true);
                        }
                        sheet.extend(path, ring.get(i), false);
                    }
                    last = line;
                }
            }
        }
    }
}
