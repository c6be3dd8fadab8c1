package dev.landwright.export;

import dev.landwright.expression.MathFunction;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.terrain.IdTexture;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/** Which place of a chart lies under each pixel. */
final class IdRaster {

    static final int NONE = IdTexture.NONE;

    final int width;
    final int height;
    /** Row by row, each a position in the chart's places, or {@link #NONE}. */
    final int[] pixels;

    private final Chart chart;

    /** A pixel belongs to the place that holds its middle. */
    IdRaster(Chart chart, int width, int height) {
        this.chart = chart;
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
        Arrays.fill(pixels, NONE);
        for (int index = 0; index < chart.places().size(); index++) {
            for (Outline piece : chart.places().get(index).polygon()) {
                fill(piece, index);
            }
        }
    }

    private void fill(Outline piece, int index) {
        Map<Integer, List<Integer>> crossingsOfRow = new TreeMap<>();
        for (List<Point> ring : piece.rings()) {
            for (int i = 1; i < ring.size(); i++) {
                // Both sides of a border take it from north to south, and so agree on it to the last bit.
                boolean down = ring.get(i - 1).y() < ring.get(i).y();
                Point top = inPixels(ring.get(down ? i - 1 : i));
                Point bottom = inPixels(ring.get(down ? i : i - 1));
                for (int y = Math.max(0, (int) Math.ceil(top.y())); y < Math.min(height, bottom.y()); y++) {
                    double x = top.x() + (y - top.y()) / (bottom.y() - top.y()) * (bottom.x() - top.x());
                    crossingsOfRow.computeIfAbsent(y, row -> new ArrayList<>()).add((int) Math.ceil(x));
                }
            }
        }
        crossingsOfRow.forEach((y, crossings) -> {
            Collections.sort(crossings);
            for (int i = 1; i < crossings.size(); i += 2) {
                for (int x = crossings.get(i - 1); x < crossings.get(i); x++) {
                    int pixel = at(x, y);
                    if (pixel != NONE) {
                        pixels[pixel] = index;
                    }
                }
            }
        });
    }

    /** The middle of a pixel has whole coordinates. The hair keeps borders of tiles, rounded as they are, off those. */
    private Point inPixels(Point point) {
        return new Point(
                point.x() / chart.widthMetres() * width - 0.4987, point.y() / chart.heightMetres() * height - 0.4991);
    }

    /** The pixel at a column and a row, across the seam too; {@link #NONE} off the map. */
    int at(int x, int y) {
        int column = chart.layout().wraps() ? Math.floorMod(x, width) : x;
        return column < 0 || column >= width || y < 0 || y >= height ? NONE : y * width + column;
    }

    /** The place at a column and a row; {@link #NONE} where there is none. */
    int placeAt(int x, int y) {
        int pixel = at(x, y);
        return pixel == NONE ? NONE : pixels[pixel];
    }

    /** The pixel of the map that is nearest to a point. */
    int under(Point point) {
        Point at = inPixels(point);
        int row = (int) MathFunction.clamp(Math.rint(at.y()), 0, height - 1);
        return row * width + (int) MathFunction.clamp(Math.rint(at.x()), 0, width - 1);
    }

    Point middleOf(int pixel) {
        int row = pixel / width;
        return new Point(
                (pixel % width + 0.5) / width * chart.widthMetres(), (row + 0.5) / height * chart.heightMetres());
    }

    /** {@code colour} gives the 0xRRGGBB of a place, or of {@link #NONE}. */
    byte[] png(IntUnaryOperator colour) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.getRaster()
                .setDataElements(
                        0, 0, width, height, Arrays.stream(pixels).map(colour).toArray());
        return Tileset.png(image);
    }
}
