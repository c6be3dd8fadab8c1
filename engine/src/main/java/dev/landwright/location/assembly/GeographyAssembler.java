package dev.landwright.location.assembly;

import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Crossing;
import dev.landwright.location.Layout;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.Noise;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Routes;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finishes plots as cells: kinds, ids, names and parents, and then the measures of the graph and its routes. */
public record GeographyAssembler(Catalog catalog, Noise noise, long seed, List<CellDraft> plots) {

    /** Throws a {@link ProblemException} unless a world may have so many Locations. */
    public static void checkCount(int locations) {
        if (locations < 1 || locations > Scale.MOST_LOCATIONS) {
            throw new ProblemException("A world has from 1 to " + Scale.MOST_LOCATIONS
                    + " Locations, so it cannot have " + locations + ".");
        }
    }

    public Geography assemble(
            double widthMetres,
            double heightMetres,
            Layout layout,
            Map<String, double[]> groundMeasures,
            Map<String, double[]> suppliedFacts,
            List<String> earlierNotes) {
        List<String> notes = new ArrayList<>(earlierNotes);
        List<String> suppliedNames = plots.stream()
                .flatMap(plot -> plot.supplied().values().stream())
                .map(Definition::name)
                .toList();
        Namer namer = new Namer(catalog.names(), seed, suppliedNames);
        Hierarchy hierarchy = new Hierarchy(plots, catalog.scale(), namer, notes);
        List<Cell> cells = cells(hierarchy, namer);
        Topology topology = new Topology(cells);
        Map<String, double[]> measures = new TreeMap<>(groundMeasures);
        measures.putAll(GraphMeasures.of(cells, topology, widthMetres, heightMetres));

        if (Routes.areReadBy(catalog.facts())) {
            Routes routes = catalog.routes();
            FactDerivation early = FactDerivation.start(
                    routes.factsNeeded(catalog.facts()), noise, seed, measures, suppliedFacts, topology);
            measures.putAll(new RouteMeasures(topology, routes, early.evaluate(routes.cost()))
                    .measure(early.evaluate(routes.anchors()), noise, seed));
        }
        return new Geography(
                widthMetres,
                heightMetres,
                layout,
                cells,
                hierarchy.divisions(Level.PROVINCE),
                hierarchy.divisions(Level.AREA),
                hierarchy.divisions(Level.REGION),
                Collections.unmodifiableMap(measures),
                suppliedFacts,
                List.copyOf(notes),
                List.of());
    }

    private List<Cell> cells(Hierarchy hierarchy, Namer namer) {
        List<String> ids = ids();
        List<Cell> cells = new ArrayList<>();
        for (CellDraft plot : plots) {
            int index = cells.size();
            LocationKind kind = kind(plot, catalog.scale());
            Definition supplied = plot.supplied().get(Level.LOCATION);
            List<Border> borders = plot.edges().stream()
                    .map(edge -> new Border(
                            ids.get(edge.neighbour()),
                            edge.lengthMetres(),
                            edge.routeDistanceMetres(),
                            edge.slope(),
                            edge.crossing()))
                    .toList();
            cells.add(new Cell(
                    ids.get(index),
                    supplied == null || supplied.name().isEmpty()
                            ? namer.location(ids.get(index), plot, kind)
                            : supplied.name(),
                    kind,
                    hierarchy.parentId(index, Level.PROVINCE),
                    hierarchy.parentId(index, Level.AREA),
                    hierarchy.parentId(index, Level.REGION),
                    plot.polygon(),
                    plot.centroid(),
                    plot.areaSquareMetres(),
                    borders,
                    "",
                    plot.tile()));
        }
        return List.copyOf(cells);
    }

    private List<String> ids() {
        List<Optional<String>> supplied = plots.stream()
                .map(plot ->
                        Optional.ofNullable(plot.supplied().get(Level.LOCATION)).map(Definition::id))
                .toList();
        IdMint mint = new IdMint(
                Level.LOCATION, supplied.stream().flatMap(Optional::stream).toList(), plots.size());
        List<String> ids = new ArrayList<>();
        supplied.forEach(id -> ids.add(id.orElseGet(mint::next)));
        return ids;
    }

    public static LocationKind kind(CellDraft plot, Scale scale) {
        if (plot.ground() == Ground.LAKE) {
            return LocationKind.WATER_INLAND_LAKE;
        }
        boolean coast = false;
        double shore = 0;
        for (CellDraft.Edge edge : plot.edges()) {
            coast |= edge.crossing() == Crossing.SHORE;
            shore += edge.crossing() == Crossing.SHORE ? edge.lengthMetres() : 0;
        }
        if (plot.isLand()) {
            return coast ? LocationKind.LAND_COASTAL : LocationKind.LAND_INLAND;
        }
        if (!coast) {
            return LocationKind.WATER_OPEN;
        }
        if (plot.statedKind() != null) {
            return plot.statedKind() == LocationKind.WATER_NARROW
                    ? LocationKind.WATER_NARROW
                    : LocationKind.WATER_COAST;
        }
        double border =
                plot.edges().stream().mapToDouble(CellDraft.Edge::lengthMetres).sum();
        return shore >= scale.narrowShore() * border ? LocationKind.WATER_NARROW : LocationKind.WATER_COAST;
    }
}
