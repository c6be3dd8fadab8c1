package dev.landwright.terrain;

import dev.landwright.problem.ProblemException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** A network drawn over the map. Its edges are kept sorted, so their order decides nothing. */
public record Graph(List<Node> nodes, List<Edge> edges) {
    /** What a network stands for. */
    public enum Kind {
        /** Rivers, with each edge pointing downstream. */
        RIVER,
        /** Natural routes, such as passes. */
        CORRIDOR,
        /** Valley floors, which derived drainage follows. */
        THALWEG,
        /** Each node lies in a lake, and each edge is a stream between two of them. */
        LAKE,
        /** Ferries and straits: the Locations at the ends of an edge are neighbours, though they do not touch. */
        LINK;

        /** Whether facts can read it as a layer of this name. */
        public boolean isLayer() {
            return this == CORRIDOR || this == THALWEG;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Metres east and south of the north-west corner. */
    public record Node(double x, double y) {}

    /** Both ends are positions in the list of nodes. */
    public record Edge(int from, int to) {}

    public Graph {
        nodes = List.copyOf(nodes);
        edges = edges.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Edge::from).thenComparingInt(Edge::to))
                .toList();
        for (Edge edge : edges) {
            if (Math.min(edge.from(), edge.to()) < 0 || Math.max(edge.from(), edge.to()) >= nodes.size()) {
                throw new ProblemException("A graph has an edge from node " + edge.from() + " to node " + edge.to()
                        + ", but there are " + nodes.size() + " nodes, counted from 0.");
            }
        }
    }
}
