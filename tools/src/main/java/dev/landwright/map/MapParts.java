package dev.landwright.map;

import com.google.common.collect.Maps;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Family;
import dev.landwright.pack.catalog.MapStyle;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.world.World;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parts of the wall map, for maps that are drawn elsewhere. */
public final class MapParts {
    private static final int PIXELS = 1400;
    private static final double FLATNESS = 0.01;

    private MapParts() {}

    /** The light and shade of a whole world, as a PNG that is clear everywhere else. */
    public static void writeRelief(World world, Catalog catalog, Terrain terrain, OutputStream out) throws IOException {
        Sheet sheet = new Sheet(world, catalog, PIXELS);
        CellRaster cells = new CellRaster(sheet);
        SmoothGrid.Scan light = ReliefShading.lightOf(sheet, terrain).scan(sheet.width, sheet.height);
        BufferedImage image = new BufferedImage(sheet.width, sheet.height, BufferedImage.TYPE_INT_ARGB);
        int[] pixels = new int[sheet.width];
        for (int y = 0; y < sheet.height; y++) {
            light.moveTo(y);
            for (int x = 0; x < sheet.width; x++) {
                pixels[x] = sheet.isLand(cells.at(x, y))
                        ? (int) (Math.abs(light.at(x)) * 110) << 24 | (light.at(x) > 0 ? 0xffffff : 0)
                        : 0;
            }
            image.setRGB(0, y, sheet.width, 1, pixels, 0, sheet.width);
        }
        Png.write(image, Png.Subject.MAP, out);
    }

    /** The rivers of each size, smallest first, as SVG path data in units of the given length. */
    public static List<String> rivers(World world, Catalog catalog, double metresPerUnit) {
        Sheet sheet = new Sheet(world, catalog, PIXELS);
        return WayLines.rivers(sheet).stream()
                .map(path -> svg(path, 1 / (sheet.pixelsPerMetre * metresPerUnit), 1))
                .toList();
    }

    /** Each stain, by id, with its strength at each Location. */
    public static Map<MapStyle.Stain, double[]> stains(World world, Catalog catalog) {
        Sheet sheet = new Sheet(world, catalog, PIXELS);
        return Maps.toMap(sheet.stains(), sheet::strengths);
    }

    /** The symbol as SVG path data, about the origin and with a radius of about 1. */
    public static String pathOf(Family.Symbol symbol) {
        return svg(Symbols.shapeOf(symbol), 1, 100);
    }

    /** A picture of one family's symbol or, for null, of the ring that marks a start. */
    public static BufferedImage marker(@Nullable Family family, int pixels) {
        BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB);
        Graphics2D canvas = Ink.on(image);
        if (family == null) {
            Symbols.drawStart(canvas, pixels / 2.0, pixels / 2.0, pixels * 0.31);
        } else {
            Symbols.draw(canvas, family, pixels / 2.0, pixels / 2.0, pixels * 0.34);
        }
        canvas.dispose();
        return image;
    }

    private static String svg(Shape shape, double scale, double stepsPerUnit) {
        StringBuilder path = new StringBuilder();
        double[] point = new double[6];
        for (PathIterator steps = shape.getPathIterator(null, FLATNESS); !steps.isDone(); steps.next()) {
            int kind = steps.currentSegment(point);
            if (kind == PathIterator.SEG_CLOSE) {
                path.append('Z');
            } else {
                path.append(kind == PathIterator.SEG_MOVETO ? 'M' : 'L')
                        .append(Math.rint(point[0] * scale * stepsPerUnit) / stepsPerUnit)
                        .append(' ')
                        .append(Math.rint(point[1] * scale * stepsPerUnit) / stepsPerUnit);
            }
        }
        return path.toString();
    }
}
