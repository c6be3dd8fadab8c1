package dev.landwright.terrain.files;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.terrain.Georeference;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.derive.MapWording;
import dev.landwright.terrain.earth.CoordinateSystem;
import dev.landwright.terrain.earth.Footprint;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the size and the place of a map, and makes all its rasters cover that one extent. */
final class Extent {
    /**
     * A raster that covers the map.
     *
     * @param moved whether it had to be cropped or reprojected
     * @param unreached the pixels that lie beyond the edges of its file
     */
    record Fitted(Picture picture, boolean moved, IntPredicate unreached) {}

    /** {@code linedUp} if its coordinates vouch for it. */
    private record Shape(String path, int width, int height, boolean linedUp, boolean stretch) {
        double aspect() {
            return (double) width / height;
        }

        /** How far rounding to whole pixels can move its aspect. */
        double slack() {
            return 0.51 / width + 0.51 / height;
        }
    }

    private final WorldFile file;
    private final List<String> notes;
    private final List<Shape> shapes = new ArrayList<>();
    private final @Nullable Footprint stated;

    /** What rasters with coordinates are laid over. */
    private @Nullable Footprint frame;

    Extent(WorldFile file, List<String> notes) {
        this.file = file;
        this.notes = notes;
        try {
            stated = stated(file);
        } catch (ProblemException fault) {
            throw new ProblemException(
                    file.position().problem((file.degrees() != null ? "degrees: " : "bounds: ") + fault.getMessage()));
        }
    }

    private static @Nullable Footprint stated(WorldFile file) {
        WorldFile.Degrees degrees = file.degrees();
        WorldFile.Bounds bounds = file.bounds();
        if (degrees != null) {
            return new Footprint(CoordinateSystem.DEGREES.covering(
                    degrees.west(), degrees.east(), degrees.south(), degrees.north()));
        }
        return bounds == null
                ? null
                : new Footprint(CoordinateSystem.parse(bounds.crs())
                        .covering(bounds.west(), bounds.east(), bounds.south(), bounds.north()));
    }

    /** The first raster sets the shape of the map, and the first with coordinates its place. */
    Fitted fit(Picture picture, boolean stretch) {
        Footprint own = stretch ? null : footprint(picture);
        boolean first = shapes.stream().allMatch(Shape::stretch);
        if (first && !stretch) {
            frame = own == null ? stated : null;
        }
        Footprint onto = frame;
        shapes.add(new Shape(picture.path(), picture.width(), picture.height(), own != null && onto != null, stretch));
        frame = onto == null ? own : onto;
        if (own == null || onto == null) {
            return new Fitted(picture, false, pixel -> false);
        }
        // Coordinates that name no projection are taken to be in that of the other raster.
        if (own.place().crs().isEmpty() != onto.place().crs().isEmpty()
                && !own.place().inDegrees()
                && !onto.place().inDegrees()) {
            own = onPlane(own.place());
            onto = onPlane(onto.place());
        }
        return matches(picture, own, onto) ? new Fitted(picture, false, pixel -> false) : warped(picture, own, onto);
    }

    private static Footprint onPlane(Georeference place) {
        return new Footprint(new Georeference("", place.west(), place.east(), place.south(), place.north()));
    }

    private @Nullable Footprint footprint(Picture picture) {
        try {
            return Picture.blaming(
                    picture.path(),
                    " Reproject it, as gdalwarp -t_srs EPSG:4326 does, or give the map's size in a world.yaml.",
                    () -> picture.metadata().footprint(picture.width(), picture.height()));
        } catch (ProblemException unusable) {
            if (stated == null && file.size() == null && file.metresPerPixel() == null) {
                throw unusable;
            }
            notes.add("The coordinates of " + picture.name() + " cannot be used, so it is taken to cover the map.");
            return null;
        }
    }

