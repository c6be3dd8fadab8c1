package dev.landwright.terrain.files;

import dev.landwright.terrain.earth.CoordinateSystem;
import dev.landwright.terrain.earth.EpsgTables;
import dev.landwright.terrain.earth.Projections;
import dev.landwright.terrain.tiff.TiffImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tags and keys by which a GeoTIFF says where it lies, and in what units. */
final class GeoKeys {
    private static final int PIXEL_SCALE_TAG = 33550;
    private static final int TIE_POINTS_TAG = 33922;
    private static final int MATRIX_TAG = 34264;
    private static final int KEYS_TAG = 34735;
    private static final int NUMBERS_TAG = 34736;
    private static final int TEXT_TAG = 34737;

    private static final int MODEL_TYPE = 1024;
    private static final int RASTER_TYPE = 1025;
    private static final int CITATION = 1026;
    private static final int GLOBE = 2048;
    private static final int ANGLE_UNIT = 2054;
    private static final int RADIUS = 2057;
    private static final int POLAR_RADIUS = 2058;
    private static final int INVERSE_FLATTENING = 2059;
    private static final int PRIME_MERIDIAN = 2061;
    private static final int DATUM_SHIFT = 2062;
    private static final int PROJECTED_SYSTEM = 3072;
    private static final int PROJECTED_CITATION = 3073;
    private static final int PROJECTION_CODE = 3074;
    private static final int METHOD = 3075;
    private static final int LENGTH_UNIT = 3076;
    private static final int LENGTH_UNIT_METRES = 3077;
    private static final int VERTICAL_SYSTEM = 4096;
    private static final int VERTICAL_CITATION = 4097;
    private static final int VERTICAL_UNIT = 4099;

    /** PROJ's names for the keys from 3078 on. */
    private static final List<String> PARAMETERS = List.of(
            "lat_1", "lat_2", "lon_0", "lat_0", "x_0", "y_0", "lon_0", "lat_0", "x_0", "y_0", "lon_0", "lat_0", "x_0",
            "y_0", "k_0", "k_0", "alpha", "lon_0", "gamma");

    private static final int FIRST_PARAMETER = 3078;
    private static final int GEOGRAPHIC = 2;
    private static final int PIXEL_IS_POINT = 2;
    private static final int USER_DEFINED = 32767;
    private static final String ESRI_TEXT = "ESRI PE String = ";

    private final TiffImage image;
    private final Map<Integer, double[]> numbers = new HashMap<>();
    private final Map<Integer, String> texts = new HashMap<>();

    /** The keys are rows of four: the key, the tag that holds its value, a count, and the value or where it starts. */
    GeoKeys(TiffImage image) {
        this.image = image;
        double[] rows = image.numbers(KEYS_TAG);
        double[] values = image.numbers(NUMBERS_TAG);
        String text = image.text(TEXT_TAG);
        for (int row = 4; row + 3 < rows.length; row += 4) {
            int key = (int) rows[row];
            int start = (int) rows[row + 3];
            int end = start + (int) rows[row + 2];
            if (rows[row + 1] == 0) {
                numbers.put(key, new double[] {start});
            } else if (rows[row + 1] == NUMBERS_TAG && start < end && end <= values.length) {
                numbers.put(key, Arrays.copyOfRange(values, start, end));
            } else if (rows[row + 1] == TEXT_TAG && start < text.length()) {
                texts.put(
                        key,
                        text.substring(start, Math.min(end, text.length()))
                                .replace('|', ' ')
                                .strip());
            }
        }
    }

    void addTo(Metadata metadata) {
        double[] scale = image.numbers(PIXEL_SCALE_TAG);
        double[] tie = image.numbers(TIE_POINTS_TAG);
        double[] matrix = image.numbers(MATRIX_TAG);
        double[] steps = null;
        if (scale.length >= 2 && tie.length >= 6 && scale[0] != 0 && scale[1] != 0) {
            double down = -Math.abs(scale[1]);
            steps = new double[] {tie[3] - tie[0] * scale[0], scale[0], 0, tie[4] - tie[1] * down, 0, down};
        } else if (matrix.length == 16) {
            steps = new double[] {matrix[3], matrix[0], matrix[1], matrix[7], matrix[4], matrix[5]};
        } else if (tie.length > 6) {
            steps = new double[] {0, Double.NaN, 0, 0, 0, Double.NaN};
        }
        if (steps != null && code(RASTER_TYPE) == PIXEL_IS_POINT) {
            steps[0] -= (steps[1] + steps[2]) / 2;
            steps[3] -= (steps[4] + steps[5]) / 2;
        }
        metadata.transform = steps;
        if (code(MODEL_TYPE) + code(PROJECTED_SYSTEM) + code(GLOBE) + code(LENGTH_UNIT) > 0) {
            metadata.system = this::system;
        }
        metadata.heightUnit = this::heightUnit;
        esriText().ifPresent(metadata::setWkt);
        // A third scale counts only beside a vertical system: without one, programs write anything there.
        if (numbers.containsKey(VERTICAL_SYSTEM) && scale.length >= 3 && tie.length >= 6 && scale[2] != 0) {
            metadata.scale = scale[2];
            metadata.offset = tie[5] - tie[2] * scale[2];
        }
    }

