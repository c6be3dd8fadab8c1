package dev.landwright.location.assembly;

import static java.util.Objects.requireNonNull;

import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Outline;
import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.catalog.Scope;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The measures that follow from the cells and their borders alone. */
final class GraphMeasures {
    /** Less of an outline than this with no neighbour beyond it is rounding, or a speck of void. */
    private static final double CUT_OFF_SHARE = 0.05;

    private GraphMeasures() {}

    static Map<String, double[]> of(List<Cell> cells, Topology topology, double widthMetres, double heightMetres) {
        Predicate<LocationKind> lake = kind -> kind == LocationKind.WATER_INLAND_LAKE;
        Predicate<LocationKind> sea = kind -> !kind.isLand() && !lake.test(kind);
        Map<String, double[]> measures = new TreeMap<>();
        measures.put(Measure.AREA.id(), each(cells, cell -> cell.areaSquareMetres() / 1e6));
        measures.put(
                Measure.EAST.id(), each(cells, cell -> 100 * cell.centroid().x() / widthMetres));
        measures.put(
                Measure.SOUTH.id(), each(cells, cell -> 100 * cell.centroid().y() / heightMetres));
        measures.put(Measure.IS_LAND.id(), each(cells, cell -> cell.kind().isLand() ? 1 : 0));
        measures.put(Measure.IS_LAKE.id(), each(cells, cell -> lake.test(cell.kind()) ? 1 : 0));
        measures.put(Measure.IS_NARROW.id(), each(cells, cell -> cell.kind() == LocationKind.WATER_NARROW ? 1 : 0));
        measures.put(Measure.SEA_BORDER.id(), borderShares(topology, sea));
        measures.put(Measure.LAKE_BORDER.id(), borderShares(topology, lake));
        measures.put(Measure.LAND_BORDER.id(), borderShares(topology, LocationKind::isLand));
        measures.put(Measure.SEA_HOPS.id(), hopsTo(topology, cell -> sea.test(cell.kind())));
        measures.put(
                Measure.LAND_HOPS.id(), hopsTo(topology, cell -> cell.kind().isLand()));
        measures.put(
                Measure.EDGE_HOPS.id(), hopsTo(topology, cell -> cell.kind().isLand() && isCutOff(cell)));
        if (cells.stream().allMatch(cell -> cell.tile() != null)) {
            measures.put(
                    Measure.COLUMN.id(),
                    each(cells, cell -> requireNonNull(cell.tile()).column()));
            measures.put(
                    Measure.ROW.id(),
                    each(cells, cell -> requireNonNull(cell.tile()).row()));
        }
        measureBodies(topology, measures);
        return measures;
    }

    private static double[] each(List<Cell> cells, ToDoubleFunction<Cell> measure) {
        return cells.stream().mapToDouble(measure).toArray();
    }

    private static double[] borderShares(Topology topology, Predicate<LocationKind> beyond) {
        double[] shares = new double[topology.size()];
        for (int cell = 0; cell < shares.length; cell++) {
            int[] neighbours = topology.neighbours(cell);
            double whole = 0;
            double shared = 0;
            for (int i = 0; i < neighbours.length; i++) {
                double length = topology.cell(cell).borders().get(i).lengthMetres();
                whole += length;
                shared += beyond.test(topology.cell(neighbours[i]).kind()) ? length : 0;
            }
            shares[cell] = whole == 0 ? 0 : 100 * shared / whole;
        }
        return shares;
    }

    private static boolean isCutOff(Cell cell) {
        double outline = cell.polygon().stream().mapToDouble(Outline::length).sum();
        double shared =
                cell.borders().stream().mapToDouble(Border::lengthMetres).sum();
        return outline - shared > CUT_OFF_SHARE * outline;
    }

    private static double[] hopsTo(Topology topology, Predicate<Cell> goal) {
        return topology.measuredHopsFrom(cell -> goal.test(topology.cell(cell)));
    }

    /** No two bodies of one surface share a rank: of two with as many Locations, the wider comes first. */
    private static void measureBodies(Topology topology, Map<String, double[]> measures) {
        Parts parts = new Parts(topology, Scope.LANDMASS, 0);
        record Body(List<Integer> cells, double area) {}
        List<Body> bodies = IntStream.range(0, parts.size())
                .mapToObj(parts::members)
                .map(cells -> new Body(
                        cells,
                        cells.stream()
                                .mapToDouble(cell -> topology.cell(cell).areaSquareMetres())
                                .sum()))
                .sorted(Comparator.comparingInt((Body body) -> -body.cells().size())
                        .thenComparingDouble(body -> -body.area()))
                .toList();
        double[] sizes = new double[topology.size()];
        double[] ranks = new double[topology.size()];
        int landmasses = 0;
        int waters = 0;
        for (Body body : bodies) {
            int rank = topology.cell(body.cells().get(0)).kind().isLand() ? ++landmasses : ++waters;
            for (int cell : body.cells()) {
                sizes[cell] = body.cells().size();
                ranks[cell] = rank;
            }
        }
        measures.put(Measure.BODY_SIZE.id(), sizes);
        measures.put(Measure.BODY_RANK.id(), ranks);
    }
}
