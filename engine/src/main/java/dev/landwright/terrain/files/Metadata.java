package dev.landwright.terrain.files;

import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Georeference;
import dev.landwright.terrain.earth.CoordinateSystem;
import dev.landwright.terrain.earth.EpsgTables;
import dev.landwright.terrain.earth.Footprint;
import dev.landwright.terrain.earth.Wkt;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a raster's header and the files beside it say of its pixels, gathered while it is read. Units and projections are
 * looked up only when asked for, so a world.yaml can stand in for one that is unknown.
 */
final class Metadata {
    /** Programs round the largest float, the usual mark of no data, to as few as six digits. */
    private static final float HUGE = 3.4e38f;

    @Nullable
    Double noData;

    double scale = 1;
    double offset;

    /** The name of the values' unit, or empty. */
    String unit = "";

    /** The metres of height in a unit of the vertical system. */
    DoubleSupplier heightUnit = () -> 1;

    /** As GDAL orders it: x at the corner, x's step along a row and down a column, and the same three for y. */
    double @Nullable [] transform;

    @Nullable
    Supplier<CoordinateSystem> system;

    /** Reads the spellings of infinity and NaN that C prints, too. */
    static double number(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        return word.contains("nan")
                ? Double.NaN
                : Double.parseDouble(word.replaceFirst("inf.*", "Infinity").replace(',', '.'));
    }

    static boolean marks(@Nullable Double noData, float value) {
        return noData != null
                && (value == noData.floatValue() || (Math.abs(value) > HUGE && noData * Math.signum(value) > HUGE));
    }

    void setWkt(String text) {
        system = () -> CoordinateSystem.parse(text);
        Wkt.heightUnit(text).ifPresent(metres -> heightUnit = () -> metres);
    }

    boolean hasCoordinates() {
        return transform != null;
    }

    /** Whether the first row is the southern one. */
    boolean isUpsideDown() {
        return transform != null && transform[5] > 0;
    }

    /** The metres of height in one unit. Throws a {@link ProblemException} if the unit is no known length. */
    double metres() {
        double ofSystem = heightUnit.getAsDouble();
        if (unit.isBlank()) {
            return ofSystem;
        }
        return Math.signum(ofSystem)
                * EpsgTables.metresIn(unit)
                        .or(() -> EpsgTables.metresIn(unit.strip().split("\\s", 2)[0]))
                        .orElseThrow(
                                () -> new ProblemException(
                                        "The heights are in \"" + unit
                                                + "\", which is no known unit of length. In a world.yaml, give the layer a scale to metres."));
    }

    /** Throws a {@link ProblemException} if it has coordinates that cannot be used. */
    @Nullable
    Footprint footprint(int width, int height) {
        double[] steps = transform;
        if (steps == null) {
            return null;
        }
        if (Double.isNaN(steps[1])) {
            throw new ProblemException("The raster is placed by control points alone.");
        }
        if (Math.abs(steps[2]) * height > steps[1] / 2 || Math.abs(steps[4]) * width > Math.abs(steps[5]) / 2) {
            throw new ProblemException("The raster is rotated or mirrored.");
        }
        double farEdge = steps[3] + height * steps[5];
        double north = Math.max(steps[3], farEdge);
        boolean likeDegrees = steps[1] < 0.2 && Math.abs(north) <= 91 && Math.abs(steps[0]) <= 360;
        CoordinateSystem stated =
                system != null ? system.get() : likeDegrees ? CoordinateSystem.DEGREES : new CoordinateSystem("", 1);
        Georeference place = stated.covering(steps[0], steps[0] + width * steps[1], Math.min(steps[3], farEdge), north);
        return new Footprint(place);
    }
}
