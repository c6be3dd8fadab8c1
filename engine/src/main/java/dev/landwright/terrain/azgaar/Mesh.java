package dev.landwright.terrain.azgaar;

import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.raster.Fractal;
import dev.landwright.terrain.raster.Raster;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cells of an export, drawn onto a raster with their straight edges made to waver. */
final class Mesh {
    /** The cell of a pixel that none covers, which is deep sea. */
    static final int NONE = -1;

    private static final int FEWEST_PIXELS = 600_000;
    private static final int MOST_PIXELS = 1_200_000;
    private static final int PIXELS_A_CELL = 60;
    private static final int MOST_CORNERS = 1000;

    private final Export export;
    private final Raster raster;
    private final double pixelsPerUnit;
    private final double spacing;
    private final float[] across;
    private final float[] down;
    private final int[] cells;
    private long effort;

    Mesh(Export export, double width, double height) {
        this.export = export;
        double pixels = Math.max(FEWEST_PIXELS, Math.min(MOST_PIXELS, (double) export.climates.size() * PIXELS_A_CELL));
        int most = (int) Math.sqrt(pixels * width / height);
        // Of the widths that would do, the one whose square pixels fit the canvas best.
        int columns = IntStream.rangeClosed(most - most / 20, most)
                .boxed()
                .min(Comparator.comparingDouble(count -> Math.abs(Math.IEEEremainder(count * height / width, 1))))
                .orElse(most);
        pixelsPerUnit = columns / width;
        raster = new Raster(columns, (int) Math.round(height * pixelsPerUnit));
        spacing = Math.min(60, Math.sqrt((double) raster.size() / export.climates.size()));
        Fractal fractal = new Fractal(raster, 0);
        across = fractal.rolling("across", 1.3 * spacing, 2.5, 0.55);
        down = fractal.rolling("down", 1.3 * spacing, 2.5, 0.55);
        int[] straight = new int[raster.size()];
        Arrays.fill(straight, NONE);
        IntStream.range(0, export.cells.size()).forEach(cell -> fill(cell, straight));
        cells = new int[raster.size()];
        for (int pixel = 0; pixel < cells.length; pixel++) {
            double x = pixel % columns + 0.5 + reach() * across[pixel];
            double y = Math.floorDiv(pixel, columns) + 0.5 + reach() * down[pixel];
            cells[pixel] = straight[raster.texelAt(x, y)];
        }
    }

    private double reach() {
        return 0.3 * spacing;
    }

    /** Cells are convex, so each row of one is a single span. */
    private void fill(int cell, int[] into) {
        List<Integer> ring = export.cells.get(cell).ring();
        if (ring == null || ring.size() > MOST_CORNERS) {
            throw damaged(cell, "has no ring of vertices");
        }
        double[][] corners = new double[ring.size()][];
        for (int corner = 0; corner < corners.length; corner++) {
            Integer vertex = ring.get(corner);
            if (vertex == null || vertex < 0 || vertex >= export.vertices.size()) {
                throw damaged(cell, "names the vertex " + vertex + ", but there are " + export.vertices.size());
            }
            corners[corner] = point(export.vertices.get(vertex).point(), cell);
        }
        DoubleSummaryStatistics rows =
                Stream.of(corners).mapToDouble(corner -> corner[1]).summaryStatistics();
        for (int y = (int) Math.max(0, rows.getMin()); y < Math.min(raster.height(), rows.getMax()); y++) {
            double left = raster.width();
            double right = 0;
            for (int corner = 0; corner < corners.length; corner++) {
                double[] from = corners[corner];
                double[] to = corners[(corner + 1) % corners.length];
                if ((from[1] <= y + 0.5) != (to[1] <= y + 0.5)) {
                    double x = from[0] + (to[0] - from[0]) * (y + 0.5 - from[1]) / (to[1] - from[1]);
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                }
            }
            int first = (int) Math.ceil(Math.max(0, left - 0.501));
            int end = (int) Math.ceil(Math.min(raster.width(), right - 0.499));
            if (first < end) {
                Arrays.fill(into, y * raster.width() + first, y * raster.width() + end, cell);
            }
            effort += corners.length + Math.max(0, end - first);
        }
        if (effort > 200L * raster.size()) {
            throw damaged(cell, "and those before it lie on top of one another");
        }
    }

    private double[] point(@Nullable List<Double> point, int cell) {
        if (point == null
                || point.size() != 2
                || point.stream().anyMatch(part -> part == null || !Double.isFinite(part))) {
            throw damaged(cell, "has a point that is not two numbers");
        }
        return new double[] {point.get(0) * pixelsPerUnit, point.get(1) * pixelsPerUnit};
    }

    ProblemException damaged(int cell, String fault) {
        return export.fault("pack.cells[" + cell + "] " + fault + ". Export the map again.");
    }

    Raster raster() {
        return raster;
    }

    /** About how many pixels lie between the centres of two cells. */
    double spacing() {
        return spacing;
    }

    int cellAt(int pixel) {
        return cells[pixel];
    }

    /** A value of each cell, spread over its pixels. */
    float[] paint(IntToDoubleFunction ofCell, float uncovered) {
        double[] byCell =
                IntStream.range(0, export.cells.size()).mapToDouble(ofCell).toArray();
        float[] values = new float[cells.length];
        for (int pixel = 0; pixel < values.length; pixel++) {
            values[pixel] = cells[pixel] == NONE ? uncovered : (float) byCell[cells[pixel]];
        }
        return values;
    }

    /** A point on the way from one cell's centre to another's, wavering as the cells do, in shares of the map's sides. */
    double[] between(int from, int to, double part) {
        double[] start = point(export.cells.get(from).site(), from);
        double[] end = point(export.cells.get(to).site(), to);
        double x = start[0] + part * (end[0] - start[0]);
        double y = start[1] + part * (end[1] - start[1]);
        int pixel = raster.texelAt(x, y);
        return new double[] {
            Math.max(0, Math.min(1, (x - reach() * across[pixel]) / raster.width())),
            Math.max(0, Math.min(1, (y - reach() * down[pixel]) / raster.height()))
        };
    }
}
