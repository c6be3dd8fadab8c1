package dev.landwright.terrain.files;

import dev.landwright.terrain.Layer;
import dev.landwright.terrain.earth.Footprint;
import java.util.stream.IntStream;

/** Lays a raster over a map of another projection or extent. Each new pixel takes the old one under its middle. */
final class Warp {
    /** Projecting is slow, so a stretch of a row is taken to be straight if its middle is within this many pixels of that. */
    private static final double STRAIGHT = 0.05;

    private static final int LONGEST_STRETCH = 64;

    final int width;
    final int height;

    /** For each new pixel, the old one, or -1 where the raster does not reach. */
    final int[] sources;

    private final Picture picture;
    private final Footprint from;
    private final Footprint onto;

    Warp(Picture picture, Footprint from, Footprint onto) {
        this.picture = picture;
        this.from = from;
        this.onto = onto;
        double across = Math.max(1, onto.widthMetres() / from.widthMetres() * picture.width());
        double down = Math.max(1, onto.heightMetres() / from.heightMetres() * picture.height());
        if (from.place().crs().equals(onto.place().crs())) {
            // Counted in coordinates, so that a mere crop keeps its pixels.
            across = (onto.place().east() - onto.place().west())
                    / (from.place().east() - from.place().west())
                    * picture.width();
            down = (onto.place().north() - onto.place().south())
                    / (from.place().north() - from.place().south())
                    * picture.height();
        }
        double shrink = Math.min(1, Math.sqrt(Layer.MAX_PIXELS / 4.0 / across / down));
        width = (int) Math.max(2, Math.rint(across * shrink));
        height = (int) Math.max(2, Math.rint(down * shrink));
        sources = new int[width * height];
        for (int y = 0; y < height; y++) {
            fill(y, 0, width - 1, source(0, y), source(width - 1, y));
        }
    }

    long covered() {
        return IntStream.of(sources).filter(source -> source >= 0).count();
    }

    private double[] source(int x, int y) {
        double[] shares = onto.sharesOn(from, (x + 0.5) / width, (y + 0.5) / height);
        return new double[] {shares[0] * picture.width(), shares[1] * picture.height()};
    }

    private void fill(int y, int left, int right, double[] first, double[] last) {
        if (right - left > 1) {
            int middle = (left + right) / 2;
            double[] exact = source(middle, y);
            double share = (double) (middle - left) / (right - left);
            double error = Math.abs(first[0] + share * (last[0] - first[0]) - exact[0])
                    + Math.abs(first[1] + share * (last[1] - first[1]) - exact[1]);
            if (right - left > LONGEST_STRETCH || !(error <= STRAIGHT)) {
                fill(y, left, middle, first, exact);
                fill(y, middle, right, exact, last);
                return;
            }
        }
        set(left, y, first[0], first[1]);
        set(right, y, last[0], last[1]);
        for (int x = left + 1; x < right; x++) {
            double share = (double) (x - left) / (right - left);
            set(x, y, first[0] + share * (last[0] - first[0]), first[1] + share * (last[1] - first[1]));
        }
    }

    private void set(int x, int y, double column, double row) {
        boolean inside = column >= 0 && column < picture.width() && row >= 0 && row < picture.height();
        sources[y * width + x] = inside ? ((int) row) * picture.width() + ((int) column) : -1;
    }
}
