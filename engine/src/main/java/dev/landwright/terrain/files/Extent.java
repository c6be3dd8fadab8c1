package dev.landwright.terrain.files;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.TerrainCatalog;
import dev.landwright.problem.Numbers;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.problem.Problems;
import dev.landwright.terrain.WorldData;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the size of a map, and checks that all its rasters can cover that one extent. */
final class Extent {
    private record Shape(
            String path, int width, int height, @Nullable GeoBounds bounds, boolean stretch) {
        double aspect() {
            return (double) width / height;
        }

        /** How far rounding to whole pixels can move its aspect. */
        double slack() {
            return 0.51 / width + 0.51 / height;
        }
    }

    private final List<Shape> shapes = new ArrayList<>();

    /** The first raster that is added sets the shape of the map. */
    void add(Picture picture, boolean stretch) {
        shapes.add(new Shape(picture.path(), picture.width(), picture.height(), picture.bounds(), stretch));
    }

    /** Throws a {@link ProblemException} if the size cannot be told. */
    WorldData.Builder start(WorldFile file, TerrainCatalog.Assumptions assumptions, Problems problems) {
        if (shapes.isEmpty()) {
            throw new ProblemException(file.position()
                    .problem("This names no raster. Add one, as in \"layers: {elevation: elevation.tif}\"."));
        }
        if (Stream.of(file.size(), file.metresPerPixel(), file.degrees())
                        .filter(Objects::nonNull)
                        .count()
                > 1) {
            problems.add(file.position(), "Give only one of size, metresPerPixel and degrees.");
        }
        Shape first =
                shapes.stream().filter(shape -> !shape.stretch()).findFirst().orElse(shapes.get(0));
        GeoBounds bounds = bounds(file);
        double width;
        double height;
        String note = null;
        if (file.size() != null) {
            width = file.size().width() * file.size().unit().metres;
            height = file.size().height() * file.size().unit().metres;
        } else if (file.metresPerPixel() != null) {
            width = first.width() * file.metresPerPixel();
            height = first.height() * file.metresPerPixel();
        } else if (bounds != null) {
            width = bounds.widthMetres();
            height = bounds.heightMetres();
        } else {
            double pixel = Math.max(1, Math.rint(Math.sqrt(assumptions.area() * 1e6 / first.width() / first.height())));
            width = first.width() * pixel;
            height = first.height() * pixel;
            note = "The map states no scale, so a pixel is taken to be " + Numbers.text(pixel) + " m, and the map "
                    + Numbers.text(Math.rint(width / 1000)) + " by " + Numbers.text(Math.rint(height / 1000))
                    + " km. Set metresPerPixel or size in a world.yaml to change that.";
        }
        checkShapes(first, width / height, problems);
        WorldData.Builder builder = WorldData.covering(width, height);
        if (file.latitudes() != null) {
            builder.latitudes(file.latitudes().north(), file.latitudes().south());
        } else if (bounds != null) {
            bounds.latitudes().ifPresent(span -> builder.latitudes(span.north(), span.south()));
        }
        return note == null ? builder : builder.note(note);
    }

    private @Nullable GeoBounds bounds(WorldFile file) {
        WorldFile.Degrees degrees = file.degrees();
        if (degrees == null) {
            return shapes.stream()
                    .filter(shape -> !shape.stretch())
                    .flatMap(shape -> Stream.ofNullable(shape.bounds()))
                    .findFirst()
                    .orElse(null);
        }
        if (degrees.west() >= degrees.east() || degrees.south() >= degrees.north()) {
            throw new ProblemException(
                    file.position().problem("In degrees, west must be less than east, and south less than north."));
        }
        return new GeoBounds(degrees.west(), degrees.east(), degrees.south(), degrees.north(), GeoBounds.Units.DEGREES);
    }

    /** Rasters that say where they lie must agree on it. Any other must be shaped like the first, or like the map. */
    private void checkShapes(Shape first, double aspect, Problems problems) {
        Shape placed = null;
        for (Shape shape : shapes) {
            GeoBounds own = shape.bounds();
            if (shape.stretch()) {
                continue;
            }
            if (own != null && placed != null) {
                GeoBounds other = requireNonNull(placed.bounds());
                if (!other.matches(
                        own,
                        1.0 / Math.min(shape.width(), placed.width()),
                        1.0 / Math.min(shape.height(), placed.height()))) {
                    problems.add(Problem.in(
                            shape.path(),
                            "This cannot line up with " + placed.path() + ": it covers " + own + ", and that covers "
                                    + other + ". Clip both to one extent in one projection."));
                }
            } else if (Math.abs(shape.aspect() / first.aspect() - 1) > Math.max(shape.slack(), first.slack())
                    && Math.abs(shape.aspect() / aspect - 1) > shape.slack()) {
                problems.add(
                        Problem.in(
                                shape.path(),
                                "This cannot line up with " + first.path() + ": it is " + shape.width() + " by "
                                        + shape.height() + " pixels, and that is " + first.width() + " by "
                                        + first.height()
                                        + ", another shape. Crop it or, if it does cover the same ground, give it \"stretch: true\"."));
            }
            placed = placed == null && own != null ? shape : placed;
        }
    }
}
