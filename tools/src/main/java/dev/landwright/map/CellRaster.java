package dev.landwright.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** Which Location lies under each pixel. */
final class CellRaster {
    static final int NO_CELL = -1;

    private final Sheet sheet;
    private final int[] pixels;

    CellRaster(Sheet sheet) {
        this.sheet = sheet;
        BufferedImage image = new BufferedImage(sheet.width, sheet.height, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        for (int cell = 0; cell < sheet.topology.size(); cell++) {
            Ink.fill(canvas, sheet.shape(sheet.topology.cell(cell)), new Color(cell + 1));
        }
        canvas.dispose();
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    int at(int x, int y) {
        return (pixels[y * sheet.width + x] & 0xffffff) - 1;
    }

    /** At the middle of a point of a grid that covers the map. */
    int at(int x, int y, int columns, int rows) {
        return at((int) ((x + 0.5) * sheet.width / columns), (int) ((y + 0.5) * sheet.height / rows));
    }

    /** Spreads one value for each cell over the map, blurred by about half a cell. */
    SmoothGrid spread(double[] values) {
        double spacing = Math.max(4 * sheet.unit, Math.min(sheet.cellPixels / 4, 16 * sheet.unit));
        int columns = (int) Math.ceil(sheet.width / spacing);
        int rows = (int) Math.ceil(sheet.height / spacing);
        return new SmoothGrid(columns, rows, sheet.world.layout().wraps(), (x, y) -> {
                    int cell = at(x, y, columns, rows);
                    return cell == NO_CELL ? 0 : (float) values[cell];
                })
                .blurred(2);
    }
}
