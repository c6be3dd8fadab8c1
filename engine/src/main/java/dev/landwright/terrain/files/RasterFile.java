package dev.landwright.terrain.files;

import com.google.common.base.Splitter;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.tiff.TiffImage;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Reads a raster of any format, with the files that map tools leave beside it. */
final class RasterFile {
    private final Folder folder;
    private final String name;
    private final Position at;
    private final String stem;
    private final String extension;
    private final Metadata metadata = new Metadata();

    RasterFile(Folder folder, String name, Position at) {
        this.folder = folder;
        this.name = name;
        this.at = at;
        stem = name.replaceFirst("\\.\\w+$", "");
        extension = name.substring(stem.length()).toLowerCase(Locale.ROOT);
    }

    Picture read() {
        String path = folder.shown(name);
        byte[] bytes = folder.bytes(name, at);
        Picture picture = Picture.blaming(path, "", () -> decode(bytes, path));
        Optional<Picture> mask = folder.sibling(name + ".msk").map(file -> folder.picture(file, at));
        if (mask.isPresent()) {
            Layer kept = mask.get().pixels();
            if (kept.width() != picture.width() || kept.height() != picture.height()) {
                throw mask.get().fault("This mask is not of the size of " + name + ". Delete it.");
            }
            picture = picture.sampled(picture.width(), picture.height(), pixel -> kept.at(pixel) == 0 ? -1 : pixel);
        }
        int width = picture.width();
        int last = picture.height() - 1;
        return metadata.isUpsideDown()
                ? picture.sampled(width, last + 1, pixel -> (last - pixel / width) * width + pixel % width)
                : picture;
    }

    private Picture decode(byte[] bytes, String path) {
        boolean raw = extension.matches("\\.(r16|raw)");
        try {
            if (!raw && TiffImage.isTiff(bytes)) {
                GeoTiff tiff = new GeoTiff(bytes, path);
                tiff.describe(metadata);
                readSidecars();
                return tiff.picture(metadata);
            }
            Picture picture = raw
                    ? BareGrids.square(bytes, path, metadata)
                    : extension.equals(".asc")
                            ? BareGrids.ascii(bytes, path, metadata)
                            : Images.read(bytes, path, metadata);
            readSidecars();
            Double noData = metadata.noData;
            if (noData == null) {
                return picture;
            }
            double marked = picture.coloured() ? noData * 0x010101 : noData;
            return picture.sampled(
                    picture.width(),
                    picture.height(),
                    pixel -> Metadata.marks(marked, picture.pixels().at(pixel)) ? -1 : pixel);
        } catch (ProblemException fault) {
            throw fault;
        } catch (RuntimeException malformed) {
            throw Picture.damaged();
        }
    }

    /** As in GDAL, an .aux.xml overrules the header, and the others only fill in for it. */
    private void readSidecars() {
        if (!metadata.hasCoordinates() && extension.length() > 3) {
            String initials = extension.substring(0, 2) + extension.charAt(extension.length() - 1);
            for (String ending : new String[] {".wld", extension + "w", initials + "w"}) {
                sidecar(stem + ending, this::readWorldFile);
            }
        }
        if (metadata.system == null) {
            sidecar(stem + ".prj", metadata::setWkt);
        }
        sidecar(name + ".aux.xml", xml -> {
            element(xml, "SRS").ifPresent(metadata::setWkt);
            element(xml, "GeoTransform").ifPresent(text -> metadata.transform = sixNumbers(text, ","));
            element(xml, "NoDataValue").ifPresent(text -> metadata.noData = Metadata.number(text));
            element(xml, "Scale").ifPresent(text -> metadata.scale = Metadata.number(text));
            element(xml, "Offset").ifPresent(text -> metadata.offset = Metadata.number(text));
            element(xml, "UnitType").ifPresent(text -> metadata.unit = text);
        });
    }

    private void sidecar(String wanted, Consumer<String> reader) {
        folder.sibling(wanted).ifPresent(file -> {
            try {
                reader.accept(folder.text(file, at, StandardCharsets.ISO_8859_1).text());
            } catch (NumberFormatException wrong) {
                throw folder.fault(
                        file,
                        "This describes " + name
                                + ", but its numbers cannot be read. Export both again, or delete it.");
            }
        });
    }

    /** A world file gives the middle of the first pixel. */
    private void readWorldFile(String text) {
        double[] lines = sixNumbers(text, "\\s");
        metadata.transform = new double[] {
            lines[4] - (lines[0] + lines[2]) / 2,
            lines[0],
            lines[2],
            lines[5] - (lines[1] + lines[3]) / 2,
            lines[1],
            lines[3]
        };
    }

    private static double[] sixNumbers(String text, String separator) {
        double[] numbers = Splitter.onPattern(separator)
                .omitEmptyStrings()
                .splitToStream(text)
                .mapToDouble(Metadata::number)
                .toArray();
        if (numbers.length != 6) {
            throw new NumberFormatException(text);
        }
        return numbers;
    }

    private static Optional<String> element(String xml, String tag) {
        return Pattern.compile("<" + tag + "(?: [^>]*)?>([^<]+)</")
                .matcher(xml)
                .results()
                .map(found -> StringEscapeUtils.unescapeXml(found.group(1)))
                .findFirst();
    }
}
