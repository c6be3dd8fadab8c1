package dev.landwright.location.adopt;

import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import com.google.common.primitives.Ints;
import dev.landwright.location.Crossing;
import dev.landwright.location.Layout;
import dev.landwright.location.assembly.CellDraft;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.assembly.GeographyAssembler;
import dev.landwright.location.assembly.Side;
import dev.landwright.location.finished.FinishedLocation;
import dev.landwright.noise.Noise;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Level;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Makes plots and supplied facts of finished Locations that have passed their checks. */
final class Adoption {
    private static final int MOST_LISTED = 5;
    private static final double SMALLEST_LIKELY_METRES = 100;

    /** The side of a regular hexagon, as a share of the root of its area. */
    private static final double HEXAGON_SIDE = 0.62;

    private final List<FinishedLocation> locations;
    private final Catalog catalog;
    private final List<String> notes = new ArrayList<>();
    private final int[][] neighbours;
    private final Map<String, double[]> supplied = new TreeMap<>();

    Adoption(List<FinishedLocation> locations, Catalog catalog) {
        this.locations = locations;
        this.catalog = catalog;
        neighbours = neighbours();
        gatherFacts();
    }

    Geography adopt(Noise noise, long seed) {
        Outlines outlines = new Outlines(locations, neighbours, catalog.scale(), notes);
        Map<List<Object>, String> grandparents = new HashMap<>();
        for (FinishedLocation location : locations) {
            location.parentIds()
                    .forEach((level, id) -> location.parentIds()
                            .forEach((above, aboveId) -> grandparents.put(List.of(level, id, above), aboveId)));
        }
        double[] slopes = slopes();
        List<CellDraft> plots = IntStream.range(0, locations.size())
                .mapToObj(index -> plot(index, outlines, slopes, grandparents))
                .toList();
        double across = Math.sqrt(plots.stream()
                .mapToDouble(CellDraft::areaSquareMetres)
                .average()
                .orElse(0));
        if (across < SMALLEST_LIKELY_METRES) {
            notes.add(
                    "Coordinates are read as metres, so a Location is only about "
                            + Numbers.text(Numbers.stored(across))
                            + " m across, and areas and journeys are as small. Multiply kilometres, pixels or grid steps up to metres.");
        }
        List<String> changed = IntStream.range(0, plots.size())
                .filter(index -> GeographyAssembler.kind(plots.get(index), catalog.scale())
                        != locations.get(index).kind())
                .mapToObj(index -> locations.get(index).id())
                .toList();
        if (!changed.isEmpty()) {
            notes.add("Whether a Location is on a coast follows from its neighbours, which set the kind of "
                    + Words.firstFew(changed, MOST_LISTED) + ".");
        }
        return new GeographyAssembler(catalog, noise, seed, plots)
                .assemble(
                        outlines.width(),
                        outlines.height(),
                        Layout.PLAIN,
                        standIns(),
                        Collections.unmodifiableMap(supplied),
                        notes);
    }

    private int[][] neighbours() {
        Map<String, Integer> indices = new HashMap<>();
        locations.forEach(location -> indices.put(location.id(), indices.size()));
        MutableGraph<Integer> graph = GraphBuilder.undirected().build();
        for (int index = 0; index < locations.size(); index++) {
            graph.addNode(index);
            for (String id : locations.get(index).neighbourIds()) {
                graph.putEdge(index, Objects.requireNonNull(indices.get(id)));
            }
        }
        joinTouching(graph);
        return IntStream.range(0, locations.size())
                .mapToObj(index -> Ints.toArray(new TreeSet<>(graph.adjacentNodes(index))))
                .toArray(int[][]::new);
    }

    private void joinTouching(MutableGraph<Integer> graph) {
        Map<Side, Integer> sides = new HashMap<>();
        int added = 0;
        for (int index = 0; index < locations.size(); index++) {
            for (Side side : Side.allOf(locations.get(index).polygon())) {
                Integer other = sides.put(
                        Side.between(side.from().moved(0, 0), side.to().moved(0, 0)), index);
                if (other != null && other != index && graph.putEdge(index, other)) {
                    added++;
                }
            }
        }
        if (added > 0) {
            notes.add("Locations whose polygons share a side are neighbours, which added "
                    + Numbers.count(added, "border") + ".");
        }
    }

