package dev.landwright.location.cut;

import dev.landwright.location.Point;

/** The centre of mass of each cell of a raster, in texels. */
final class Centres {
    private final int[] cells;
    private final int width;
    private final double[] xs;
    private final double[] ys;
    private final int[] nearest;

    Centres(int[] cells, int count, int width) {
        this.cells = cells;
        this.width = width;
        xs = new double[count];
        ys = new double[count];
        int[] sizes = new int[count];
        for (int y = 0, texel = 0; texel < cells.length; y++) {
            for (int x = 0; x < width; x++, texel++) {
                int cell = cells[texel];
                if (cell != Pieces.NONE) {
                    xs[cell] += x;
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
                    double distance = (x - xs[cell]) * (x - xs[cell]) + (y - ys[cell]) * (y - ys[cell]);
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

    /** The centre if the cell's texels surround it, else the middle of the nearest; traced borders enclose both. */
    Point inside(int cell, Metres metres) {
        int corner = ((int) ys[cell]) * width + (int) xs[cell];
        boolean surrounded = (int) xs[cell] + 1 < width
                && corner + width + 1 < cells.length
                && cells[corner] == cell
                && cells[corner + 1] == cell
                && cells[corner + width] == cell
                && cells[corner + width + 1] == cell;
        int row = nearest[cell] / width;
        return surrounded
                ? metres.point(xs[cell] + 0.5, ys[cell] + 0.5)
                : metres.point(nearest[cell] % width + 0.5, row + 0.5);
    }
}
