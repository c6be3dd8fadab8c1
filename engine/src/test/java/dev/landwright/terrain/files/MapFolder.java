package dev.landwright.terrain.files;

import dev.landwright.TestFiles;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A folder into which a test saves a map. Its rasters are 40 by 30 unless it says otherwise. */
record MapFolder(Path path) {
    WorldData read() {
        return WorldFiles.read(path, Maps.CATALOG, opened -> {});
    }

    WorldData read(String name) {
        return WorldFiles.read(path.resolve(name), Maps.CATALOG, opened -> {});
    }

    WorldData readWith(String yaml) {
        text("world.yaml", yaml);
        return read();
    }

    /** The problems that reading it meets, with paths from the folder. */
    String refusal(String yaml) {
        return Maps.refusal(() -> readWith(yaml))
                .replace(path + path.getFileSystem().getSeparator(), "");
    }

    void text(String name, String text) {
        TestFiles.write(path.resolve(name), text);
    }

    void bytes(String name, byte[] bytes) {
        TestFiles.write(path.resolve(name), out -> out.write(bytes));
    }

    void grey(String name, int bits, Layer.Sampler value) {
        grey(name, bits, 40, 30, value);
    }

    void grey(String name, int bits, int width, int height, Layer.Sampler value) {
        BufferedImage image = new BufferedImage(
                width, height, bits == 8 ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_USHORT_GRAY);
        for (int pixel = 0; pixel < width * height; pixel++) {
            image.getRaster().setSample(pixel % width, pixel / width, 0, (int) value.at(pixel % width, pixel / width));
        }
        TestFiles.write(path.resolve(name), out -> ImageIO.write(image, "png", out));
    }

    void colours(String name, Layer.Sampler colour) {
        bytes(name, Images.png(40, 30, pixel -> (int) colour.at(pixel % 40, pixel / 40)));
    }

    /** A GeoTIFF of 16-bit values whose no-data value is -9999. {@code keys} are pairs of a GeoKey and its value. */
    void geoTiff(String name, double pixelSize, double west, double north, Layer.Sampler value, int... keys) {
        bytes(
                name,
                new TiffFile()
                        .placed(pixelSize, west, north, keys)
                        .text(42113, "-9999")
                        .signed(value));
    }
}
