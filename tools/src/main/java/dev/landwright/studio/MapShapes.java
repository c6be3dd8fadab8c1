package dev.landwright.studio;

import com.google.common.primitives.Ints;
import dev.landwright.language.Language;
import dev.landwright.location.Cell;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.location.Tile;
import dev.landwright.world.World;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Outlines for drawing, in whole units of which the world's longer side has about 65,536. */
record MapShapes(int width, int height, double metresPerUnit, boolean wraps, List<Shape> locations) {
    private static final int UNITS = 1 << 16;

    /** Each list of numbers is x, y, x, y and so on. Holes are rings like any other. */
    record Shape(
            String id,
            String name,
            boolean land,
            @Nullable Tile tile,
            List<Integer> centre,
            List<List<Integer>> rings) {}

    static MapShapes of(World world, Predicate<Location> shown, Language language) {
        double unit = metresPerUnit(world);
        return new MapShapes(
                (int) Math.round(world.widthMetres() / unit),
                (int) Math.round(world.heightMetres() / unit),
                unit,
                world.layout().wraps(),
                world.locations().stream()
                        .filter(shown)
                        .map(location -> shapeOf(location.cell(), unit, language))
                        .toList());
    }

    /** The width is a whole number of units, so that the copies of a wrapped world meet exactly. */
    static double metresPerUnit(World world) {
        double width = world.widthMetres();
        return width / Math.ceil(UNITS * Math.min(1, width / world.heightMetres()));
    }

    static List<Integer> inUnits(List<Point> points, double unit) {
        return Ints.asList(points.stream()
                .flatMapToInt(
                        point -> IntStream.of((int) Math.round(point.x() / unit), (int) Math.round(point.y() / unit)))
                .toArray());
    }

    private static Shape shapeOf(Cell cell, double unit, Language language) {
        return new Shape(
                cell.id(),
                language.place(cell.name()),
                cell.kind().isLand(),
                cell.tile(),
                inUnits(List.of(cell.centroid()), unit),
                cell.polygon().stream()
                        .flatMap(piece -> piece.rings().stream())
                        .map(ring -> inUnits(ring, unit))
                        .toList());
    }
}
