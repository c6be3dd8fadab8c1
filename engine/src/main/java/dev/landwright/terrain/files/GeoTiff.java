package dev.landwright.terrain.files;

import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.tiff.TiffImage;
import dev.landwright.terrain.tiff.TiffSamples;
import dev.landwright.wording.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A TIFF's samples as GDAL understands them: measurements, shades or colours, less what its masks leave out. */
final class GeoTiff {
    private static final int SUBFILE_TYPE = 254;
    private static final int PHOTOMETRIC = 262;
    private static final int ORIENTATION = 274;
    private static final int COLOUR_MAP = 320;
    private static final int EXTRA_SAMPLES = 338;
    private static final int GDAL_METADATA = 42112;
    private static final int GDAL_NO_DATA = 42113;
    private static final int MASK = 4;
    private static final int WHITE_IS_ZERO = 0;
    private static final int RGB = 2;
    private static final int PALETTE = 3;

    private final List<TiffImage> images;
    private final TiffImage image;
    private final String path;

    GeoTiff(byte[] bytes, String path) {
        images = TiffImage.allIn(bytes);
        image = images.get(0);
        this.path = path;
        Picture.checkSize(image.width(), image.height());
    }

    void describe(Metadata metadata) {
        new GeoKeys(image).addTo(metadata);
        String noData = image.text(GDAL_NO_DATA);
        metadata.noData = noData.isBlank() ? null : Metadata.number(noData);
        bandItem("scale").ifPresent(text -> metadata.scale = Metadata.number(text));
        bandItem("offset").ifPresent(text -> metadata.offset = Metadata.number(text));
        bandItem("unittype").ifPresent(text -> metadata.unit = text);
    }

    private Optional<String> bandItem(String role) {
        return Pattern.compile("sample=\"0\" role=\"" + role + "\">([^<]{1,80})<")
                .matcher(image.text(GDAL_METADATA))
                .results()
                .map(found -> found.group(1))
                .findFirst();
    }

    Picture picture(Metadata metadata) {
        TiffSamples samples = new TiffSamples(image);
        long photometric = image.number(PHOTOMETRIC, 1);
        double[] extras = image.numbers(EXTRA_SAMPLES);
        int alpha = extras.length > 0 && extras[extras.length - 1] != 0 ? image.bands() - 1 : -1;
        int bands = photometric == RGB ? 3 : image.bands() - (alpha > 0 ? 1 : 0);
        int bits = image.bits();
        boolean colour = bands == 3 && image.isUnsigned() && (bits == 8 || (bits == 16 && photometric == RGB));
        check(photometric, bands, colour);
        float[] first = new float[image.width() * image.height()];
        float[] colours = new float[colour ? first.length : 0];
        int spare = bits - 8;
        samples.read(metadata.noData == null ? 0 : metadata.noData, (pixel, band, value) -> {
            // Sums keep a NaN, in whatever order the bands come.
            if (band == 0 || (band == alpha && value <= 0)) {
                first[pixel] += band == 0 ? (float) value : Float.NaN;
            }
            if (colour && band < 3) {
                colours[pixel] += ((int) value >> spare) << (16 - 8 * band);
            }
        });
        applyMask(first);
        for (int pixel = 0; pixel < first.length; pixel++) {
            if (Metadata.marks(metadata.noData, first[pixel]) && (!colour || Shade.isGrey((int) colours[pixel]))) {
                first[pixel] = Float.NaN;
            }
            if (colour && Float.isNaN(first[pixel])) {
                colours[pixel] = Float.NaN;
            }
        }
        if (colour) {
            Picture painted = Picture.ofColours(path, image.width(), colours, metadata);
            return painted.coloured() || bits == 8 ? painted : grey(first, (1 << bits) - 1, metadata);
        }
        if (photometric == PALETTE) {
            return painted(first, metadata);
        }
        int white = image.isUnsigned() && bits <= 16 && !metadata.hasCoordinates() ? (1 << bits) - 1 : 0;
        for (int pixel = 0; photometric == WHITE_IS_ZERO && white > 0 && pixel < first.length; pixel++) {
            first[pixel] = white - first[pixel];
        }
        return grey(first, white, metadata);
    }

    private void check(long photometric, int bands, boolean colour) {
        if (image.number(ORIENTATION, 1) != 1) {
            throw new ProblemException("The TIFF is marked as turned or mirrored. Save it upright.");
        }
        if (photometric > MASK) {
            throw new ProblemException("The TIFF's colours are CMYK, YCbCr or Lab. Save it as grey or RGB.");
        }
        if ((bands != 1 && !colour) || image.bands() < bands || image.bands() > 4) {
            throw new ProblemException(
                    "The TIFF has " + Numbers.count(image.bands(), "band")
                            + ", and they are not the colours of a picture. Keep the one to read, as gdal_translate -b 1 does.");
        }
    }

    private void applyMask(float[] values) {
        images.stream()
                .skip(1)
                .filter(other -> other.number(SUBFILE_TYPE, 0) == MASK
                        && other.width() == image.width()
                        && other.height() == image.height())
                .findFirst()
                .ifPresent(mask -> new TiffSamples(mask)
                        .read(0, (pixel, band, value) -> values[pixel] = value == 0 ? Float.NaN : values[pixel]));
    }

    private Picture grey(float[] values, int white, Metadata metadata) {
        return new Picture(path, new Layer(image.width(), image.height(), values), false, white, metadata, null);
    }

    private Picture painted(float[] indices, Metadata metadata) {
        double[] map = image.numbers(COLOUR_MAP);
        int count = map.length / 3;
        // The standard's colours have 16 bits, but some programs write 8.
        int spare = Arrays.stream(map).anyMatch(part -> part > 255) ? 8 : 0;
        float[] colours = new float[indices.length];
        for (int pixel = 0; pixel < colours.length; pixel++) {
            colours[pixel] = Float.isNaN(indices[pixel]) ? Float.NaN : 0;
            for (int band = 0; band < 3; band++) {
                colours[pixel] += ((int) map[band * count + (int) indices[pixel]] >> spare) << (16 - 8 * band);
            }
        }
        Picture painted = Picture.ofColours(path, image.width(), colours, metadata);
        Layer stored = new Layer(image.width(), image.height(), indices);
        return new Picture(path, painted.pixels(), painted.coloured(), painted.white(), metadata, stored);
    }
}
