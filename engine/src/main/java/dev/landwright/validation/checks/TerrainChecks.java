package dev.landwright.validation.checks;

import dev.landwright.location.Cell;
import dev.landwright.location.Location;
import dev.landwright.location.Tile;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.location.assembly.TileGrid;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.validation.Invariant;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Holds each Location's polygon against the land and water of the terrain that it was cut from. */
record TerrainChecks(World world, Terrain terrain, Scale scale, Violations violations) {
    void run() {
        TileGrid.of(world.layout(), world.widthMetres(), world.heightMetres())
                .ifPresentOrElse(this::checkTiles, this::checkCells);
    }

    /** A tile cannot follow the shore, so any water is small enough that takes less than half of it. */
    private void checkTiles(TileGrid tiles) {
        Grid grid = terrain.grid();
        int[] landOverWater = new int[tiles.tiles().count()];
        for (int y = 0, texel = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                int tile = tiles.at((x + 0.5) / grid.width(), (y + 0.5) / grid.height());
                Ground ground = terrain.ground().at(texel++);
                if (tile != TileGrid.NONE && ground != Ground.VOID) {
                    landOverWater[tile] += ground == Ground.LAND ? 1 : -1;
                }
            }
        }
        for (Location location : world.locations()) {
            Tile tile = location.cell().tile();
            int number = tile == null ? TileGrid.NONE : tiles.numberOf(tile.column(), tile.row());
            if (number != TileGrid.NONE
                    && (landOverWater[number] >= 0) != location.kind().isLand()) {
                notItsKind(location);
            }
        }
    }

    private void notItsKind(Location location) {
        violations.add(Invariant.KINDS, location.id() + " is " + location.kind() + ", but most of its terrain is not.");
    }

    private void checkCells() {
        double texelArea = terrain.grid().texelMetres() * terrain.grid().texelMetres();
        double largestLand = world.locations().stream()
                .filter(location -> location.kind().isLand())
                .mapToDouble(location -> location.cell().areaSquareMetres())
                .max()
                .orElse(0);
        for (Location location : world.locations()) {
            Set<Integer> foreign = foreignTexels(location.cell());
            if (foreign.size() * texelArea > location.cell().areaSquareMetres() / 2) {
                notItsKind(location);
            } else if (location.kind().isLand()
                    && (largestPatch(foreign) - 1) * texelArea > scale.pondShare() * largestLand) {
                violations.add(
                        Invariant.SMALL_WATER, location.id() + " holds water that is large enough to be a Location.");
            }
        }
    }

    /** The water texels inside a land cell, or the land texels inside a water cell. */
    private Set<Integer> foreignTexels(Cell cell) {
        Grid grid = terrain.grid();
        Geometry shape = Shapes.geometryOf(cell);
        IndexedPointInAreaLocator locator = new IndexedPointInAreaLocator(shape);
        Envelope bounds = shape.getEnvelopeInternal();
        int first = grid.texelAt(bounds.getMinX(), bounds.getMinY());
        int last = grid.texelAt(bounds.getMaxX(), bounds.getMaxY());
        Raster raster = grid.raster();
        Set<Integer> foreign = new HashSet<>();
        for (int y = first / grid.width(); y <= last / grid.width(); y++) {
            for (int x = (int) Math.floor(bounds.getMinX() / grid.texelMetres());
                    x * grid.texelMetres() < bounds.getMaxX();
                    x++) {
                int texel = y * grid.width() + raster.column(x);
                Ground ground = terrain.ground().at(texel);
                boolean differs = cell.kind().isLand() ? ground.isWater() : ground == Ground.LAND;
                if (differs
                        && locator.locate(
                                        new Coordinate((x + 0.5) * grid.texelMetres(), (y + 0.5) * grid.texelMetres()))
                                == org.locationtech.jts.geom.Location.INTERIOR) {
                    foreign.add(texel);
                }
            }
        }
        return foreign;
    }

    private int largestPatch(Set<Integer> texels) {
        Raster raster = terrain.grid().raster();
        int width = raster.width();
        Set<Integer> unreached = new HashSet<>(texels);
        int largest = 0;
        for (int first : texels) {
            List<Integer> patch = new ArrayList<>(unreached.remove(first) ? List.of(first) : List.of());
            for (int next = 0; next < patch.size(); next++) {
                int texel = patch.get(next);
                IntStream.of(
                                texel + raster.west(texel % width),
                                texel + raster.east(texel % width),
                                texel - width,
                                texel + width)
                        .filter(unreached::remove)
                        .forEach(patch::add);
            }
            largest = Math.max(largest, patch.size());
        }
        return largest;
    }
}
