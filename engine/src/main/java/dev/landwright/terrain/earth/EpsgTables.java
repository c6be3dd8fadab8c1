package dev.landwright.terrain.earth;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Words;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.units.Units;

/** Looks a row up in the tables of proj4j-epsg. Nothing is kept, since a map asks once or twice. */
public final class EpsgTables {
    private static final int METRE = 9001;
    private static final int DEGREE = 9102;

    private EpsgTables() {}

    /** The PROJ string of a code. The codes that are not EPSG's may be Esri's. */
    static Optional<String> definition(int code) {
        String start = "<" + code + ">";
        return Stream.of("nad/epsg", "nad/esri")
                .flatMap(table -> row(table, line -> line.startsWith(start)).stream())
                // This one row gives its false easting in chains, where PROJ wants metres.
                .map(line -> code == 3167 ? line.replace("+x_0=40000 ", "+x_0=804670.24 ") : line)
                .findFirst();
    }

    /** The metres of height in one unit of a vertical system, which are negative if it measures depth. */
    public static Optional<Double> heightUnit(int system) {
        return row("wkt/epsg.properties", line -> line.startsWith(system + "=VERT_CS"))
                .flatMap(Wkt::heightUnit);
    }

    /** The metres in a unit of length, or the degrees in a unit of angle. */
    public static double unit(int code) {
        return code == METRE || code == DEGREE
                ? 1
                : unit(cells -> cells.get(0).equals(Integer.toString(code)))
                        .orElseThrow(() -> new ProblemException("The unit EPSG:" + code + " is not known."));
    }

    /** The metres in a unit of length that is given by its name or its abbreviation. */
    public static Optional<Double> metresIn(String name) {
        String key = Words.key(name).replace("meter", "metre").replaceAll("^(ftus|footus|ussurveyfeet)$", "usft");
        return Stream.of(Units.units)
                .filter(unit -> !unit.equals(Units.DEGREES))
                .filter(unit -> Stream.of(unit.name, unit.plural, unit.abbreviation)
                        .map(Words::key)
                        .anyMatch(key::equals))
                .map(unit -> unit.value)
                .findFirst()
                .or(() -> unit(cells ->
                        cells.get(2).equals("length") && Words.key(cells.get(1)).equals(key)));
    }

    /** The cells of a unit are its code, name, kind and base, and the two terms of its ratio to that base. */
    private static Optional<Double> unit(Predicate<List<String>> wanted) {
        Splitter commas = Splitter.on(',');
        return row(
                        "unit_of_measure.csv",
                        line -> line.matches("\\d+,[^,]*,(length|angle),\\d+,[\\d.]+,[\\d.]+(,.*)?")
                                && wanted.test(commas.splitToList(line)))
                .map(commas::splitToList)
                .map(cells -> Double.parseDouble(cells.get(4))
                        / Double.parseDouble(cells.get(5))
                        * (cells.get(2).equals("angle") ? 180 / Math.PI : 1));
    }

    private static Optional<String> row(String table, Predicate<String> wanted) {
        InputStream in = requireNonNull(
                CRSFactory.class.getClassLoader().getResourceAsStream("proj4/" + table), "proj4j-epsg is missing");
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.ISO_8859_1))) {
            return reader.lines().filter(wanted).findFirst();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
