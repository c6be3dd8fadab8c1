package dev.landwright.location;

import dev.landwright.Mod;
import dev.landwright.TrialLocation;
import dev.landwright.facts.FactTable;
import dev.landwright.facts.Facts;
import dev.landwright.location.assembly.Geography;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.load.LoadedPack;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small worlds and packs for tests. */
public final class Strips {
    public static final Catalog VALENAR = TrialLocation.CATALOG;

    private Strips() {}

    /** Cells in a row, each a neighbour of the next. */
    static Geography of(Map<String, double[]> measures, Map<String, double[]> supplied, LocationKind... kinds) {
        List<Cell> cells = IntStream.range(0, kinds.length)
                .mapToObj(i -> new Cell(
                        "L" + i,
                        "Cell " + i,
                        kinds[i],
                        "P",
                        "A",
                        "R",
                        List.of(),
                        new Point(i, 0),
                        1,
                        IntStream.of(i - 1, i + 1)
                                .filter(other -> other >= 0 && other < kinds.length)
                                .mapToObj(other -> new Border("L" + other, 1, 1, 0, Crossing.OPEN))
                                .toList()))
                .toList();
        return new Geography(
                kinds.length,
                1,
                Layout.PLAIN,
                cells,
                List.of(),
                List.of(),
                List.of(),
                measures,
                supplied,
                List.of(),
                List.of());
    }

    /** The built-in pack with one more catalog file. */
    public static Catalog modded(String yaml) {
        return LoadedPack.load(Mod.of(yaml, "")).catalog();
    }

    /** The Location with some facts fixed as if the map had supplied them, so that no formula replaces them. */
    public static Location pinned(Location location, Map<String, Double> pins) {
        FactTable table = location.facts().table();
        double[] values = table.names().stream()
                .mapToDouble(name -> pins.getOrDefault(name, location.fact(name)))
                .toArray();
        List<String> supplied = Stream.concat(location.suppliedFacts().stream(), pins.keySet().stream())
                .toList();
        return new Location(location.cell(), new Facts(table, values), List.of(), List.of(), 0, supplied);
    }
}