    /** Whether its corners and its middle lie within a pixel of the map's. */
    private boolean matches(Picture picture, Footprint own, Footprint onto) {
        double slackAcross = 1.0 / Math.min(picture.width(), shapes.get(0).width());
        double slackDown = 1.0 / Math.min(picture.height(), shapes.get(0).height());
        return Stream.of(new double[][] {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0.5, 0.5}})
                .allMatch(point -> {
                    double[] shares = onto.sharesOn(own, point[0], point[1]);
                    return Math.abs(shares[0] - point[0]) <= slackAcross && Math.abs(shares[1] - point[1]) <= slackDown;
                });
    }

    private Fitted warped(Picture picture, Footprint own, Footprint onto) {
        boolean comparable = own.place().crs().isEmpty() == onto.place().crs().isEmpty();
        Warp warp = comparable ? new Warp(picture, own, onto) : null;
        long covered = warp == null ? 0 : warp.covered();
        if (warp == null || covered == 0) {
            throw picture.fault("This lies wholly off the map: it covers " + described(own) + ", and the map covers "
                    + described(onto) + ". If its coordinates are wrong and it does cover the same ground, give"
                    + " it \"stretch: true\".");
        }
        notes.add(picture.name() + " has another projection or extent, and was lined up with the map"
                + (covered == warp.sources.length
                        ? "."
                        : ", of which it covers " + MapWording.percent(covered, warp.sources.length) + "."));
        return new Fitted(
                picture.sampled(warp.width, warp.height, pixel -> warp.sources[pixel]),
                true,
                pixel -> warp.sources[pixel] < 0);
    }

    private static String described(Footprint footprint) {
        Georeference place = footprint.place();
        return Numbers.text(place.west()) + " to " + Numbers.text(place.east()) + " east and "
                + Numbers.text(place.south()) + " to " + Numbers.text(place.north()) + " north in "
                + (place.inDegrees() ? "degrees" : place.crs().isEmpty() ? "metres, with no projection" : "metres");
    }

    /** Throws a {@link ProblemException} if the size cannot be told. */
    WorldData.Builder start(TerrainCatalog.Assumptions assumptions, Problems problems) {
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
        if (file.degrees() != null && file.bounds() != null) {
            problems.add(file.position(), "Give only one of degrees and bounds.");
        }
        Shape first =
                shapes.stream().filter(shape -> !shape.stretch()).findFirst().orElse(shapes.get(0));
        Footprint footprint = stated == null ? frame : stated;
        double width;
        double height;
        String note = null;
        if (file.size() != null) {
            width = file.size().width() * file.size().unit().metres;
            height = file.size().height() * file.size().unit().metres;
        } else if (file.metresPerPixel() != null) {
            width = first.width() * file.metresPerPixel();
            height = first.height() * file.metresPerPixel();
        } else if (footprint != null) {
            width = footprint.widthMetres();
            height = footprint.heightMetres();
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
        if (footprint != null) {
            footprint.latitudes().ifPresent(span -> builder.latitudes(span.north(), span.south()));
            builder.wraps(footprint.spansGlobe());
            if (footprint.isOnEarth()) {
                builder.georeference(footprint.place());
            }
        }
        if (file.wrap() != null) {
            builder.wraps(file.wrap());
        }
        if (file.latitudes() != null) {
            builder.latitudes(file.latitudes().north(), file.latitudes().south());
        }
        return note == null ? builder : builder.note(note);
    }

    /** A raster that does not say where it lies must be shaped like the first, or like the map. */
    private void checkShapes(Shape first, double aspect, Problems problems) {
        for (Shape shape : shapes) {
            if (!shape.stretch()
                    && !shape.linedUp()
                    && Math.abs(shape.aspect() / first.aspect() - 1) > Math.max(shape.slack(), first.slack())
                    && Math.abs(shape.aspect() / aspect - 1) > shape.slack()) {
                problems.add(
                        Problem.in(
                                shape.path(),
                                "This cannot line up with " + first.path() + ": it is " + shape.width() + " by "
                                        + shape.height() + " pixels, and that is " + first.width() + " by "
                                        + first.height()
                                        + ", another shape. Crop it or, if it does cover the same ground, give it \"stretch: true\"."));
            }
        }
    }
}
