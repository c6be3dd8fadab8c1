package dev.landwright.terrain.azgaar;

import dev.landwright.terrain.Graph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Turns rivers, which an export gives as lists of cells, into a graph that bends between the cells' centres. */
final class RiverCourses {
    private static final int STEPS = 3;

    private final Mesh mesh;
    private final double widthMetres;
    private final double heightMetres;
    private final List<Graph.Node> nodes = new ArrayList<>();
    private final List<Graph.Edge> edges = new ArrayList<>();
    private final Map<Integer, Integer> nodeOfCell = new HashMap<>();

    RiverCourses(Mesh mesh, double widthMetres, double heightMetres) {
        this.mesh = mesh;
        this.widthMetres = widthMetres;
        this.heightMetres = heightMetres;
    }

    Graph trace(Export export) {
        Set<Integer> drained = new HashSet<>();
        for (Export.River river : export.rivers) {
            // A river that leaves the canvas ends in the cell -1.
            List<Integer> course = Objects.requireNonNullElse(river.cells(), List.<Integer>of()).stream()
                    .filter(cell -> cell != null && cell >= 0 && cell < export.cells.size())
                    .toList();
            for (int i = 0; i + 1 < course.size(); i++) {
                int from = course.get(i);
                int to = course.get(i + 1);
                if (from != to && drained.add(from)) {
                    join(from, to);
                }
            }
        }
        return new Graph(nodes, edges);
    }

    private void join(int from, int to) {
        int node = centre(from);
        for (int step = 1; step <= STEPS; step++) {
            int next = step < STEPS ? add(mesh.between(from, to, (double) step / STEPS)) : centre(to);
            edges.add(new Graph.Edge(node, next));
            node = next;
        }
    }

    private int centre(int cell) {
        return nodeOfCell.computeIfAbsent(cell, fresh -> add(mesh.between(cell, cell, 0)));
    }

    private int add(double[] shares) {
        nodes.add(new Graph.Node(Math.floor(shares[0] * widthMetres), Math.floor(shares[1] * heightMetres)));
        return nodes.size() - 1;
    }
}
