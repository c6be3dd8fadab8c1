package dev.landwright.terrain.earth;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Doubles;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Georeference;
import dev.landwright.wording.Numbers;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a file's coordinates mean.
 *
 * @param definition a PROJ string, whose own unit does not count; empty for a plane that lies nowhere
 * @param unit the metres in a step of 1, or the degrees
 */
public record CoordinateSystem(String definition, double unit) {
    public static final CoordinateSystem DEGREES = new CoordinateSystem(Georeference.DEGREES, 1);

    private static final int WGS_84 = 4326;
    private static final Pattern PARAMETER = Pattern.compile("\\+(\\w+)(?:=(\\S+))?");

    /** These say what the unit is, or name files of corrections, which are never opened. */
    private static final List<String> DROPPED =
            List.of("units", "to_meter", "vunits", "vto_meter", "nadgrids", "geoidgrids", "no_defs", "wktext", "type");

    public static Optional<CoordinateSystem> ofCode(int code) {
        return code == WGS_84
                ? Optional.of(DEGREES)
                : EpsgTables.definition(code).map(CoordinateSystem::ofProj);
    }

    /** From a code such as EPSG:3035, a PROJ string or well-known text. Throws a {@link ProblemException} if it cannot. */
    public static CoordinateSystem parse(String text) {
        String name = text.strip();
        if (name.toUpperCase(Locale.ROOT).matches("(EPSG|ESRI):\\d{1,8}")) {
            return ofCode(Integer.parseInt(name.substring(5))).orElseThrow(() -> unknown(name));
        }
        return name.startsWith("+") ? ofProj(name) : Wkt.system(name);
    }

    public static ProblemException unknown(String name) {
        return new ProblemException("The projection " + name + " is not one that Landwright knows.");
    }

    private static CoordinateSystem ofProj(String definition) {
        Map<String, String> parameters = parameters(definition);
        String unit = parameters.getOrDefault("units", "m");
        return new CoordinateSystem(
                definition,
                number(parameters, "to_meter", 1)
                        * EpsgTables.metresIn(unit)
                                .orElseThrow(() -> new ProblemException("The unit \"" + unit + "\" is not known.")));
    }

    /** A projection's name in PROJ, its parameters in degrees and metres, and the system whose globe it projects. */
    public static CoordinateSystem projected(
            String projection, Map<String, Double> values, CoordinateSystem globe, double unit) {
        Map<String, String> parameters = parameters(globe.definition());
        parameters.put("proj", projection);
        values.forEach((name, value) -> parameters.put(name, Numbers.exact(value)));
        String parallel = parameters.get("lat_1");
        String origin = parameters.getOrDefault("lat_0", "0");
        switch (projection) {
            case "merc", "eqc", "cea" -> parameters.put("lat_ts", Objects.requireNonNullElse(parallel, "0"));
            case "lcc" -> parameters.putIfAbsent("lat_1", origin);
            case "polar" -> {
                String latitude = Objects.requireNonNullElse(parallel, origin);
                parameters.putAll(
                        Map.of("proj", "stere", "lat_ts", latitude, "lat_0", latitude.startsWith("-") ? "-90" : "90"));
            }
            case "omerc" -> {
                boolean swiss = number(parameters, "alpha", 0) == 90;
                parameters.put("proj", swiss ? "somerc" : projection);
                if (!swiss) {
                    parameters.putIfAbsent("gamma", parameters.getOrDefault("alpha", "0"));
                    parameters.put("lonc", Objects.requireNonNullElse(parameters.remove("lon_0"), "0"));
                }
            }
            default -> {}
        }
        return new CoordinateSystem(text(parameters), unit);
    }

    /** Longitude and latitude on an ellipsoid. {@code shift} is its datum's 3 or 7 steps to WGS 84, or empty. */
    public static CoordinateSystem globe(
            double radius, double inverseFlattening, double primeMeridian, List<Double> shift, double unit) {
        double polarRadius = inverseFlattening == 0 ? radius : radius - radius / inverseFlattening;
        if (radius == 6_378_137 && Math.abs(polarRadius - 6_356_752.3) < 1 && primeMeridian == 0 && shift.isEmpty()) {
            return new CoordinateSystem(Georeference.DEGREES, unit);
        }
        return new CoordinateSystem(
                "+proj=longlat +a=" + Numbers.text(radius) + " +b=" + Numbers.text(polarRadius)
                        + (primeMeridian == 0 ? "" : " +pm=" + Numbers.exact(primeMeridian))
                        + (shift.isEmpty()
                                ? ""
                                : shift.stream().map(Numbers::exact).collect(joining(",", " +towgs84=", ""))),
                unit);
    }

    /** The edges are in this system's unit. Throws a {@link ProblemException} if they cannot be placed. */
    public Georeference covering(double west, double east, double south, double north) {
        Map<String, String> parameters = parameters(definition);
        Georeference place = new Georeference(text(parameters), west * unit, east * unit, south * unit, north * unit);
        if (!"eqc".equals(parameters.get("proj"))) {
            return place;
        }
        // A plate carrée is degrees by another name, and proj4j would overlook its parallels.
        double down = Math.toRadians(Projector.of(place.crs()).radius());
        double across = down * StrictMath.cos(Math.toRadians(number(parameters, "lat_ts", 0)));
        double x = number(parameters, "lon_0", 0) - number(parameters, "x_0", 0) / across;
        double y = number(parameters, "lat_0", 0) - number(parameters, "y_0", 0) / down;
        parameters.keySet().removeIf(name -> name.matches("(lat|lon|x|y)_\\w+"));
        parameters.put("proj", "longlat");
        return new Georeference(
                text(parameters),
                x + place.west() / across,
                x + place.east() / across,
                y + place.south() / down,
                y + place.north() / down);
    }

    static Map<String, String> parameters(String definition) {
        Map<String, String> parameters = new LinkedHashMap<>();
        PARAMETER
                .matcher(definition)
                .results()
                .forEach(found -> parameters.put(found.group(1), Objects.requireNonNullElse(found.group(2), "")));
        return parameters;
    }

    /** The projection comes first, and the rest in the order of their names. */
    static String text(Map<String, String> parameters) {
        return parameters.entrySet().stream()
                .filter(each -> !DROPPED.contains(each.getKey()))
                .sorted(Map.Entry.comparingByKey(Comparator.<String, Boolean>comparing(name -> !name.equals("proj"))
                        .thenComparing(Comparator.naturalOrder())))
                .map(each -> "+" + each.getKey() + (each.getValue().isEmpty() ? "" : "=" + each.getValue()))
                .collect(joining(" "));
    }

    static double number(Map<String, String> parameters, String name, double fallback) {
        String text = parameters.get(name);
        Double value = text == null ? Double.valueOf(fallback) : Doubles.tryParse(text);
        if (value == null) {
            throw new ProblemException("In the projection, +" + name + " must be a number, but is \"" + text + "\".");
        }
        return value;
    }
}