    private Optional<String> esriText() {
        return Optional.ofNullable(texts.get(PROJECTED_CITATION))
                .filter(text -> text.startsWith(ESRI_TEXT) && !isCoded(PROJECTED_SYSTEM))
                .map(text -> text.substring(ESRI_TEXT.length()));
    }

    private double number(int key, double fallback) {
        double[] values = numbers.get(key);
        return values == null || !Double.isFinite(values[0]) ? fallback : values[0];
    }

    private int code(int key) {
        return (int) number(key, 0);
    }

    private boolean isCoded(int key) {
        return code(key) != 0 && code(key) != USER_DEFINED;
    }

    private double lengthUnit(double fallback) {
        return isCoded(LENGTH_UNIT) ? EpsgTables.unit(code(LENGTH_UNIT)) : number(LENGTH_UNIT_METRES, fallback);
    }

    private CoordinateSystem system() {
        if (code(MODEL_TYPE) == GEOGRAPHIC) {
            return globe();
        }
        Optional<CoordinateSystem> coded =
                isCoded(PROJECTED_SYSTEM) ? CoordinateSystem.ofCode(code(PROJECTED_SYSTEM)) : Optional.empty();
        if (coded.isPresent()) {
            return new CoordinateSystem(
                    coded.get().definition(), lengthUnit(coded.get().unit()));
        }
        double metres = lengthUnit(1);
        int zone = code(PROJECTION_CODE) % 100;
        boolean south = code(PROJECTION_CODE) - zone == 16_100;
        if ((south || code(PROJECTION_CODE) - zone == 16_000) && zone >= 1 && zone <= 60) {
            Map<String, Double> utm =
                    Map.of("lon_0", zone * 6.0 - 183, "k_0", 0.9996, "x_0", 5e5, "y_0", south ? 1e7 : 0);
            return CoordinateSystem.projected("tmerc", utm, globe(), metres);
        }
        if (code(METHOD) == 0 && !isCoded(PROJECTED_SYSTEM) && !isCoded(PROJECTION_CODE)) {
            return code(MODEL_TYPE) == 0 && code(GLOBE) != 0 ? globe() : new CoordinateSystem("", metres);
        }
        String name = isCoded(PROJECTED_SYSTEM)
                ? "EPSG:" + code(PROJECTED_SYSTEM)
                : "\"" + texts.getOrDefault(CITATION, "unnamed") + "\", by GeoTIFF's method " + code(METHOD) + ",";
        Map<String, Double> values = new TreeMap<>();
        for (int index = 0; index < PARAMETERS.size(); index++) {
            String parameter = PARAMETERS.get(index);
            if (numbers.containsKey(FIRST_PARAMETER + index)) {
                values.put(parameter, number(FIRST_PARAMETER + index, 0) * (parameter.matches("[xy]_0") ? metres : 1));
            }
        }
        return CoordinateSystem.projected(
                Projections.ofGeoTiff(code(METHOD)).orElseThrow(() -> CoordinateSystem.unknown(name)),
                values,
                globe(),
                metres);
    }

    private CoordinateSystem globe() {
        double unit = isCoded(ANGLE_UNIT) ? Math.rint(EpsgTables.unit(code(ANGLE_UNIT)) * 1e12) / 1e12 : 1;
        double radius = number(RADIUS, 6_378_137);
        double squash = radius - number(POLAR_RADIUS, radius - radius / 298.257223563);
        return (isCoded(GLOBE) ? CoordinateSystem.ofCode(code(GLOBE)) : Optional.<CoordinateSystem>empty())
                .map(known -> new CoordinateSystem(known.definition(), unit))
                .orElseGet(() -> CoordinateSystem.globe(
                        radius,
                        number(INVERSE_FLATTENING, squash == 0 ? 0 : radius / squash),
                        number(PRIME_MERIDIAN, 0) * unit,
                        Arrays.stream(numbers.getOrDefault(DATUM_SHIFT, new double[0]))
                                .filter(Double::isFinite)
                                .boxed()
                                .toList(),
                        unit));
    }

    private double heightUnit() {
        double ofSystem = isCoded(VERTICAL_SYSTEM)
                ? EpsgTables.heightUnit(code(VERTICAL_SYSTEM)).orElseGet(this::citedHeightUnit)
                : 1;
        return isCoded(VERTICAL_UNIT) ? Math.signum(ofSystem) * EpsgTables.unit(code(VERTICAL_UNIT)) : ofSystem;
    }

    /** For a system that is newer than the tables. EPSG ends its name with any unit but the metre: "NAVD88 height (ft)". */
    private double citedHeightUnit() {
        String name = texts.getOrDefault(VERTICAL_CITATION, texts.getOrDefault(CITATION, ""));
        Matcher end = Pattern.compile("(height|depth)(?: \\((\\w+)\\))?$").matcher(name);
        if (!end.find()) {
            return 1;
        }
        return (end.group(1).equals("depth") ? -1 : 1)
                * Optional.ofNullable(end.group(2))
                        .flatMap(EpsgTables::metresIn)
                        .orElse(1.0);
    }
}
