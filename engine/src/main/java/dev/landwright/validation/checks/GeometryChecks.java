package dev.landwright.validation.checks;

import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.location.Seam;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.location.assembly.Side;
import dev.landwright.location.graph.Topology;
import dev.landwright.placement.Feature;
import dev.landwright.validation.Invariant;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/** Polygons, the points in them, and the borders between them. */
record GeometryChecks(World world, Topology topology, Violations violations) {
    private static final double AREA_TOLERANCE = 0.02;

    void run() {
        Map<String, List<Feature>> features =
                world.features().stream().collect(Collectors.groupingBy(Feature::locationId));
        Map<Side, Cell> unmatchedSides = new HashMap<>();
        for (Location location : world.locations()) {
            checkPolygon(location.cell(), features.getOrDefault(location.id(), List.of()));
            checkBorders(location.cell());
            if (world.layout().tiles() == null) {
                matchSides(location.cell(), unmatchedSides);
            }
        }
    }

    private void checkPolygon(Cell cell, List<Feature> features) {
        List<List<Point>> rings =
                cell.polygon().stream().flatMap(piece -> piece.rings().stream()).toList();
        if (rings.isEmpty()
                || !rings.stream()
                        .allMatch(ring -> ring.size() > 3 && ring.get(0).equals(ring.get(ring.size() - 1)))) {
            violations.add(Invariant.GEOMETRY, cell.id() + " has no polygon, or a ring that is not closed.");
            return;
        }
        Geometry shape = Shapes.geometryOf(cell);
        // TileChecks holds the outline and the sides of a tile to the grid, which says more and costs less.
        TopologyValidationError error =
                world.layout().tiles() != null ? null : new IsValidOp(shape).getValidationError();
        if (error != null) {
            violations.add(
                    Invariant.GEOMETRY,
                    "The polygon of " + cell.id() + " is not valid: "
                            + error.getMessage().toLowerCase(Locale.ROOT) + ".");
            return;
        }
        if (!(Math.abs(cell.areaSquareMetres() / shape.getArea() - 1) <= AREA_TOLERANCE)) {
            violations.add(
                    Invariant.GEOMETRY,
                    cell.id() + " states " + Numbers.text(cell.areaSquareMetres())
                            + " square metres, but its polygon covers " + Numbers.text(shape.getArea()) + ".");
        }
        if (!holds(shape, cell.centroid())) {
            violations.add(Invariant.GEOMETRY, "The centroid of " + cell.id() + " lies outside its polygon.");
        }
        if (!world.seam().home(cell.centroid()).equals(cell.centroid())) {
            violations.add(Invariant.GEOMETRY, "The centroid of " + cell.id() + " lies beyond the seam.");
        }
        for (Feature feature : features) {
            if (!holds(shape, feature.point())) {
                violations.add(Invariant.GEOMETRY, "The point of " + feature.id() + " lies outside its Location.");
            }
        }
    }

    static boolean holds(Geometry shape, Point point) {
        return SimplePointInAreaLocator.isContained(new Coordinate(point.x(), point.y()), shape);
    }

    /** Ids first, which are quicker to compare than whole borders. */
    private static boolean lists(Cell cell, Border border) {
        for (Border own : cell.borders()) {
            if (own.neighbourId().equals(border.neighbourId()) && own.equals(border)) {
                return true;
            }
        }
        return false;
    }

    private void checkBorders(Cell cell) {
        Set<String> seen = new HashSet<>(List.of(cell.id()));
        for (Border border : cell.borders()) {
            Border mirror = new Border(
                    cell.id(),
                    border.lengthMetres(),
                    border.routeDistanceMetres(),
                    border.edgeSlope(),
                    border.crossing());
            String both = cell.id() + " and " + border.neighbourId();
            if (!seen.add(border.neighbourId())) {
                violations.add(
                        Invariant.BORDERS,
                        cell.id() + " lists itself or " + border.neighbourId() + " once too often as a neighbour.");
            } else if (!lists(topology.cell(topology.indexOf(border.neighbourId())), mirror)) {
                violations.add(Invariant.BORDERS, both + " do not agree on their border.");
            } else if (!(border.lengthMetres() > 0 && border.routeDistanceMetres() > 0 && border.edgeSlope() >= 0)) {
                violations.add(
                        Invariant.BORDERS,
                        "The border of " + both + " has a length, distance or slope that cannot be.");
            }
        }
    }

    private void matchSides(Cell cell, Map<Side, Cell> unmatched) {
        Set<String> touching = new TreeSet<>();
        Seam seam = world.seam();
        for (Side drawn : Side.allOf(cell.polygon())) {
            Side side = drawn.home(seam);
            Cell other = unmatched.remove(side);
            if (other == null) {
                unmatched.put(side, cell);
            } else {
                touching.add(other.id());
            }
        }
        touching.remove(cell.id());
        cell.borders().forEach(border -> touching.remove(border.neighbourId()));
        touching.forEach(id -> violations.add(
                Invariant.BORDERS, cell.id() + " and " + id + " share an edge, but are not neighbours."));
    }
}
