package dev.landwright.location.cut;

import dev.landwright.location.Crossing;
import dev.landwright.location.Seam;
import dev.landwright.location.assembly.CellDraft;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.wording.Numbers;
import java.util.Comparator;
import java.util.List;

/** Makes neighbours of the Locations at the two ends of each edge of the link graph. */
final class Links {
    private Links() {}

    static void join(List<CellDraft> plots, Terrain terrain, Seam seam, Cut cut, List<String> notes) {
        Graph graph = terrain.links();
        Grid grid = terrain.grid();
        int[] cells = graph.nodes().stream()
                .mapToInt(node -> cut.cellOf[grid.texelAt(node.x(), node.y())])
                .toArray();
        Metres metres = new Metres(grid);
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
                        seam.distance(plots.get(from).centroid(), plots.get(to).centroid()));
                Crossing crossing =
                        cut.ground(from).isWater() == cut.ground(to).isWater() ? Crossing.WATER : Crossing.SHORE;
                add(plots.get(from), new CellDraft.Edge(to, length, way, 0, crossing));
                add(plots.get(to), new CellDraft.Edge(from, length, way, 0, crossing));
            }
        }
        if (inVoid > 0) {
            notes.add("The link graph has " + Numbers.count(inVoid, "edge") + " with an end in the void, left out.");
        }
    }

    private static void add(CellDraft plot, CellDraft.Edge edge) {
        plot.edges().add(edge);
        plot.edges().sort(Comparator.comparingInt(CellDraft.Edge::neighbour));
    }
}
