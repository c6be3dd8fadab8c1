package dev.landwright.location.cut;

import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.raster.Raster;

/** Follows every border of a raster's pieces along the edges of its texels. */
final class ArcTracer {
    /** Hears of each arc, and first of each pair of texels that it passes between. Off the map a texel is -1. */
    interface Listener {
        void between(int leftTexel, int rightTexel);

        /** The same arc twice, with each of its pieces on the left in turn, and where that piece is laid out. */
        void finished(Arc arc, Arc back);
    }

    // East, south, west and north; then where the texel to the left of such a step lies from its starting corner.
    private static final int[] STEP_X = {1, 0, -1, 0};
    private static final int[] STEP_Y = {0, 1, 0, -1};
    private static final int[] LEFT_X = {0, 0, -1, -1};
    private static final int[] LEFT_Y = {-1, 0, 0, -1};

    /** Pieces with fewer texels keep their pixel shape, since smoothing would shrink them to nothing. */
    private static final int FEWEST_TO_SMOOTH = 6;

    private final Pieces pieces;
    private final Laps laps;
    private final Raster raster;
    private final Metres metres;
    private final int width;
    private final int height;
    private final Listener listener;
    private final ArcSmoother smoother;
    // For each corner, a bit for each direction in which a border leaves it, and one more while that is untraced.
    private final byte[] borders;

    ArcTracer(Pieces pieces, Laps laps, Grid grid, Listener listener) {
        this.laps = laps;
        raster = grid.raster();
        metres = new Metres(grid);
        this.pieces = pieces;
        this.listener = listener;
        width = grid.width();
        height = grid.height();
        smoother = new ArcSmoother(metres);
        borders = new byte[(width + 1) * (height + 1)];
    }

    void trace() {
        findBorders();
        traceAll(true);
        traceAll(false);
    }

    private void findBorders() {
        for (int y = 0; y <= height; y++) {
            int northWest = piece(texel(-1, y - 1));
            int southWest = piece(texel(-1, y));
            for (int x = 0; x <= width; x++) {
                int northEast = piece(texel(x, y - 1));
                int southEast = piece(texel(x, y));
                int bits = (northEast != southEast ? 1 : 0)
                        | (southEast != southWest || laps.breaksAt(texel(x, y)) ? 2 : 0)
                        | (southWest != northWest ? 4 : 0)
                        | (northWest != northEast || laps.breaksAt(texel(x, y - 1)) ? 8 : 0);
                borders[corner(x, y)] = (byte) (bits << 4 | bits);
                northWest = northEast;
                southWest = southEast;
            }
        }
    }

    private void traceAll(boolean fromJunctions) {
        for (int y = 0; y <= height; y++) {
            for (int x = 0; x <= width; x++) {
                while (untraced(x, y) != 0 && (!fromJunctions || isJunction(x, y))) {
                    follow(x, y, fromJunctions);
                }
            }
        }
    }

    private void follow(int startX, int startY, boolean fromJunction) {
        int x = startX;
        int y = startY;
        int left;
        int right;
        int leftLaps;
        int rightLaps;
        smoother.clear();
        if (fromJunction) {
            smoother.addEnd(x, y);
        }
        do {
            int direction = Integer.numberOfTrailingZeros(untraced(x, y));
            int turned = (direction + 1) % 4;
            int leftTexel = texel(x + LEFT_X[direction], y + LEFT_Y[direction]);
            int rightTexel = texel(x + LEFT_X[turned], y + LEFT_Y[turned]);
            left = piece(leftTexel);
            right = piece(rightTexel);
            leftLaps = laps.of(leftTexel) - lapAt(x + LEFT_X[direction]);
            rightLaps = laps.of(rightTexel) - lapAt(x + LEFT_X[turned]);
            listener.between(leftTexel, rightTexel);
            boolean free = leftTexel >= 0 && rightTexel >= 0 && isLarge(left) && isLarge(right);
            smoother.addGate(x + STEP_X[direction] * 0.5, y + STEP_Y[direction] * 0.5, STEP_X[direction] == 0, free);
            borders[corner(x, y)] ^= (byte) (1 << direction);
            x += STEP_X[direction];
            y += STEP_Y[direction];
            borders[corner(x, y)] ^= (byte) (1 << (direction + 2) % 4);
        } while (!isJunction(x, y) && (x != startX || y != startY));
        if (fromJunction) {
            smoother.addEnd(x, y);
        } else {
            smoother.close();
        }
        Arc arc =
                new Arc(left, right, corner(startX, startY), corner(x, y) + lapAt(x) * borders.length, smoother.line());
        listener.finished(moved(arc, leftLaps), moved(arc, rightLaps).reversed());
    }

    /** The copies of a corner have numbers of their own, since a piece that circles the planet has two of them. */
    private Arc moved(Arc arc, int widths) {
        return widths == 0
                ? arc
                : new Arc(
                        arc.left(),
                        arc.right(),
                        arc.from() + widths * borders.length,
                        arc.to() + widths * borders.length,
                        arc.points().stream()
                                .map(point -> metres.moved(point, widths))
                                .toList());
    }

    /** An arc that is followed over the seam goes on counting its columns. */
    private int lapAt(int x) {
        return raster.wraps() ? Math.floorDiv(x, width) : 0;
    }

    private boolean isLarge(int piece) {
        return piece == Pieces.NONE || pieces.sizes[piece] >= FEWEST_TO_SMOOTH;
    }

    private int untraced(int x, int y) {
        return borders[corner(x, y)] & 0xf;
    }

    private boolean isJunction(int x, int y) {
        return Integer.bitCount(borders[corner(x, y)] & 0xf0) > 2
                || (!raster.wraps() && (x == 0 || x == width) && (y == 0 || y == height));
    }

    private int corner(int x, int y) {
        return y * (width + 1) + x - lapAt(x) * width;
    }

    private int texel(int x, int y) {
        int column = x - lapAt(x) * width;
        return column < 0 || y < 0 || column >= width || y >= height ? -1 : y * width + column;
    }

    private int piece(int texel) {
        return texel < 0 ? Pieces.NONE : pieces.of[texel];
    }
}
