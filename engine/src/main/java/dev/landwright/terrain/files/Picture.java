package dev.landwright.terrain.files;

import dev.landwright.problem.FileFaults;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Layer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A raster as its file holds it.
 *
 * @param path the name that problems show
 * @param pixels grey values or numbers, or colours as 0xRRGGBB; NaN where transparent or marked as no data
 * @param coloured whether some pixel is not grey
 * @param white the value of white; 0 if the file holds measurements and not shades
 * @param scale what the file says to multiply measurements by
 * @param offset what it says to add then
 */
record Picture(
        String path,
        Layer pixels,
        boolean coloured,
        int white,
        double scale,
        double offset,
        @Nullable GeoBounds bounds) {
    private static final long MOST_BYTES = 300 << 20;

    static boolean isPicture(String name) {
        return name.toLowerCase(Locale.ROOT).matches(".*\\.(tiff?|png|bmp|gif|jpe?g)");
    }

    static Picture read(Path file, String path) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw fault(path, "The file is over the limit of " + (MOST_BYTES >> 20) + " MB for a raster.");
            }
            byte[] bytes = Files.readAllBytes(file);
            return TiffStructure.isTiff(bytes) ? GeoTiff.read(bytes, path) : Images.read(bytes, path);
        } catch (IOException failure) {
            throw FileFaults.reading(path, failure);
        }
    }

    /** From 0xRRGGBB values, which become grey values if all are grey. */
    static Picture ofColours(String path, int width, float[] values, @Nullable GeoBounds bounds) {
        boolean coloured = false;
        for (int pixel = 0; pixel < values.length && !coloured; pixel++) {
            coloured = !Float.isNaN(values[pixel]) && !Shade.isGrey((int) values[pixel]);
        }
        for (int pixel = 0; pixel < values.length && !coloured; pixel++) {
            values[pixel] %= 256;
        }
        return new Picture(path, new Layer(width, values.length / width, values), coloured, 255, 1, 0, bounds);
    }

    static void checkSize(String path, long width, long height) {
        if (width < 1 || height < 1 || (double) width * height > Layer.MAX_PIXELS) {
            throw fault(
                    path,
                    "The image is " + width + " by " + height + ", and the limit is " + Layer.MAX_PIXELS
                            + " pixels, such as 8192 by 8192. Scale it down or crop it.");
        }
    }

    static ProblemException fault(String path, String message) {
        return new ProblemException(Problem.in(path, message));
    }

    static ProblemException damaged(String path) {
        return fault(path, "The image is truncated or damaged. Copy or export it again.");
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
