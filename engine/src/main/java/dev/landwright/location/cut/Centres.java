package dev.landwright.location.cut;

import dev.landwright.location.Point;
import dev.landwright.terrain.raster.Raster;

/** The centre of mass of each cell of a raster, in texels. */
final class Centres {
    private final int[] cells;
    private final Raster raster;
    private final int width;
    private final double[] xs;
    private final double[] ys;
    private final int[] nearest;

    Centres(int[] cells, int count, Raster raster) {
        this.cells = cells;
        this.raster = raster;
        width = raster.width();
        xs = new double[count];
        ys = new double[count];
        int[] sizes = new int[count];
        // Across a seam, each texel counts on the side where its cell was first met.
        int[] firstXs = new int[count];
        for (int y = 0, texel = 0; texel < cells.length; y++) {
            for (int x = 0; x < width; x++, texel++) {
                int cell = cells[texel];
                if (cell != Pieces.NONE) {
                    firstXs[cell] = sizes[cell] == 0 ? x : firstXs[cell];
                    xs[cell] += firstXs[cell] + raster.across(firstXs[cell], x);
                    ys[cell] += y;
                    sizes[cell]++;
                }
            }
        }
        nearest = new int[count];
        double[] least = new double[count];
        for (int cell = 0; cell < count; cell++) {
            xs[cell] /= sizes[cell];
            ys[cell] /= sizes[cell];
            nearest[cell] = Pieces.NONE;
            least[cell] = Double.POSITIVE_INFINITY;
        }
        for (int y = 0, texel = 0; texel < cells.length; y++) {
            for (int x = 0; x < width; x++, texel++) {
                int cell = cells[texel];
                if (cell != Pieces.NONE) {
                    double east = firstXs[cell] + raster.across(firstXs[cell], x) - xs[cell];
                    double distance = east * east + (y - ys[cell]) * (y - ys[cell]);
                    if (distance < least[cell]) {
                        least[cell] = distance;
                        nearest[cell] = texel;
                    }
                }
            }
        }
    }

    /** The cell's own texel that is nearest to its centre, or {@link Pieces#NONE} if it has none. */
    int nearestTexel(int cell) {
        return nearest[cell];
    }

    /** The centre if the cell's texels surround it, else the middle of the nearest; traced borders, laid out flat, enclose both. */
    Point inside(int cell, Metres metres, Laps laps) {
        int left = (int) Math.floor(xs[cell]);
        int column = raster.column(left);
        int corner = ((int) ys[cell]) * width + column;
        int beside = corner + raster.east(column);
        boolean surrounded = beside != corner
                && corner + width < cells.length
                && cells[corner] == cell
                && cells[beside] == cell
                && cells[corner + width] == cell
                && cells[beside + width] == cell
                && !laps.breaksAt(beside);
        int row = nearest[cell] / width;
        return surrounded
                ? metres.point(xs[cell] + (column - left + laps.of(corner) * width) + 0.5, ys[cell] + 0.5)
                : metres.point(nearest[cell] % width + laps.of(nearest[cell]) * width + 0.5, row + 0.5);
    }
}
