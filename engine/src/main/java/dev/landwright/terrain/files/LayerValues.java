package dev.landwright.terrain.files;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.derive.MapWording;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a picture's pixels into the numbers that they stand for, and says what had to be assumed. */
final class LayerValues {
    /** Many tools store signed metres in an unsigned image by adding this. */
    private static final int MIDDLE = 32_768;

    private static final int REAL_RELIEF_METRES = 11_000;

    /** If this share of an image is at its darkest shade or blank, that level floor is the sea. */
    private static final double FLOOR_SHARE = 0.05;

    private final Picture picture;
    private final WorldFile.LayerFile stated;
    private final List<String> notes;
    private final float[] values;
    private final int white;
    private float least = Float.POSITIVE_INFINITY;
    private float most = Float.NEGATIVE_INFINITY;

    LayerValues(Picture picture, WorldFile.LayerFile stated, List<String> notes) {
        this.picture = picture;
        this.stated = stated;
        this.notes = notes;
        values = new float[picture.size()];
        for (int pixel = 0; pixel < values.length; pixel++) {
            float value = picture.pixels().at(pixel);
            if (picture.coloured() && !Float.isNaN(value) && !Shade.isGrey((int) value)) {
                throw picture.fault(
                        "A layer must be grey, but " + MapWording.place(pixel, picture.width()) + " has the "
                                + new Shade((int) value, true)
                                + ". If this is an id texture or a map of biomes, name it in a world.yaml, as in"
                                + " \"ids: {location: {file: " + picture.name() + ", table: definitions.csv}}\".");
            }
            values[pixel] = Metadata.marks(stated.noData(), value) ? Float.NaN : value;
            least = values[pixel] < least ? values[pixel] : least;
            most = values[pixel] > most ? values[pixel] : most;
        }
        // Terrain editors export floating-point shades from 0 to 1. No survey without coordinates is that flat.
        boolean fractions = !picture.metadata().hasCoordinates() && least >= 0 && most <= 1 && least < most;
        white = picture.white() == 0 && fractions ? 1 : picture.white();
    }

    /**
     * @param field null for an author's own layer
     * @param seaShare how much of the map its ids call sea, or 0
     */
    Layer read(@Nullable Field field, TerrainCatalog.Assumptions assumptions, double seaShare) {
        if (stated.black() != null || stated.white() != null) {
            if (stated.black() == null || stated.white() == null || stated.scale() != null || stated.offset() != null) {
                throw fault("Give black and white together, and then neither scale nor offset.");
            }
            if (white == 0) {
                throw fault(
                        picture.name() + " holds measurements, which have no black or white. Give scale and offset.");
            }
            return scaled((stated.white() - stated.black()) / white, stated.black());
        }
        if (stated.scale() != null || stated.offset() != null) {
            return scaled(
                    Objects.requireNonNullElse(stated.scale(), 1.0), Objects.requireNonNullElse(stated.offset(), 0.0));
        }
        if (field != null && field.isMask()) {
            // Masks come as 0 and 1, or as small codes such as the order of a stream, as often as black and white.
            return scaled(picture.white() > 0 && most > picture.white() / 2.0 ? 1.0 / picture.white() : 1, 0);
        }
        Metadata own = picture.metadata();
        boolean measured = own.scale != 1 || own.offset != 0 || !own.unit.isBlank();
        if (white == 0 || measured || (field != Field.ELEVATION && picture.white() == 0)) {
            double unit = field == Field.ELEVATION ? Picture.blaming(picture.path(), "", own::metres) : 1;
            return scaled(unit * own.scale, unit * own.offset);
        }
        if (field == Field.ELEVATION) {
            return assumedHeights(assumptions, seaShare);
        }
        if (field != null && field != Field.MOISTURE) {
            throw fault("Say what the shades of " + picture.name()
                    + " stand for, with black and white or with scale and offset.");
        }
        notes.add("In " + picture.name()
                + ", black is taken to be 0 and white 100. Set black and white in a world.yaml to change that.");
        return scaled(100.0 / picture.white(), 0);
    }

    private Layer assumedHeights(TerrainCatalog.Assumptions assumptions, double seaShare) {
        String advice = " Set black and white, or scale and offset, in a world.yaml to change that.";
        if (least <= MIDDLE
                && most > MIDDLE
                && least > MIDDLE - REAL_RELIEF_METRES
                && most < MIDDLE + REAL_RELIEF_METRES) {
            notes.add(picture.name() + " states no heights, so metres are taken to be its values less " + MIDDLE + "."
                    + advice);
            return scaled(1, -MIDDLE);
        }
        if (least == most) {
            throw picture.fault("The image is all grey " + Numbers.text(least)
                    + ", so nothing tells land from sea. For level" + " ground, set black and white in a world.yaml.");
        }
        // Land that was cut out has its coast already, and is not to be flooded.
        long floor = IntStream.range(0, values.length)
                .filter(pixel -> values[pixel] == least || Float.isNaN(values[pixel]))
                .count();
        float sea = floor >= Math.max(FLOOR_SHARE, seaShare) * values.length
                ? least
                : Raster.quantile(
                        values, pixel -> !Float.isNaN(values[pixel]), seaShare > 0 ? seaShare : assumptions.seaShare());
        double scale = assumptions.whiteMetres() / (sea < white ? white - sea : 1);
        notes.add(picture.name() + " states no heights, so the sea is taken to reach grey " + Numbers.text(sea) + " of "
                + white + ", and white to be " + Numbers.text(assumptions.whiteMetres()) + " m." + advice);
        return scaled(scale, -sea * scale);
    }

    private Layer scaled(double scale, double offset) {
        for (int pixel = 0; pixel < values.length; pixel++) {
            values[pixel] = (float) (values[pixel] * scale + offset);
        }
        return new Layer(picture.width(), picture.height(), values);
    }

    private ProblemException fault(String message) {
        return new ProblemException(stated.position().problem(message));
    }
}
