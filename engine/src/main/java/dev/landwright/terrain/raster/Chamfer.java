package dev.landwright.terrain.raster;

import java.util.function.IntPredicate;

/** Distances made of straight and diagonal steps: one sweep down the raster and one back up. */
record Chamfer(Raster raster, float straight, float diagonal) {
    float[] distance(IntPredicate marked, float most) {
        float[] distance = new float[raster.size()];
        for (int texel = 0; texel < distance.length; texel++) {
            distance[texel] = marked.test(texel) ? 0 : most;
        }
        sweep(distance, 0, 0, 1);
        sweep(distance, raster.width() - 1, raster.height() - 1, -1);
        return distance;
    }

    private void sweep(float[] distance, int firstX, int firstY, int step) {
        int width = raster.width();
        for (int y = firstY; y >= 0 && y < raster.height(); y += step) {
            for (int x = firstX; x >= 0 && x < width; x += step) {
                int texel = y * width + x;
                float least = distance[texel];
                if (least == 0) {
                    continue;
                }
                if (x != firstX) {
                    least = Raster.lesser(least, distance[texel - step] + straight);
                }
                if (y != firstY) {
                    int behind = texel - step * width;
                    least = Raster.lesser(least, distance[behind] + straight);
                    least = Raster.lesser(least, distance[behind + raster.west(x)] + diagonal);
                    least = Raster.lesser(least, distance[behind + raster.east(x)] + diagonal);
                }
                distance[texel] = least;
            }
            for (int x = firstX, row = y * width; raster.wraps(); x = raster.column(x + step)) {
                float roundTheSeam = distance[row + raster.column(x - step)] + straight;
                if (roundTheSeam >= distance[row + x]) {
                    break;
                }
                distance[row + x] = roundTheSeam;
            }
        }
    }
}
