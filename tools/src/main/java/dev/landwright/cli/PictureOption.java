package dev.landwright.cli;

import dev.landwright.map.Png;
import dev.landwright.problem.AtomicFiles;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --png} option. */
final class PictureOption {
    @Option(names = "--png", paramLabel = "FILE", description = "Also draw a picture.")
    private @Nullable Path file;

    /** The picture to write, or nothing if none was asked for. */
    Map<Path, AtomicFiles.Content> files(Supplier<BufferedImage> picture) {
        if (file == null) {
            return Map.of();
        }
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new ProblemException(Problem.in(
                    file.toString(), "A picture's name must end in .png, so that it never replaces a document."));
        }
        BufferedImage image = picture.get();
        return Map.of(file, out -> Png.write(image, out));
    }
}
