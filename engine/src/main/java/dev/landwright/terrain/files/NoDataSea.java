package dev.landwright.terrain.files;

import dev.landwright.terrain.Layer;
import dev.landwright.terrain.derive.MapWording;
import dev.landwright.terrain.raster.Raster;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tells the sea from a void. A survey of the land alone has no data at sea, and its ground falls to sea level where the
 * data ends. At the edge of a tile or in a projection's corner, the ground is no lower than anywhere else.
 */
final class NoDataSea {
    private static final float BEACH_METRES = 10;

    /** A gap in ground no higher than this is an inlet or a lake. One in the hills is a fault in the survey. */
    private static final float LOWLAND_METRES = 100;

    /** Cliffs and fjords take up much of a coast. */
    private static final double LEAST_SHORE_SHARE = 0.4;

    private final Layer heights;
    private final Raster raster;
    private final BitSet gaps = new BitSet();

    NoDataSea(Layer heights) {
        this.heights = heights;
        raster = Raster.of(heights);
        IntStream.range(0, raster.size())
                .filter(pixel -> Float.isNaN(heights.at(pixel)))
                .forEach(gaps::set);
    }

    /** The heights, with 0 where no data is sea. {@code all} if the user says that it is. */
    Layer flooded(boolean all, double seaShare, List<String> notes) {
        BitSet sea = all || gaps.isEmpty() ? gaps : hasSea(seaShare) ? new BitSet() : beyondShores();
        if (sea.isEmpty()) {
            if (gaps.cardinality() >= seaShare * raster.size()) {
                notes.add("Where the elevation has no data it is taken to be void, since "
                        + (hasSea(seaShare) ? "the map has other sea" : "the data does not end at a shore")
                        + ". If it is sea, set \"noDataIs: sea\" in a world.yaml.");
            }
            return heights;
        }
        notes.add(MapWording.percent(sea.cardinality(), raster.size()) + " of the map has no data and is sea"
                + (all
                        ? ", as the world.yaml says."
                        : ", since it begins at the shore. To keep it void, set \"noDataIs: void\" in a world.yaml."));
        return Layer.of(
                raster.width(), raster.height(), (x, y) -> sea.get(y * raster.width() + x) ? 0 : heights.at(x, y));
    }

    private boolean hasSea(double seaShare) {
        long sunk = IntStream.range(0, raster.size())
                .filter(pixel -> heights.at(pixel) <= 0)
                .count();
        return sunk >= seaShare * (raster.size() - gaps.cardinality());
    }

    private BitSet beyondShores() {
        BitSet sea = new BitSet();
        int known = raster.size() - gaps.cardinality();
        long rim = 0;
        long lowRim = 0;
        BitSet low = new BitSet();
        for (int pixel = gaps.nextClearBit(0); pixel < raster.size(); pixel = gaps.nextClearBit(pixel + 1)) {
            low.set(pixel, isLow(pixel));
            if (raster.touches(pixel, gaps::get)) {
                rim++;
                lowRim += low.get(pixel) ? 1 : 0;
            }
        }
        double shore = (double) lowRim / rim;
        // Atolls are low throughout, but no projection leaves most of a raster blank.
        boolean lowerThanInland = shore >= 1.5 * low.cardinality() / known || known < raster.size() / 3;
        if (shore >= LEAST_SHORE_SHARE && lowerThanInland) {
            IntStream.range(0, raster.size())
                    .filter(pixel -> heights.at(pixel) <= LOWLAND_METRES)
                    .forEach(low::set);
            raster.forEachPiece(gaps::get, piece -> {
                if (IntStream.of(piece).anyMatch(pixel -> raster.touches(pixel, low::get))) {
                    IntStream.of(piece).forEach(sea::set);
                }
            });
        }
        return sea;
    }

    /** Whether it is a beach, or on a slope that would reach the sea within a pixel. */
    private boolean isLow(int pixel) {
        float height = heights.at(pixel);
        return height <= BEACH_METRES || raster.touches(pixel, side -> heights.at(side) >= 2 * height);
    }
}
