package dev.landwright.terrain.files;

import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Layer;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A raster as its file holds it.
 *
 * @param path the name that problems show
 * @param pixels grey values or numbers, or colours as 0xRRGGBB; NaN where transparent or marked as no data
 * @param coloured whether some pixel is not grey
 * @param white the value of white; 0 if the file holds measurements and not shades
 * @param indices the numbers that a TIFF stores, if the pixels are what its palette makes of them
 */
record Picture(
        String path,
        Layer pixels,
        boolean coloured,
        int white,
        Metadata metadata,
        @Nullable Layer indices) {

    static boolean isPicture(String name) {
        return name.toLowerCase(Locale.ROOT).matches(".*\\.(tiff?|png|bmp|gif|jpe?g|asc|r16|raw)");
    }

    /** From 0xRRGGBB values, which become grey values if all are grey. */
    static Picture ofColours(String path, int width, float[] values, Metadata metadata) {
        boolean coloured = false;
        for (int pixel = 0; pixel < values.length && !coloured; pixel++) {
            coloured = !Float.isNaN(values[pixel]) && !Shade.isGrey((int) values[pixel]);
        }
        for (int pixel = 0; pixel < values.length && !coloured; pixel++) {
            values[pixel] %= 256;
        }
        return new Picture(path, new Layer(width, values.length / width, values), coloured, 255, metadata, null);
    }

    static void checkSize(long width, long height) {
        if (width < 1 || height < 1 || (double) width * height > Layer.MAX_PIXELS) {
            throw new ProblemException("The image is " + width + " by " + height + ", and the limit is "
                    + Layer.MAX_PIXELS + " pixels, such as 8192 by 8192. Scale it down or crop it.");
        }
    }

    ProblemException fault(String message) {
        return new ProblemException(Problem.in(path, message));
    }

    static ProblemException damaged() {
        return new ProblemException("The image is truncated or damaged. Copy or export it again.");
    }

    /** A problem that names no file is this one's, and ends with the advice. */
    static <T extends @Nullable Object> T blaming(String path, String advice, Supplier<T> step) {
        try {
            return step.get();
        } catch (ProblemException fault) {
            Problem first = fault.problems().get(0);
            throw first.file().isEmpty() ? new ProblemException(Problem.in(path, first.message() + advice)) : fault;
        }
    }

    /** Map tools give a palette to numbers, such as the classes of land cover, only to show them. */
    Picture withoutPalette() {
        return indices == null ? this : new Picture(path, indices, false, 0, metadata, null);
    }

    /** A picture in which each pixel is one of this one's or, for -1, has no data. */
    Picture sampled(int width, int height, IntUnaryOperator source) {
        return new Picture(
                path,
                sampled(pixels, width, height, source),
                coloured,
                white,
                metadata,
                indices == null ? null : sampled(indices, width, height, source));
    }

    private static Layer sampled(Layer layer, int width, int height, IntUnaryOperator source) {
        return Layer.of(width, height, (x, y) -> {
            int pixel = source.applyAsInt(y * width + x);
            return pixel < 0 ? Float.NaN : layer.at(pixel);
        });
    }

    int width() {
        return pixels.width();
    }

    int height() {
        return pixels.height();
    }

    int size() {
        return width() * height();
    }

    /** The file's name without its folder, for notes, which are stored with the world. */
    String name() {
        return String.valueOf(Path.of(path).getFileName());
    }
}
