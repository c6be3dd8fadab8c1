package dev.landwright.terrain.files;

import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Layer;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** PNG and the other plain images. Samples are taken as stored, since a colour conversion would change ids and heights. */
final class Images {
    private static final int PNG_BITS = 24;
    private static final int PNG_COLOUR_TYPE = 25;

    private Images() {}

    static Picture read(byte[] bytes, String path, Metadata metadata) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new ProblemException(
                        bytes.length == 0
                                ? "The file is empty."
                                : "This is not a PNG, TIFF, BMP, GIF or JPEG image. Export it as PNG or GeoTIFF.");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                Picture.checkSize(reader.getWidth(0), reader.getHeight(0));
                // The JPEG reader only warns of a truncated file, and paints the rest grey.
                if (reader.getFormatName().equalsIgnoreCase("jpeg") && !endsJpeg(bytes)) {
                    throw Picture.damaged();
                }
                Picture picture = picture(reader.read(0), path, metadata);
                boolean greyPng = reader.getFormatName().equalsIgnoreCase("png") && bytes[PNG_COLOUR_TYPE] == 0;
                return greyPng && bytes[PNG_BITS] < 8 ? narrowed(picture, (1 << bytes[PNG_BITS]) - 1) : picture;
            } finally {
                reader.dispose();
            }
        } catch (IOException malformed) {
            throw Picture.damaged();
        }
    }

    /** ImageIO spreads greys of fewer than 8 bits from 0 to 255. */
    private static Picture narrowed(Picture picture, int white) {
        Layer stored = Layer.of(
                picture.width(),
                picture.height(),
                (x, y) -> Math.rint(picture.pixels().at(x, y) * white / picture.white()));
        return new Picture(picture.path(), stored, false, white, picture.metadata(), null);
    }

    private static boolean endsJpeg(byte[] bytes) {
        return IntStream.range(Math.max(1, bytes.length - 64), bytes.length)
                .anyMatch(i -> bytes[i - 1] == (byte) 0xff && bytes[i] == (byte) 0xd9);
    }

    private static Picture picture(BufferedImage image, String path, Metadata metadata) {
        WritableRaster raster = image.getRaster();
        ColorModel model = image.getColorModel();
        int width = image.getWidth();
        int bands = raster.getNumBands();
        boolean deep = !(model instanceof IndexColorModel) && model.getComponentSize(0) == 16;
        boolean grey = !(model instanceof IndexColorModel) && (bands < 3 || (deep && isGrey(raster)));
        int spare = deep ? 8 : 0;
        float[] values = new float[width * image.getHeight()];
        int[] row = new int[width * bands];
        for (int y = 0; y < image.getHeight(); y++) {
            raster.getPixels(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                int at = x * bands;
                float value;
                if (model instanceof IndexColorModel palette) {
                    value = palette.getAlpha(row[at]) == 0 ? Float.NaN : palette.getRGB(row[at]) & Shade.MOST;
                } else if (model.hasAlpha() && row[at + bands - 1] == 0) {
                    value = Float.NaN;
                } else {
                    value = grey
                            ? row[at]
                            : (row[at] >> spare) << 16 | (row[at + 1] >> spare) << 8 | (row[at + 2] >> spare);
                }
                values[y * width + x] = value;
            }
        }
        int white = (1 << model.getComponentSize(0)) - 1;
        return grey
                ? new Picture(path, new Layer(width, image.getHeight(), values), false, white, metadata, null)
                : Picture.ofColours(path, width, values, metadata);
    }

    private static boolean isGrey(WritableRaster raster) {
        int[] pixel = new int[raster.getNumBands()];
        return IntStream.range(0, raster.getWidth() * raster.getHeight()).allMatch(index -> {
            raster.getPixel(index % raster.getWidth(), index / raster.getWidth(), pixel);
            return pixel[0] == pixel[1] && pixel[1] == pixel[2];
        });
    }

    /** A PNG of 0xRRGGBB colours. */
    static byte[] png(int width, int height, IntUnaryOperator colourAt) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] colours = IntStream.range(0, width * height).map(colourAt).toArray();
        image.getRaster().setDataElements(0, 0, width, height, colours);
        return encoded(image, "png", null);
    }

    /** A TIFF of 32-bit floats, which loses nothing. */
    static byte[] tiff(Layer layer) {
        ColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY), false, false, ColorModel.OPAQUE, DataBuffer.TYPE_FLOAT);
        WritableRaster raster = model.createCompatibleWritableRaster(layer.width(), layer.height());
        raster.setDataElements(0, 0, layer.width(), layer.height(), layer.values());
        return encoded(new BufferedImage(model, raster, false, null), "tiff", "ZLib");
    }

    private static byte[] encoded(BufferedImage image, String format, @Nullable String compression) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        if (compression != null) {
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionType(compression);
            settings.setCompressionQuality(0.5f);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
