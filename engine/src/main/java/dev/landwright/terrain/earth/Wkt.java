package dev.landwright.terrain.earth;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Well-known text, as a .prj holds it: version 1 in the OGC's and Esri's dialects, and version 2 by its code alone. */
public final class Wkt {
    private static final Pattern VERTICAL = Pattern.compile(",?\\s*VERT_?CS\\[");
    private static final Pattern CODE =
            Pattern.compile("(?:AUTHORITY|ID)\\[\"(?:EPSG|ESRI)\",\\s*\"?(\\d{1,8})\"?]\\s*]\\s*$");

    /** A clause without inner ones: its name, and the numbers after that. */
    private record Clause(String name, List<Double> numbers) {
        double number(int index) {
            return index < numbers.size() ? numbers.get(index) : 0;
        }
    }

    private Wkt() {}

    /** The metres of height in a unit of its vertical system, which are negative if that measures depth. */
    public static Optional<Double> heightUnit(String text) {
        Matcher start = VERTICAL.matcher(text);
        String vertical = start.find() ? text.substring(start.start()) : "";
        boolean down = vertical.matches("(?s).*(,\\s*DOWN]|\"Direction\",\\s*-1).*");
        return clauses(vertical, "UNIT").stream().findFirst().map(unit -> down ? -unit.number(0) : unit.number(0));
    }

    static CoordinateSystem system(String whole) {
        String text = VERTICAL.split(whole, 2)[0];
        Matcher code = CODE.matcher(text);
        return (code.find()
                        ? CoordinateSystem.ofCode(Integer.parseInt(code.group(1)))
                        : Optional.<CoordinateSystem>empty())
                .filter(known -> !text.contains("GEOGCS[") || text.contains("PROJCS["))
                .orElseGet(() -> spelledOut(text));
    }

    private static CoordinateSystem spelledOut(String text) {
        List<Clause> units = clauses(text, "UNIT");
        if (text.startsWith("LOCAL_CS") && !units.isEmpty()) {
            return new CoordinateSystem("", units.get(0).number(0));
        }
        List<Clause> ellipsoids = clauses(text, "SPHEROID");
        if (ellipsoids.isEmpty() || units.isEmpty()) {
            throw clauses(text, "PROJCRS").stream()
                    .map(system -> CoordinateSystem.unknown(system.name()))
                    .findFirst()
                    .orElse(new ProblemException(
                            "The projection is not a code such as EPSG:3035, a PROJ string or well-known text."));
        }
        Optional<String> method =
                clauses(text, "PROJECTION").stream().map(Clause::name).findFirst();
        boolean sphere = method.map(Words::key).orElse("").endsWith("auxiliarysphere");
        double degrees = Math.rint(Math.toDegrees(units.get(0).number(0)) * 1e12) / 1e12;
        CoordinateSystem globe = CoordinateSystem.globe(
                ellipsoids.get(0).number(0),
                sphere ? 0 : ellipsoids.get(0).number(1),
                clauses(text, "PRIMEM").stream()
                        .mapToDouble(meridian -> meridian.number(0))
                        .sum(),
                clauses(text, "TOWGS84").stream()
                        .flatMap(shift -> shift.numbers().stream())
                        .toList(),
                degrees);
        if (method.isEmpty()) {
            return globe;
        }
        double metres = units.get(units.size() - 1).number(0);
        Map<String, Double> values = new TreeMap<>();
        for (Clause parameter : clauses(text, "PARAMETER")) {
            double value = parameter.number(0);
            switch (Words.key(parameter.name())) {
                case "falseeasting" -> values.put("x_0", value * metres);
                case "falsenorthing" -> values.put("y_0", value * metres);
                case "centralmeridian", "longitudeofcenter", "longitudeoforigin" ->
                    values.put("lon_0", value * degrees);
                case "latitudeoforigin", "latitudeofcenter" -> values.put("lat_0", value * degrees);
                case "standardparallel1" -> values.put("lat_1", value * degrees);
                case "standardparallel2" -> values.put("lat_2", value * degrees);
                case "azimuth" -> values.put("alpha", value * degrees);
                case "rectifiedgridangle" -> values.put("gamma", value * degrees);
                case "scalefactor" -> values.put("k_0", value);
                default -> {}
            }
        }
        String projection = Projections.named(method.get()).orElseThrow(() -> CoordinateSystem.unknown(method.get()));
        return CoordinateSystem.projected(projection, values, globe, metres);
    }

    private static List<Clause> clauses(String text, String keyword) {
        return Pattern.compile("\\b" + keyword + "\\[\\s*(?:\"([^\"]*)\")?([^\\[\\]]*)")
                .matcher(text)
                .results()
                .map(found -> new Clause(
                        String.valueOf(found.group(1)),
                        Splitter.on(',')
                                .trimResults()
                                .splitToStream(found.group(2))
                                .flatMap(item -> Optional.ofNullable(Doubles.tryParse(item)).stream())
                                .filter(Double::isFinite)
                                .toList()))
                .toList();
    }
}
