package dev.landwright.validation.checks;

import dev.landwright.location.Cell;
import dev.landwright.location.Point;
import dev.landwright.location.Seam;
import dev.landwright.location.graph.Topology;
import dev.landwright.validation.Invariant;
import dev.landwright.wording.Numbers;
import dev.landwright.world.Road;
import dev.landwright.world.World;
import java.util.List;

/** Rivers and roads. */
record LineChecks(World world, Topology topology, Violations violations) {
    void run() {
        world.rivers().forEach(river -> checkOnMap("A river", river.points()));
        world.roads().forEach(this::checkRoad);
    }

    private void checkOnMap(String line, List<Point> points) {
        Seam seam = world.seam();
        if (world.layout().wraps() && !seam.unbroken(points).equals(points)) {
            violations.add(Invariant.LINES, line + " jumps from one edge of the map to the other.");
        }
        points.stream()
                .map(seam::home)
                .filter(point -> point.x() < 0
                        || point.y() < 0
                        || point.x() > world.widthMetres()
                        || point.y() > world.heightMetres())
                .findFirst()
                .ifPresent(point -> violations.add(
                        Invariant.LINES,
                        line + " leaves the map, at " + Numbers.text(point.x()) + ", " + Numbers.text(point.y())
                                + "."));
    }

    private void checkRoad(Road road) {
        List<Cell> cells = road.locationIds().stream()
                .map(id -> topology.cell(topology.indexOf(id)))
                .toList();
        List<Point> points = road.points();
        if (cells.size() < 2 || points.size() < 2) {
            violations.add(Invariant.LINES, "A road has fewer than two Locations or points.");
            return;
        }
        Cell last = cells.get(cells.size() - 1);
        String name = "The road from " + cells.get(0).id() + " to " + last.id();
        checkOnMap(name, points);
        if (!points.get(0).equals(cells.get(0).centroid())
                || !world.seam().home(points.get(points.size() - 1)).equals(last.centroid())) {
            violations.add(Invariant.LINES, name + " does not end on their centroids.");
        }
        for (int i = 0; i < cells.size(); i++) {
            String id = cells.get(i).id();
            if (!cells.get(i).kind().isLand()) {
                violations.add(Invariant.LINES, name + " crosses the water of " + id + ".");
            } else if (i > 0
                    && cells.get(i - 1).borders().stream()
                            .noneMatch(border -> border.neighbourId().equals(id))) {
                violations.add(
                        Invariant.LINES,
                        name + " steps from " + cells.get(i - 1).id() + " to " + id + ", which are not neighbours.");
            }
        }
    }
}
