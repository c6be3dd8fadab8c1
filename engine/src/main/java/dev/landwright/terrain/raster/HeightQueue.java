package dev.landwright.terrain.raster;

/** Texels, lowest first, in constant time: heights fall into fine bands, and a band is first in, first out. */
final class HeightQueue {
    private static final int BANDS = 1 << 14;

    private final int[] first = new int[BANDS];
    private final int[] last = new int[BANDS];
    private final long[] occupied = new long[BANDS / 64];
    private final int[] next;
    private final double scale;
    private int lowestWord;

    /** Each texel may be added once. Heights below 0 count as 0. */
    HeightQueue(float[] heights) {
        float highest = 1;
        for (float height : heights) {
            highest = Raster.greater(highest, height);
        }
        scale = (BANDS - 1) / Math.sqrt(highest);
        next = new int[heights.length];
    }

    void add(int texel, float height) {
        // The root makes the bands finest in the lowlands, where the ground is flattest.
        int band = height > 0 ? (int) (Math.sqrt(height) * scale) : 0;
        int word = band >> 6;
        if ((occupied[word] & (1L << band)) == 0) {
            occupied[word] |= 1L << band;
            first[band] = texel;
            lowestWord = Math.min(lowestWord, word);
        } else {
            next[last[band]] = texel;
        }
        last[band] = texel;
    }

    /** Returns -1 when the queue is empty. */
    int take() {
        while (lowestWord < occupied.length && occupied[lowestWord] == 0) {
            lowestWord++;
        }
        if (lowestWord == occupied.length) {
            return -1;
        }
        int band = (lowestWord << 6) + Long.numberOfTrailingZeros(occupied[lowestWord]);
        int texel = first[band];
        if (texel == last[band]) {
            occupied[lowestWord] &= ~(1L << band);
        }
        first[band] = next[texel];
        return texel;
    }
}
