package dev.landwright.terrain.files;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.derive.MapWording;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** Rasters that are little more than their numbers: Esri's ASCII grids, and the raw squares of terrain editors. */
final class BareGrids {
    private static final int WHITE = 0xffff;

    /** With its bytes in the wrong order, a heightmap is noise, whose mean step is a third of its range. */
    private static final double NOISE = WHITE / 6.0;

    private BareGrids() {}

    static Picture ascii(byte[] bytes, String path, Metadata metadata) {
        PeekingIterator<String> words = Iterators.peekingIterator(Splitter.on(CharMatcher.anyOf(" \t\r\n\uFEFF\u001a"))
                .omitEmptyStrings()
                .split(new String(bytes, StandardCharsets.UTF_8))
                .iterator());
        Map<String, Double> header = new HashMap<>();
        while (words.hasNext()
                && requireNonNull(words.peek()).matches("(?i)ncols|nrows|[xy]llc\\w+|cellsize|d[xy]|nodata(_value)?")) {
            String key = requireNonNull(words.next()).toLowerCase(Locale.ROOT);
            header.put(key, number(words.hasNext() ? requireNonNull(words.next()) : "", () -> key));
        }
        double across = header.getOrDefault("cellsize", header.getOrDefault("dx", 0.0));
        double down = header.getOrDefault("dy", across);
        int width = header.getOrDefault("ncols", 0.0).intValue();
        int height = header.getOrDefault("nrows", 0.0).intValue();
        if (width < 1 || height < 1 || !(across > 0 && down > 0)) {
            throw new ProblemException("An ASCII grid must begin with ncols, nrows and cellsize, each above 0.");
        }
        Picture.checkSize(width, height);
        double west = header.getOrDefault("xllcorner", header.getOrDefault("xllcenter", across / 2) - across / 2);
        double south = header.getOrDefault("yllcorner", header.getOrDefault("yllcenter", down / 2) - down / 2);
        metadata.transform = new double[] {west, across, 0, south + height * down, 0, -down};
        metadata.noData = header.getOrDefault("nodata_value", header.get("nodata"));
        float[] values = new float[width * height];
        int count = 0;
        for (; count < values.length && words.hasNext(); count++) {
            int pixel = count;
            values[pixel] = (float) number(requireNonNull(words.next()), () -> MapWording.place(pixel, width));
        }
        count += Iterators.size(words);
        if (count != values.length) {
            throw new ProblemException("The grid is " + width + " by " + height + ", which is " + values.length
                    + " values, but the file has " + count + ". Export it again.");
        }
        return new Picture(path, new Layer(width, height, values), false, 0, metadata, null);
    }

    private static double number(String word, Supplier<String> place) {
        try {
            return Metadata.number(word);
        } catch (NumberFormatException wrong) {
            throw new ProblemException("In the grid, " + place.get() + " must be a number, but is \""
                    + Ascii.truncate(word, 40, "") + "\".");
        }
    }

    static Picture square(byte[] bytes, String path, Metadata metadata) {
        int side = (int) Math.sqrt(bytes.length / 2.0);
        if (side < 2 || 2L * side * side != bytes.length) {
            throw new ProblemException("A raw heightmap must be a square of 16-bit values, which " + bytes.length
                    + " bytes are not. Export it as a 16-bit PNG or a TIFF.");
        }
        Picture.checkSize(side, side);
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (meanStep(buffer) > NOISE && meanStep(ByteBuffer.wrap(bytes)) < NOISE) {
            throw new ProblemException(
                    "This raw heightmap has its high bytes first. Export it in the byte order of Windows, or as a 16-bit PNG.");
        }
        Layer heights = Layer.of(side, side, (x, y) -> buffer.getChar(2 * (y * side + x)));
        return new Picture(path, heights, false, WHITE, metadata, null);
    }

    private static double meanStep(ByteBuffer buffer) {
        double sum = 0;
        for (int at = 2; at < buffer.limit(); at += 2) {
            sum += Math.abs(buffer.getChar(at) - buffer.getChar(at - 2));
        }
        return 2 * sum / buffer.limit();
    }
}
