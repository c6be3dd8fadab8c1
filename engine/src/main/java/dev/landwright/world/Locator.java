package dev.landwright.world;

import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.location.Seam;
import dev.landwright.location.assembly.Shapes;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.index.strtree.STRtree;

/** Finds the Location at a point. Make one for a world and keep it: that takes time, and a look-up next to none. Thread-safe. */
public final class Locator {
    private final List<Location> locations;
    private final List<Geometry> shapes;
    private final Seam seam;
    private final STRtree boxes = new STRtree();

    private Locator(World world) {
        locations = world.locations();
        seam = world.seam();
        shapes = locations.stream()
                .map(location -> Shapes.geometryOf(location.cell()))
                .toList();
        for (int index = 0; index < shapes.size(); index++) {
            boxes.insert(shapes.get(index).getEnvelopeInternal(), index);
        }
        boxes.build();
    }

    public static Locator of(World world) {
        return new Locator(world);
    }

    /**
     * Empty off the map and in a void; a world that wraps has no end east or west. A point on a border belongs to the
     * Location that the world lists first.
     */
    public Optional<Location> at(Point point) {
        if (!Double.isFinite(point.x()) || !Double.isFinite(point.y())) {
            return Optional.empty();
        }
        return seam.copies(point).stream()
                .flatMap(this::holding)
                .min(Comparator.naturalOrder())
                .map(locations::get);
    }

    private Stream<Integer> holding(Point point) {
        Coordinate at = new Coordinate(point.x(), point.y());
        List<?> near = boxes.query(new Envelope(at));
        return near.stream()
                .map(Integer.class::cast)
                .filter(index -> SimplePointInAreaLocator.isContained(at, shapes.get(index)));
    }
}
