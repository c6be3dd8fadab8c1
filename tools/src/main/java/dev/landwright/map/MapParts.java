package dev.landwright.map;

import dev.landwright.pack.Catalog;
import dev.landwright.pack.Family;
import dev.landwright.terrain.Terrain;
import dev.landwright.world.World;
import java.awt.Graphics2D;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.StringJoiner;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Parts of the wall map, for maps that are drawn elsewhere. */
public final class MapParts {
    private static final int PIXELS = 2200;
    private static final double FLATNESS = 0.01;

    private MapParts() {}

    /** The light, shade and rivers of a whole world, as a PNG that is clear everywhere else. */
    public static void writeRelief(World world, Catalog catalog, Terrain terrain, OutputStream out) throws IOException {
        Sheet sheet = new Sheet(world, catalog, PIXELS);
        CellRaster cells = new CellRaster(sheet);
        Wash light = Relief.of(sheet, cells, terrain).light();
        BufferedImage image = new BufferedImage(sheet.width, sheet.height, BufferedImage.TYPE_INT_ARGB);
        float[] row = new float[sheet.width];
        int[] pixels = new int[sheet.width];
        for (int y = 0; y < sheet.height; y++) {
            light.read(y, sheet.height, row);
            for (int x = 0; x < sheet.width; x++) {
                int cell = cells.at(x, y);
                boolean land = cell != CellRaster.NO_CELL && sheet.topology.cell(cell).kind().isLand();
                pixels[x] = land ? (int) (Math.abs(row[x]) * 110) << 24 | (row[x] > 0 ? 0xffffff : 0) : 0;
            }
            image.setRGB(0, y, sheet.width, 1, pixels, 0, sheet.width);
        }
        Graphics2D canvas = Ink.on(image);
        RiverLines.draw(canvas, sheet, terrain);
        canvas.dispose();
        try (ImageOutputStream buffered = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", buffered);
        }
    }

    /** The symbol as SVG path data, about the origin and with a radius of about 1. */
    public static String pathOf(Family.Symbol symbol) {
        StringJoiner path = new StringJoiner("L", "M", "Z");
        double[] point = new double[6];
        for (PathIterator steps = Symbols.shapeOf(symbol).getPathIterator(null, FLATNESS); !steps.isDone(); steps.next()) {
            if (steps.currentSegment(point) != PathIterator.SEG_CLOSE) {
                path.add(String.format(Locale.ROOT, "%.2f %.2f", point[0], point[1]));
            }
        }
        return path.toString();
    }
}
