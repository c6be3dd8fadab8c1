package dev.landwright.map;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import dev.landwright.expression.MathFunction;
import dev.landwright.location.Cell;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Family;
import dev.landwright.placement.Feature;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws the Features and the start, and remembers where they stand so that labels can keep clear. */
final class Markers {
    /** Pressure sources shape the map around them, so they are drawn this much larger. */
    private static final double SOURCE_SIZE = 1.7;

    /** A Location this many symbol radii wide has room for each symbol at its own point. */
    private static final double ROOMY = 12;

    /** The radius of each of several symbols on a tile, as a share of its width. */
    private static final double SHARING = 0.24;

    private final Sheet sheet;
    private final double radius;
    private final Map<List<Object>, BufferedImage> stamps = new HashMap<>();
    private final int bucket;
    private final int[][] crowding;

    Markers(Sheet sheet) {
        this.sheet = sheet;
        radius = MathFunction.clamp(
                (sheet.grid == null ? 0.23 : 0.33) * sheet.cellPixels, 1.2 * sheet.unit, 11 * sheet.unit);
        bucket = (int) Math.ceil(10 * sheet.unit);
        crowding = new int[sheet.height / bucket + 1][sheet.width / bucket + 1];
    }

    void draw(Graphics2D canvas) {
        ListMultimap<String, Feature> byLocation =
                MultimapBuilder.treeKeys().arrayListValues().build();
        sheet.world.features().forEach(feature -> byLocation.put(feature.locationId(), feature));
        byLocation.keySet().forEach(id -> drawTogether(canvas, sheet.cell(id), byLocation.get(id)));
        for (Cell start : starts()) {
            Point2D at = sheet.at(start.centroid());
            for (double shift : sheet.shifts(at.getX() - 2 * startRadius(), at.getX() + 2 * startRadius())) {
                Symbols.drawStart(canvas, at.getX() + shift, at.getY(), startRadius());
            }
        }
    }

    /** Where a Location is too small for its symbols to stand at their own points, they stand in a ring, round any source. */
    private void drawTogether(Graphics2D canvas, Cell cell, List<Feature> features) {
        features.sort(Comparator.comparing(Markers::isSource));
        boolean tile = sheet.grid != null;
        boolean crowded = tile || (features.size() > 1 && sheet.cellPixels < ROOMY * radius);
        // Symbols shrink to share a tile, or it would not be clear which tile they are on.
        double size = tile && features.size() > 1 ? Math.min(radius, SHARING * sheet.cellPixels) : radius;
        Point2D centre = sheet.at(cell.centroid());
        double ring = features.size() == 1
                ? 0
                : size * (features.stream().anyMatch(Markers::isSource) ? 2.6 : 0.5 + 0.23 * features.size());
        for (int i = 0; i < features.size(); i++) {
            double angle = 2 * Math.PI * (i + 0.5) / features.size();
            Point2D inRing = new Point2D.Double(
                    centre.getX() + ring * StrictMath.sin(angle), centre.getY() + ring * StrictMath.cos(angle));
            drawOne(
                    canvas,
                    features.get(i),
                    size,
                    !crowded ? sheet.at(features.get(i).point()) : isSource(features.get(i)) ? centre : inRing);
        }
    }

    private void drawOne(Graphics2D canvas, Feature feature, double size, Point2D at) {
        Family family = sheet.catalog.families().get(feature.family());
        if (family != null) {
            boolean source = isSource(feature);
            BufferedImage stamp = stamps.computeIfAbsent(
                    List.of(family.id(), source, size), key -> stamp(family, source ? radius * SOURCE_SIZE : size));
            int half = stamp.getWidth() / 2;
            for (double shift : sheet.shifts(at.getX() - half, at.getX() + half)) {
                canvas.drawImage(
                        stamp, (int) Math.round(at.getX() + shift) - half, (int) Math.round(at.getY()) - half, null);
                crowding[row(at.getY())][column(at.getX() + shift)] += source ? 8 : 2;
            }
        }
    }

    List<Cell> starts() {
        return sheet.world.startLocationIds().stream().map(sheet::cell).toList();
    }

    double startRadius() {
        return MathFunction.clamp(0.8 * sheet.cellPixels, 14 * sheet.unit, 34 * sheet.unit);
    }

    /** About how many symbols a label here would hide. */
    int hiddenBy(Rectangle2D box) {
        int count = 0;
        for (int row = row(box.getMinY() - radius); row <= row(box.getMaxY() + radius); row++) {
            for (int column = column(box.getMinX() - radius); column <= column(box.getMaxX() + radius); column++) {
                count += crowding[row][column];
            }
        }
        return count;
    }

    private static boolean isSource(Feature feature) {
        return feature.origin().step() == PlacedBy.SOURCE;
    }

    private static BufferedImage stamp(Family family, double radius) {
        int half = (int) Math.ceil(1.6 * radius);
        BufferedImage stamp = new BufferedImage(2 * half, 2 * half, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D canvas = Ink.on(stamp);
        Symbols.draw(canvas, family, half, half, radius);
        canvas.dispose();
        return stamp;
    }

    private int row(double y) {
        return (int) MathFunction.clamp(y / bucket, 0, crowding.length - 1);
    }

    private int column(double x) {
        return (int) MathFunction.clamp(x / bucket, 0, crowding[0].length - 1);
    }
}
