package dev.landwright.location.assembly;

import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Outline;
import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.catalog.Scope;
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

    static Map<String, double[]> of(List<Cell> cells, Topology topology) {
        Predicate<LocationKind> lake = kind -> kind == LocationKind.WATER_INLAND_LAKE;
        Predicate<LocationKind> sea = kind -> !kind.isLand() && !lake.test(kind);
        Map<String, double[]> measures = new TreeMap<>();
        measures.put(Measure.AREA.id(), each(cells, cell -> cell.areaSquareMetres() / 1e6));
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
        measures.put(Measure.BODY_SIZE.id(), bodySizes(topology));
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

    private static double[] bodySizes(Topology topology) {
        Parts bodies = new Parts(topology, Scope.LANDMASS, 0);
        return IntStream.range(0, topology.size())
                .mapToDouble(cell -> bodies.members(bodies.holding(cell).get(0)).size())
                .toArray();
    }
}
