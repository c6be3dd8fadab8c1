package dev.landwright.map;

import static java.util.stream.Collectors.averagingDouble;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import dev.landwright.expression.MathFunction;
import dev.landwright.location.Cell;
import dev.landwright.location.Division;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Writes the names of the start and the Regions where they hide least. */
final class Labels {
    private static final int MOST_REGIONS = 40;
    private static final int MOST_PLACES_TRIED = 80;
    private static final Color START = new Color(0x8f1a10);
    private static final Color ON_WATER = new Color(0xeaf4f4);

    private final Sheet sheet;
    private final CellRaster cells;
    private final Lettering lettering;
    private final Markers markers;
    private final List<Rectangle2D> taken = new ArrayList<>();

    Labels(Sheet sheet, CellRaster cells, Lettering lettering, Markers markers) {
        this.sheet = sheet;
        this.cells = cells;
        this.lettering = lettering;
        this.markers = markers;
    }

    void draw(Graphics2D canvas) {
        markers.starts().forEach(this::keepClear);
        markers.starts().forEach(start -> nameStart(canvas, start));
        ListMultimap<String, Cell> members =
                Multimaps.index(Lists.transform(sheet.locations(), Location::cell), Cell::regionId);
        Map<String, Double> areas = Maps.toMap(members.keySet(), id -> area(members.get(id)));
        sheet.world.regions().stream()
                .filter(region -> members.containsKey(region.id()))
                .sorted(Comparator.comparingDouble(region -> -areas.getOrDefault(region.id(), 0.0)))
                .limit(MOST_REGIONS)
                .forEachOrdered(region -> nameRegion(canvas, region, members.get(region.id())));
    }

    private void keepClear(Cell start) {
        Point2D at = sheet.at(start.centroid());
        double reach = 1.5 * markers.startRadius();
        taken.add(new Rectangle2D.Double(at.getX() - reach, at.getY() - reach, 2 * reach, 2 * reach));
    }

    private void nameStart(Graphics2D canvas, Cell start) {
        Point2D at = sheet.at(start.centroid());
        double reach = 1.5 * markers.startRadius();
        Shape name = lettering.outline(sheet.words.place(start.name()), Font.BOLD, 17 * sheet.unit, 0.02);
        double aside = reach + name.getBounds2D().getWidth() / 2 + 4 * sheet.unit;
        double above = reach + 11 * sheet.unit;
        List<Point2D> places = List.of(
                new Point2D.Double(at.getX(), at.getY() + above),
                new Point2D.Double(at.getX(), at.getY() - above),
                new Point2D.Double(at.getX() + aside, at.getY()),
                new Point2D.Double(at.getX() - aside, at.getY()));
        place(name, places, at, Double.MAX_VALUE, false)
                .ifPresent(placed -> Lettering.haloed(canvas, placed, START, Color.WHITE, 4 * sheet.unit));
    }

    private void nameRegion(Graphics2D canvas, Division region, List<Cell> held) {
        List<Cell> dry = held.stream().filter(cell -> cell.kind().isLand()).toList();
        boolean land = 2 * dry.size() >= held.size();
        List<Cell> ground =
                land ? dry : held.stream().filter(cell -> !cell.kind().isLand()).toList();
        double span = Math.sqrt(area(ground)) * sheet.pixelsPerMetre;
        double size = MathFunction.clamp(span / 14, 13 * sheet.unit, 23 * sheet.unit);
        Shape name = land
                ? lettering.outline(
                        sheet.words.place(region.name()).toUpperCase(Locale.ROOT), Font.BOLD, size * 0.9, 0.2)
                : lettering.outline(sheet.words.place(region.name()), Font.ITALIC, size, 0.12);
        if (name.getBounds2D().getWidth() > 1.6 * span) {
            return;
        }
        Point first = ground.get(0).centroid();
        List<Point> centres = Lists.transform(ground, cell -> sheet.seam.near(cell.centroid(), first));
        Point2D middle = sheet.at(sheet.seam.home(new Point(
                centres.stream().collect(averagingDouble(Point::x)),
                centres.stream().collect(averagingDouble(Point::y)))));
        List<Point2D> places = centres.stream()
                .map(sheet.seam::home)
                .map(sheet::at)
                .sorted(Comparator.comparingDouble(middle::distanceSq))
                .limit(MOST_PLACES_TRIED)
                .toList();
        place(name, places, middle, span / 7, !land).ifPresent(placed -> {
            if (land) {
                Lettering.haloed(canvas, placed, Ink.DARK, Ink.faded(Ink.PAPER, 0.75), 3.5 * sheet.unit);
            } else {
                // Water tiles may be of any colour, the white of ice included.
                Color halo = Ink.faded(Ink.DEEP_WATER, sheet.grid == null ? 0.5 : 1);
                Lettering.haloed(canvas, placed, ON_WATER, halo, (sheet.grid == null ? 2.5 : 3.5) * sheet.unit);
            }
        });
    }

    /** Straying {@code stray} pixels from the middle is as bad as hiding one symbol. */
    private Optional<Shape> place(Shape name, List<Point2D> places, Point2D middle, double stray, boolean afloat) {
        Rectangle2D bounds = name.getBounds2D();
        double width = bounds.getWidth() + (afloat && sheet.grid != null ? 20 : 4) * sheet.unit;
        double height = bounds.getHeight() + 4 * sheet.unit;
        Rectangle2D page = new Rectangle2D.Double(0, 0, sheet.width, sheet.height);
        Optional<Rectangle2D.Double> best = places.stream()
                .map(at -> new Rectangle2D.Double(at.getX() - width / 2, at.getY() - height / 2, width, height))
                .filter(box -> page.contains(box) && taken.stream().noneMatch(box::intersects))
                .filter(box -> !afloat || isAtSea(box))
                .min(Comparator.comparingDouble(
                        box -> markers.hiddenBy(box) + middle.distance(box.getCenterX(), box.getCenterY()) / stray));
        best.ifPresent(taken::add);
        return best.map(box -> Lettering.centred(name, box.getCenterX(), box.getCenterY()));
    }

    private boolean isAtSea(Rectangle2D box) {
        for (int x = (int) box.getMinX(); x < (int) box.getMaxX(); x += 4) {
            for (int y = (int) box.getMinY(); y < (int) box.getMaxY(); y += 4) {
                int cell = cells.at(x, y);
                if (cell == CellRaster.NO_CELL || sheet.isLand(cell)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static double area(List<Cell> cells) {
        return cells.stream().mapToDouble(Cell::areaSquareMetres).sum();
    }
}
