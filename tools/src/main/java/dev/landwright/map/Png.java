package dev.landwright.map;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes pictures without the temporary file that ImageIO would make. */
public final class Png {
    private Png() {}

    /** Leaves the stream open. */
    public static void write(BufferedImage image, OutputStream out) throws IOException {
        try (ImageOutputStream buffered = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", buffered);
        }
    }
}
