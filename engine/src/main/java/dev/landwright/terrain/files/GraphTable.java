package dev.landwright.terrain.files;

import dev.landwright.source.Problems;
import dev.landwright.table.Cells;
import dev.landwright.table.Table;
import dev.landwright.terrain.Graph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A graph as a table: a row for each node, with the nodes that it leads to. */
final class GraphTable {
    private GraphTable() {}

    static Graph read(WorldFile.Named named, Folder folder, Problems problems) {
        Table table = folder.table(named.file(), named.position(), List.of("id", "node"));
        int id = table.requiredColumn("id", "node");
        int x = table.requiredColumn("x");
        int y = table.requiredColumn("y");
        int to = table.column("to", "next", "downstream");
        if (to == Table.ABSENT && table.columns().size() > 3) {
            to = table.requiredColumn("to");
        }
        // Nodes are numbered in the order of their ids, so that the order of the rows decides nothing.
        SortedMap<String, Table.Row> rows =
                new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        for (Table.Row row : table.rows()) {
            Table.Row first = rows.putIfAbsent(row.text(id), row);
            if (first != null) {
                problems.add(row.problem("The node \"" + row.text(id) + "\" is already on line " + first.line() + "."));
            }
        }
        Map<String, Integer> positions = new HashMap<>();
        rows.keySet().forEach(name -> positions.put(name, positions.size()));
        List<Graph.Node> nodes = new ArrayList<>();
        List<Graph.Edge> edges = new ArrayList<>();
        for (Table.Row row : rows.values()) {
            for (String next : row.items(to)) {
                Integer end = positions.get(next);
                if (end == null) {
                    problems.add(row.problem("This leads to \"" + next + "\", but no row has that id."));
                } else {
                    edges.add(new Graph.Edge(nodes.size(), end));
                }
            }
            Graph.Node node = new Graph.Node(row.number(x, problems), row.number(y, problems));
            nodes.add(Double.isNaN(node.x() + node.y()) ? new Graph.Node(0, 0) : node);
        }
        return new Graph(nodes, edges);
    }

    static String write(Graph graph) {
        List<StringJoiner> ends = Stream.generate(() -> new StringJoiner("|"))
                .limit(graph.nodes().size())
                .toList();
        graph.edges().forEach(edge -> ends.get(edge.from()).add(Integer.toString(edge.to() + 1)));
        StringBuilder text = new StringBuilder(Cells.line(List.of("id", "x", "y", "to")));
        for (int index = 0; index < ends.size(); index++) {
            Graph.Node node = graph.nodes().get(index);
            text.append(Cells.line(List.of(
                    Integer.toString(index + 1),
                    Cells.number(node.x()).toPlainString(),
                    Cells.number(node.y()).toPlainString(),
                    ends.get(index).toString())));
        }
        return text.toString();
    }
}
