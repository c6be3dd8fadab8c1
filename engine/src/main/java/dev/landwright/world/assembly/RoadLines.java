package dev.landwright.world.assembly;

import com.google.common.collect.SetMultimap;
import com.google.common.collect.TreeMultimap;
import dev.landwright.location.Point;
import dev.landwright.location.Seam;
import dev.landwright.location.graph.DisjointSets;
import dev.landwright.location.graph.Topology;
import dev.landwright.world.Road;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Joins the busiest land Locations: a spanning forest, so that a busy district is not a mesh. */
final class RoadLines {
    private static final int STEPS_OF_A_BEND = 4;

    private record Link(int from, int to, double traffic) {}

    private RoadLines() {}

    static List<Road> of(Topology topology, Seam seam, double[] traffic, double from) {
        SetMultimap<Integer, Integer> network = network(topology, traffic, from);
        List<Road> roads = new ArrayList<>();
        network.forEach((end, next) -> {
            if (network.get(end).size() != 2) {
                List<Integer> cells = toNextEnd(network, end, next);
                int last = cells.get(cells.size() - 1);
                if (end < last) {
                    List<Point> centres = seam.unbroken(cells.stream()
                            .map(cell -> topology.cell(cell).centroid())
                            .toList());
                    roads.add(new Road(
                            cells.stream().map(cell -> topology.cell(cell).id()).toList(),
                            topology.cell(end).tile() == null ? smoothed(centres) : centres));
                }
            }
        });
        return roads;
    }

    private static SetMultimap<Integer, Integer> network(Topology topology, double[] traffic, double from) {
        BitSet busy = new BitSet();
        List<Link> links = new ArrayList<>();
        for (int cell = 0; cell < traffic.length; cell++) {
            if (traffic[cell] >= from && topology.cell(cell).kind().isLand()) {
                for (int neighbour : topology.neighbours(cell)) {
                    if (busy.get(neighbour)) {
                        links.add(new Link(neighbour, cell, traffic[cell] * traffic[neighbour]));
                    }
                }
                busy.set(cell);
            }
        }
        links.sort(Comparator.comparingDouble(Link::traffic).reversed());
        DisjointSets joined = new DisjointSets(traffic.length);
        SetMultimap<Integer, Integer> network = TreeMultimap.create();
        for (Link link : links) {
            if (joined.root(link.from()) != joined.root(link.to())) {
                joined.join(link.from(), link.to());
                network.put(link.from(), link.to());
                network.put(link.to(), link.from());
            }
        }
        // A single step off a junction is no road.
        List<Integer> spurs = network.keySet().stream()
                .filter(cell -> network.get(cell).size() == 1
                        && network.get(network.get(cell).iterator().next()).size() != 2)
                .toList();
        spurs.forEach(spur -> network.removeAll(spur).forEach(junction -> network.remove(junction, spur)));
        return network;
    }

    private static List<Integer> toNextEnd(SetMultimap<Integer, Integer> network, int end, int next) {
        List<Integer> cells = new ArrayList<>(List.of(end, next));
        for (int at = next; network.get(at).size() == 2; at = cells.get(cells.size() - 1)) {
            int before = cells.get(cells.size() - 2);
            network.get(at).stream().filter(cell -> cell != before).forEach(cells::add);
        }
        return cells;
    }

    /** It bends towards each centre, from half way to the one before until half way to the next. */
    private static List<Point> smoothed(List<Point> centres) {
        List<Point> points = new ArrayList<>(List.of(centres.get(0)));
        for (int i = 1; i < centres.size() - 1; i++) {
            Point centre = centres.get(i);
            Point in = between(centres.get(i - 1), centre, 0.5);
            Point out = between(centre, centres.get(i + 1), 0.5);
            for (int step = i == 1 ? 0 : 1; step <= STEPS_OF_A_BEND; step++) {
                double share = (double) step / STEPS_OF_A_BEND;
                points.add(between(between(in, centre, share), between(centre, out, share), share));
            }
        }
        points.add(centres.get(centres.size() - 1));
        return points;
    }

    private static Point between(Point from, Point to, double share) {
        return from.moved((to.x() - from.x()) * share, (to.y() - from.y()) * share);
    }
}
