package dev.landwright.terrain.continent;

import dev.landwright.noise.hash.HashNoise;
import dev.landwright.terrain.raster.Raster;

/** Shares a planet out among its continents: each has the ground that lies nearest to its middle. */
final class Plates {
    /** Each middle is the loneliest of this many tries. More would make the continents alike in size. */
    private static final int TRIES = 6;

    /** The share of the height, about the equator, in which a middle may lie. */
    private static final double BAND = 0.56;

    private final float width;
    private final float[] xs;
    private final float[] ys;

    Plates(Raster raster, long seed, int count) {
        width = raster.width();
        xs = new float[count];
        ys = new float[count];
        long key = HashNoise.hash(seed, "plates");
        for (int plate = 0; plate < count; plate++) {
            float most = -1;
            for (long draw = 2L * TRIES * plate; draw < 2L * TRIES * (plate + 1); draw += 2) {
                float x = (float) (width * HashNoise.toUnit(HashNoise.hash(key, draw)));
                float y = (float) (raster.height()
                        * (0.5 + BAND * (HashNoise.toUnit(HashNoise.hash(key, draw + 1)) - 0.5)));
                float room = Float.MAX_VALUE;
                for (int other = 0; other < plate; other++) {
                    room = Raster.lesser(room, length(eastOf(other, x), y - ys[other]));
                }
                if (room > most) {
                    most = room;
                    xs[plate] = x;
                    ys[plate] = y;
                }
            }
        }
    }

    /** About how far a point lies from the edge of its plate. A plate that reaches right round meets itself. */
    float depthAt(float x, float y) {
        float nearest = Float.MAX_VALUE;
        float next = Float.MAX_VALUE;
        for (int plate = 0; plate < xs.length; plate++) {
            float east = Math.abs(eastOf(plate, x));
            float direct = length(east, y - ys[plate]);
            float roundTheBack = length(width - east, y - ys[plate]);
            next = Raster.lesser(Raster.lesser(next, roundTheBack), Raster.greater(nearest, direct));
            nearest = Raster.lesser(nearest, direct);
        }
        return (next - nearest) / 2;
    }

    private float eastOf(int plate, float x) {
        return x - xs[plate] - width * (float) Math.rint((x - xs[plate]) / width);
    }

    private static float length(float east, float south) {
        return (float) Math.sqrt(east * east + south * south);
    }
}
