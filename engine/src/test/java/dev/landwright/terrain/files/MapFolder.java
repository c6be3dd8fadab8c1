package dev.landwright.terrain.files;

import dev.landwright.TestFiles;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import mil.nga.tiff.FieldTagType;
import mil.nga.tiff.FieldType;
import mil.nga.tiff.FileDirectory;
import mil.nga.tiff.FileDirectoryEntry;
import mil.nga.tiff.Rasters;
import mil.nga.tiff.TIFFImage;
import mil.nga.tiff.TiffWriter;
import mil.nga.tiff.util.TiffConstants;

/** A folder into which a test saves a map. Its rasters are 40 by 30 unless it says otherwise. */
record MapFolder(Path path) {
    WorldData read() {
        return WorldFiles.read(path, Maps.CATALOG);
    }

    WorldData read(String name) {
        return WorldFiles.read(path.resolve(name), Maps.CATALOG);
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
        Rasters rasters = new Rasters(40, 30, 1, FieldType.SSHORT);
        for (int pixel = 0; pixel < 40 * 30; pixel++) {
            rasters.setFirstPixelSample(pixel % 40, pixel / 40, (short) value.at(pixel % 40, pixel / 40));
        }
        FileDirectory directory = new FileDirectory(rasters);
        directory.setImageWidth(40);
        directory.setImageHeight(30);
        directory.setBitsPerSample(16);
        directory.setSampleFormat(TiffConstants.SAMPLE_FORMAT_SIGNED_INT);
        directory.setSamplesPerPixel(1);
        directory.setRowsPerStrip(10);
        directory.setCompression(TiffConstants.COMPRESSION_DEFLATE);
        directory.setPhotometricInterpretation(TiffConstants.PHOTOMETRIC_INTERPRETATION_BLACK_IS_ZERO);
        directory.setPlanarConfiguration(TiffConstants.PLANAR_CONFIGURATION_CHUNKY);
        directory.setModelPixelScale(List.of(pixelSize, pixelSize, 0.0));
        directory.setModelTiepoint(List.of(0.0, 0.0, 0.0, west, north, 0.0));
        directory.setStringEntryValue(FieldTagType.GDAL_NODATA, "-9999");
        List<Integer> geoKeys = new ArrayList<>(List.of(1, 1, 0, keys.length / 2));
        for (int key = 0; key < keys.length; key += 2) {
            geoKeys.addAll(List.of(keys[key], 0, 1, keys[key + 1]));
        }
        directory.addEntry(
                new FileDirectoryEntry(FieldTagType.GeoKeyDirectory, FieldType.SHORT, geoKeys.size(), geoKeys));
        TestFiles.write(path.resolve(name), out -> out.write(TiffWriter.writeTiffToBytes(new TIFFImage(directory))));
    }
}
