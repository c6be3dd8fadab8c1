package dev.landwright.cli.citadel;

import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.map.Png;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --png} option. */
final class PictureOption {
    @Option(names = "--png", paramLabel = "FILE", description = "Also draw a picture.")
    private @Nullable Path file;

    /** The picture to write, or nothing if none was asked for. */
    Map<Destination, AtomicFiles.Content> files(Supplier<BufferedImage> picture) {
        if (file == null) {
            return Map.of();
        }
        Destination destination = Destination.of(file, Png.Subject.CITADEL.kind());
        BufferedImage image = picture.get();
        return Map.of(destination, out -> Png.write(image, Png.Subject.CITADEL, out));
    }
}
