package dev.landwright.terrain.files;

import dev.landwright.problem.Numbers;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Layer;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mil.nga.tiff.FieldTagType;
import mil.nga.tiff.FieldType;
import mil.nga.tiff.FileDirectory;
import mil.nga.tiff.Rasters;
import mil.nga.tiff.TiffReader;
import mil.nga.tiff.util.TiffConstants;
import org.jspecify.annotations.Nullable;

/** TIFF files, with the scale, the units and the no-data value that they state. */
final class GeoTiff {
    private static final int MODEL_TYPE = 1024;
    private static final int RASTER_TYPE = 1025;
    private static final int PROJECTION = 3072;
    private static final int LINEAR_UNITS = 3076;
    private static final int VERTICAL_UNITS = 4099;
    private static final int GEOGRAPHIC = 2;
    private static final int PIXEL_IS_POINT = 2;
    private static final int WEB_MERCATOR = 3857;
    private static final int METRE = 9001;

    private final FileDirectory directory;
    private final String path;

    private GeoTiff(FileDirectory directory, String path) {
        this.directory = directory;
        this.path = path;
    }

    static Picture read(byte[] bytes, String path) {
        try {
            TiffStructure.keepFirstImage(bytes, path);
            FileDirectory directory = TiffReader.readTiff(bytes).getFileDirectory();
            Picture.checkSize(
                    path,
                    directory.getImageWidth().longValue(),
                    directory.getImageHeight().longValue());
            TiffStructure.checkBlocks(bytes, directory, path);
            return new GeoTiff(directory, path).picture();
        } catch (ProblemException fault) {
            throw fault;
        } catch (IOException | RuntimeException malformed) {
            throw Picture.damaged(path);
        }
    }

    private Picture picture() {
        int bands = directory.getSamplesPerPixel();
        int bits = directory.getMaxBitsPerSample();
        boolean colour = (bands == 3 || bands == 4) && bits == 8;
        Integer photometric = directory.getPhotometricInterpretation();
        if (bits % 8 != 0
                || (bands > 1 && !colour)
                || Objects.equals(photometric, TiffConstants.PHOTOMETRIC_INTERPRETATION_WHITE_IS_ZERO)
                || Objects.requireNonNullElse(directory.getIntegerEntryValue(FieldTagType.Orientation), 1) != 1) {
            throw Picture.fault(
                    path,
                    "The TIFF has " + Numbers.count(bands, "band") + " of " + Numbers.count(bits, "bit")
                            + ". Save it upright, as one band of 8 bits or more in which black is 0, or as 8-bit RGB.");
        }
        Rasters rasters = directory.readRasters();
        int width = rasters.getWidth();
        float noData = noData();
        float[] values = new float[rasters.getNumPixels()];
        for (int pixel = 0; pixel < values.length; pixel++) {
            if (colour) {
                Number[] parts = rasters.getPixel(pixel % width, pixel / width);
                boolean clear = bands == 4 && parts[3].intValue() == 0;
                values[pixel] =
                        clear ? Float.NaN : parts[0].intValue() << 16 | parts[1].intValue() << 8 | parts[2].intValue();
            } else {
                float value = rasters.getFirstPixelSample(pixel % width, pixel / width)
                        .floatValue();
                values[pixel] = value == noData ? Float.NaN : value;
            }
        }
        GeoBounds bounds = bounds(width, rasters.getHeight());
        if (colour) {
            return Picture.ofColours(path, width, values, bounds);
        }
        FieldType type = directory.getFieldTypeForSample(0);
        boolean shades = bounds == null && (type == FieldType.BYTE || type == FieldType.SHORT);
        double unit = metres(key(VERTICAL_UNITS, METRE));
        return new Picture(
                path,
                new Layer(width, rasters.getHeight(), values),
                false,
                shades ? (1 << bits) - 1 : 0,
                unit * bandItem("scale", 1),
                unit * bandItem("offset", 0),
                bounds);
    }

    private float noData() {
        String stated = text(FieldTagType.GDAL_NODATA).strip().toLowerCase(Locale.ROOT);
        return stated.isEmpty() || stated.endsWith("nan")
                ? Float.NaN
                : Float.parseFloat(stated.replace("inf", "Infinity"));
    }

    private String text(FieldTagType tag) {
        return directory.get(tag) == null || directory.get(tag).getTypeCount() < 2
                ? ""
                : directory.getStringEntryValue(tag);
    }

    private double bandItem(String role, double fallback) {
        Matcher item = Pattern.compile("role=\"" + role + "\">([^<]{1,40})<").matcher(text(FieldTagType.GDAL_METADATA));
        return item.find() ? Double.parseDouble(item.group(1)) : fallback;
    }

    private List<Number> numbers(FieldTagType tag) {
        return directory.get(tag) == null ? List.of() : directory.getNumberListEntryValue(tag);
    }

    /** The key directory is rows of four: the key, where its value is, a count, and the value. */
    private int key(int id, int fallback) {
        List<Number> keys = numbers(FieldTagType.GeoKeyDirectory);
        for (int row = 4; row + 3 < keys.size(); row += 4) {
            if (keys.get(row).intValue() == id && keys.get(row + 1).intValue() == 0) {
                return keys.get(row + 3).intValue();
            }
        }
        return fallback;
    }

    private double metres(int unit) {
        return switch (unit) {
            case METRE -> 1;
            case 9002 -> 0.3048;
            case 9003 -> 1200.0 / 3937;
            case 9036 -> 1000;
            default ->
                throw Picture.fault(
                        path, "The GeoTIFF is in the unit EPSG " + unit + ". Reproject it to metres, feet or degrees.");
        };
    }

    private @Nullable GeoBounds bounds(int width, int height) {
        double[] pixel = numbers(FieldTagType.ModelPixelScale).stream()
                .mapToDouble(Number::doubleValue)
                .toArray();
        double[] tie = numbers(FieldTagType.ModelTiepoint).stream()
                .mapToDouble(Number::doubleValue)
                .toArray();
        if (directory.get(FieldTagType.ModelTransformation) != null
                || (pixel.length >= 2 && !(pixel[0] > 0 && pixel[1] > 0))) {
            throw Picture.fault(
                    path, "The GeoTIFF is rotated or flipped. Warp it so that north is up, as gdalwarp does.");
        }
        if (pixel.length < 2 || tie.length < 6) {
            return null;
        }
        double inset = key(RASTER_TYPE, 1) == PIXEL_IS_POINT ? 0.5 : 0;
        double west = tie[3] - (tie[0] + inset) * pixel[0];
        double north = tie[4] + (tie[1] + inset) * pixel[1];
        double east = west + width * pixel[0];
        double south = north - height * pixel[1];
        boolean likeDegrees = pixel[0] < 0.2 && Math.abs(north) <= 91 && Math.abs(west) <= 360;
        if (key(MODEL_TYPE, likeDegrees ? GEOGRAPHIC : 0) == GEOGRAPHIC) {
            return new GeoBounds(west, east, south, north, GeoBounds.Units.DEGREES);
        }
        double unit = metres(key(LINEAR_UNITS, METRE));
        return new GeoBounds(
                west * unit,
                east * unit,
                south * unit,
                north * unit,
                key(PROJECTION, 0) == WEB_MERCATOR ? GeoBounds.Units.WEB_MERCATOR : GeoBounds.Units.METRES);
    }
}
