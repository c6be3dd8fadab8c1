package dev.landwright.validation.checks;

import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Crossing;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.location.Tile;
import dev.landwright.location.assembly.TileGrid;
import dev.landwright.terrain.Graph;
import dev.landwright.validation.Invariant;
import dev.landwright.wording.Numbers;
import dev.landwright.world.River;
import dev.landwright.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Holds the Locations of a world of tiles, and its rivers, to its grid. */
final class TileChecks {
    private final World world;
    private final TileGrid grid;
    private final Violations violations;
    private final Map<Integer, Cell> cells = new TreeMap<>();

    /** The sides that rivers run along, by their two corners in either order. */
    private final Set<List<Point>> wet = new HashSet<>();

    private TileChecks(World world, TileGrid grid, Violations violations) {
        this.world = world;
        this.grid = grid;
        this.violations = violations;
    }

    static void run(World world, Violations violations) {
        TileGrid.of(world.layout(), world.widthMetres(), world.heightMetres())
                .ifPresentOrElse(
                        grid -> new TileChecks(world, grid, violations).check(),
                        () -> world.locations().stream()
                                .filter(location -> location.cell().tile() != null)
                                .forEach(location -> violations.add(
                                        Invariant.TILES, location.id() + " has a tile, but the world has no grid.")));
    }

    private void check() {
        for (Location location : world.locations()) {
            Tile tile = location.cell().tile();
            int number = tile == null ? TileGrid.NONE : grid.numberOf(tile.column(), tile.row());
            Cell other = number == TileGrid.NONE ? null : cells.putIfAbsent(number, location.cell());
            if (number == TileGrid.NONE) {
                violations.add(Invariant.TILES, location.id() + " has no tile of " + grid.tiles() + ".");
            } else if (other != null) {
                violations.add(Invariant.TILES, other.id() + " and " + location.id() + " have the same tile.");
            }
        }
        cells.forEach(this::checkShape);
        checkRivers();
        cells.forEach(this::checkBorders);
    }

    private void checkShape(int tile, Cell cell) {
        if (!cell.polygon().equals(List.of(grid.outline(tile)))
                || !cell.centroid().equals(grid.centre(tile))) {
            violations.add(Invariant.TILES, cell.id() + " does not have the outline and the centre of its tile.");
        }
    }

    private void checkBorders(int tile, Cell cell) {
        Map<String, Crossing> crossings = new HashMap<>();
        cell.borders().forEach(border -> crossings.put(border.neighbourId(), border.crossing()));
        Set<String> apart =
                new TreeSet<>(cell.borders().stream().map(Border::neighbourId).toList());
        for (int side = 0; side < grid.sides(); side++) {
            Cell beyond = cells.get(grid.neighbour(tile, side));
            if (beyond == null) {
                continue;
            }
            if (!apart.remove(beyond.id())) {
                violations.add(
                        Invariant.TILES, cell.id() + " lies next to " + beyond.id() + ", but has no border with it.");
            } else if ((cell.kind().isLand() && wet.contains(side(tile, side)))
                    != (crossings.get(beyond.id()) == Crossing.RIVER)) {
                violations.add(
                        Invariant.TILES,
                        "The rivers and the border of " + cell.id() + " disagree on whether one runs between it and "
                                + beyond.id() + ".");
            }
        }
        if (!world.terrain().supplied().contains(Graph.Kind.LINK + " graph")) {
            apart.forEach(id -> violations.add(
                    Invariant.TILES, cell.id() + " has a border with " + id + ", whose tile is not next to its own."));
        }
    }

    private void checkRivers() {
        Set<List<Point>> inland = new HashSet<>();
        Set<Point> ends = new HashSet<>();
        cells.forEach((tile, cell) -> {
            for (int side = 0; side < grid.sides() && cell.kind().isLand(); side++) {
                Cell beyond = cells.get(grid.neighbour(tile, side));
                if (beyond != null && beyond.kind().isLand()) {
                    inland.add(side(tile, side));
                } else {
                    ends.addAll(side(tile, side));
                }
            }
        });
        for (River river : world.rivers()) {
            for (int i = 1; i < river.points().size(); i++) {
                Point from = world.seam().home(river.points().get(i - 1));
                Point to = world.seam().home(river.points().get(i));
                ends.add(from);
                wet.add(List.of(from, to));
                wet.add(List.of(to, from));
                if (!inland.contains(List.of(from, to))) {
                    violations.add(Invariant.TILES, "A river leaves the sides between land tiles at " + at(from));
                }
            }
        }
        for (River river : world.rivers()) {
            if (!river.points().isEmpty()) {
                Point last = world.seam().home(river.points().get(river.points().size() - 1));
                if (!ends.contains(last)) {
                    violations.add(Invariant.TILES, "A river breaks off inland at " + at(last));
                }
            }
        }
    }

    private List<Point> side(int tile, int side) {
        return List.of(world.seam().home(grid.corner(tile, side)), world.seam().home(grid.corner(tile, side + 1)));
    }

    private static String at(Point point) {
        return Numbers.text(point.x()) + ", " + Numbers.text(point.y()) + ".";
    }
}
