package dev.landwright.location.cut;

import dev.landwright.location.Crossing;
import dev.landwright.location.assembly.CellDraft;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Makes neighbours of the Locations at the two ends of each edge of the link graph. */
final class Links {
    private Links() {}

    static List<CellDraft> join(List<CellDraft> traced, Terrain terrain, Cut cut, List<String> notes) {
        Graph graph = terrain.graphs().get(Graph.Kind.LINK);
        if (graph == null) {
            return traced;
        }
        Grid grid = terrain.grid();
        int[] cells = graph.nodes().stream()
                .mapToInt(node -> cut.cellOf[grid.texelAt(node.x(), node.y())])
                .toArray();
        Metres metres = new Metres(grid.texelMetres());
        List<CellDraft> plots = new ArrayList<>(traced);
        int inVoid = 0;
        for (Graph.Edge edge : graph.edges()) {
            int from = cells[edge.from()];
            int to = cells[edge.to()];
            if (from == Pieces.NONE || to == Pieces.NONE) {
                inVoid++;
            } else if (from != to && plots.get(from).edges().stream().noneMatch(each -> each.neighbour() == to)) {
                // They share no line, but a border must have some length.
                double length = metres.rounded(grid.texelMetres());
                double way = metres.rounded(
                        plots.get(from).centroid().distanceTo(plots.get(to).centroid()));
                Crossing crossing =
                        cut.ground(from).isWater() == cut.ground(to).isWater() ? Crossing.WATER : Crossing.SHORE;
                plots.set(from, with(plots.get(from), new CellDraft.Edge(to, length, way, 0, crossing)));
                plots.set(to, with(plots.get(to), new CellDraft.Edge(from, length, way, 0, crossing)));
            }
        }
        if (inVoid > 0) {
            notes.add("The link graph has " + Numbers.count(inVoid, "edge") + " with an end in the void, left out.");
        }
        return plots;
    }

    private static CellDraft with(CellDraft plot, CellDraft.Edge edge) {
        return new CellDraft(
                plot.ground(),
                plot.statedKind(),
                plot.supplied(),
                plot.polygon(),
                plot.centroid(),
                plot.areaSquareMetres(),
                Stream.concat(plot.edges().stream(), Stream.of(edge))
                        .sorted(Comparator.comparingInt(CellDraft.Edge::neighbour))
                        .toList());
    }
}