    /** A Location that states some coverages has none of the others: what it leaves unsaid is not made up. */
    private void gatherFacts() {
        List<FactDefinition> coverages = catalog.facts().values().stream()
                .filter(FactDefinition::coverage)
                .toList();
        for (int index = 0; index < locations.size(); index++) {
            FinishedLocation location = locations.get(index);
            List<FactDefinition> own = coverages.stream()
                    .filter(fact -> fact.on().includes(location.kind()))
                    .toList();
            if (own.stream().anyMatch(fact -> location.facts().containsKey(fact.id()))) {
                for (FactDefinition fact : own) {
                    column(fact.id())[index] = 0;
                }
            }
            for (Map.Entry<String, Double> fact : location.facts().entrySet()) {
                column(fact.getKey())[index] = fact.getValue();
            }
        }
    }

    private double[] column(String fact) {
        return supplied.computeIfAbsent(fact, unused -> {
            double[] column = new double[locations.size()];
            Arrays.fill(column, Double.NaN);
            return column;
        });
    }

    private Map<String, double[]> standIns() {
        Map<String, double[]> measures = new TreeMap<>();
        for (FactDefinition fact : new TreeMap<>(catalog.facts()).values()) {
            String measure = fact.measure();
            String standIn = fact.standIn();
            if (measure != null && standIn != null && supplied.containsKey(standIn)) {
                measures.put(measure, column(standIn));
            }
        }
        return measures;
    }

    private double[] slopes() {
        for (FactDefinition fact : new TreeMap<>(catalog.facts()).values()) {
            if (Measure.SLOPE.id().equals(fact.measure())) {
                return locations.stream()
                        .mapToDouble(each ->
                                each.kind().isLand() ? each.facts().getOrDefault(fact.id(), fact.fallback()) : 0)
                        .toArray();
            }
        }
        return new double[locations.size()];
    }

    private CellDraft plot(int index, Outlines outlines, double[] slopes, Map<List<Object>, String> grandparents) {
        FinishedLocation location = locations.get(index);
        Map<Level, Definition> definitions = new EnumMap<>(Level.class);
        location.parentIds().forEach((level, id) -> {
            // One Location may name the Area of a Province that its fellows leave unsaid.
            for (Level above : Level.values()) {
                String aboveId = above.compareTo(level) >= 0 ? grandparents.get(List.of(level, id, above)) : null;
                if (aboveId != null) {
                    definitions.putIfAbsent(above, Definition.of(aboveId).withName(aboveId));
                }
            }
        });
        definitions.put(Level.LOCATION, Definition.of(location.id()).withName(location.name()));
        List<CellDraft.Edge> edges = new ArrayList<>();
        for (int neighbour : neighbours[index]) {
            boolean land = location.kind().isLand();
            Crossing crossing = land != locations.get(neighbour).kind().isLand()
                    ? Crossing.SHORE
                    : land ? Crossing.OPEN : Crossing.WATER;
            double shared = outlines.sharedLength(Math.min(index, neighbour), Math.max(index, neighbour));
            double usual = HEXAGON_SIDE * Math.sqrt(Math.min(outlines.areas[index], outlines.areas[neighbour]));
            edges.add(new CellDraft.Edge(
                    neighbour,
                    Numbers.stored(shared > 0 ? shared : usual),
                    Numbers.stored(outlines.centroids.get(index).distanceTo(outlines.centroids.get(neighbour))),
                    Numbers.stored((slopes[index] + slopes[neighbour]) / 2),
                    crossing));
        }
        Ground ground = location.kind().isLand()
                ? Ground.LAND
                : location.kind() == LocationKind.WATER_INLAND_LAKE ? Ground.LAKE : Ground.SEA;
        return new CellDraft(
                ground,
                location.kind(),
                definitions,
                outlines.polygons.get(index),
                outlines.centroids.get(index),
                outlines.areas[index],
                edges,
                null);
    }
}
