package dev.landwright.export;

import com.google.common.collect.Iterables;
import dev.landwright.location.Point;
import dev.landwright.location.Tile;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.pack.Tiles;
import dev.landwright.problem.ProblemException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds what keeps a chart from being drawn, as an edit to world.json may. It needs no pack, as validation does. */
record Damage(Chart chart) {

    /** Throws a {@link ProblemException} for the first fault. */
    void refuse() {
        Set<String> ids = new HashSet<>();
        Set<Tile> taken = new HashSet<>();
        Tiles grid = chart.layout().tiles();
        for (Chart.Place place : chart.places()) {
            require(ids.add(place.id()), "More than one Location has the id " + place.id());
            require(!place.polygon().isEmpty(), place.id() + " has no polygon");
            require(isSound(place), "The polygon of " + place.id() + " is not valid");
            Tile tile = place.tile();
            require(
                    (grid == null || tile == null)
                            ? grid == null && tile == null
                            : Math.min(tile.column(), tile.row()) >= 0
                                    && tile.column() < grid.columns()
                                    && tile.row() < grid.rows()
                                    && taken.add(tile),
                    place.id() + " has no tile of its own in the world's grid");
        }
        for (Chart.Mark mark : Iterables.concat(chart.marksByLayer().values())) {
            require(ids.contains(mark.locationId()), "There is no Location \"" + mark.locationId() + "\"");
        }
        for (Chart.Line line : Iterables.concat(chart.rivers(), chart.roads())) {
            require(isNear(line.points()), "A river or a road lies far off the map");
        }
    }

    private boolean isSound(Chart.Place place) {
        return place.polygon().stream()
                .allMatch(piece -> isNear(piece.rings().get(0))
                        && Shapes.geometryOf(List.of(piece)).isValid());
    }

    /** A line may wind round a wrapped world, but not without end. */
    private boolean isNear(List<Point> points) {
        return points.stream().allMatch(point -> Math.abs(point.x()) < 100 * chart.widthMetres());
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new ProblemException(
                    fault + ", so this world cannot be exported. Generate it again, or run validate on it.");
        }
    }
}
