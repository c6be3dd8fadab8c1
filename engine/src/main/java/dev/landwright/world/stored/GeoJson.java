package dev.landwright.world.stored;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.landwright.location.Cell;
import dev.landwright.location.Location;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.placement.Feature;
import dev.landwright.terrain.Georeference;
import dev.landwright.terrain.earth.Footprint;
import dev.landwright.wording.Numbers;
import dev.landwright.world.River;
import dev.landwright.world.Road;
import dev.landwright.world.World;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;

/** world.geojson: every Location as a polygon, every Feature as a point, and rivers and roads as lines, for map tools. It is in longitude and
 * latitude if the map lies on Earth, and otherwise in metres with north up. */
public final class GeoJson {
    /** Tells map tools that the unit is the metre; without it they take coordinates for degrees. */
    private static final Map<String, Object> METRES =
            ImmutableMap.of("type", "name", "properties", Map.of("name", "urn:ogc:def:crs:EPSG::3857"));

    private static final Map<String, Object> DEGREES =
            ImmutableMap.of("type", "name", "properties", Map.of("name", "urn:ogc:def:crs:OGC:1.3:CRS84"));

    private record Geometry(String type, List<?> coordinates) {}

    private record Item(String type, String id, Map<String, Object> properties, Geometry geometry) {}

    private final World world;
    private final @Nullable Footprint footprint;

    private GeoJson(World world) {
        this.world = world;
        Georeference place = world.terrain().georeference();
        footprint = place == null ? null : new Footprint(place);
    }

    public static void write(World world, OutputStream out) throws IOException {
        GeoJson drawn = new GeoJson(world);
        Iterator<Item> items = Iterators.concat(
                Iterators.transform(world.locations().iterator(), drawn::location),
                Iterators.transform(world.features().iterator(), drawn::feature),
                IntStream.range(0, world.rivers().size()).mapToObj(drawn::river).iterator(),
                IntStream.range(0, world.roads().size()).mapToObj(drawn::road).iterator());
        Documents.write(
                ImmutableMap.of(
                        "type",
                        "FeatureCollection",
                        "crs",
                        drawn.footprint == null ? METRES : DEGREES,
                        "features",
                        items),
                out);
    }

    private Item location(Location location) {
        Cell cell = location.cell();
        Map<String, Object> properties = Maps.newLinkedHashMapWithExpectedSize(
                2 * location.facts().table().names().size());
        properties.put("locationId", cell.id());
        properties.put("name", cell.name());
        properties.put("kind", cell.kind());
        properties.put("parentProvinceId", cell.provinceId());
        properties.put("parentAreaId", cell.areaId());
        properties.put("parentRegionId", cell.regionId());
        properties.put("derivedClass", location.derivedClass());
        properties.put("tags", location.tags());
        properties.put("capacity", location.capacity());
        properties.put("isStart", world.startLocationIds().contains(cell.id()));
        location.data().forEach(properties::putIfAbsent);
        location.facts().asMap().forEach(properties::putIfAbsent);
        List<?> pieces = cell.polygon().stream().map(this::piece).toList();
        Geometry geometry = pieces.size() == 1
                ? new Geometry("Polygon", (List<?>) pieces.get(0))
                : new Geometry("MultiPolygon", pieces);
        return new Item("Feature", cell.id(), properties, geometry);
    }

    private Item feature(Feature feature) {
        Map<String, Object> properties = ImmutableMap.of(
                "featureId",
                feature.id(),
                "templateId",
                feature.templateId(),
                "locationId",
                feature.locationId(),
                "category",
                feature.family(),
                "discoveryState",
                feature.discovery(),
                "quality",
                feature.quality(),
                "wholeId",
                feature.origin().wholeId());
        Map<String, Object> all = new LinkedHashMap<>(properties);
        feature.data().forEach(all::putIfAbsent);
        return new Item("Feature", feature.id(), all, new Geometry("Point", position(feature.point())));
    }

    private Item river(int index) {
        River river = world.rivers().get(index);
        return line("river", index, "size", river.size(), river.points());
    }

    private Item road(int index) {
        Road road = world.roads().get(index);
        return line("road", index, "locationIds", road.locationIds(), road.points());
    }

    private Item line(String kind, int index, String key, Object value, List<Point> points) {
        return new Item(
                "Feature",
                kind + "-" + (index + 1),
                ImmutableMap.of("line", kind, key, value),
                new Geometry("LineString", Lists.transform(points, this::position)));
    }

    /** The standard wants the outer ring anticlockwise and holes clockwise. */
    private List<?> piece(Outline outline) {
        List<List<List<Double>>> rings = new ArrayList<>();
        for (List<Point> ring : outline.rings()) {
            List<List<Double>> positions = Lists.transform(ring, this::position);
            boolean anticlockwise = Orientation.isCCWArea(ring.stream()
                    .map(point -> new Coordinate(point.x(), -point.y()))
                    .toArray(Coordinate[]::new));
            rings.add(anticlockwise == rings.isEmpty() ? positions : Lists.reverse(positions));
        }
        return rings;
    }

    private List<Double> position(Point point) {
        if (footprint == null) {
            return List.of(point.x(), Numbers.stored(world.heightMetres() - point.y()));
        }
        // Longitudes run on past the seam, which keeps a shape whole.
        Point home = world.seam().home(point);
        double[] degrees = footprint.degreesNear(home.x() / world.widthMetres(), home.y() / world.heightMetres());
        if (home.equals(point)) {
            return List.of(degrees[0], degrees[1]);
        }
        double turn = footprint.degreesNear(1, 0.5)[0] - footprint.degreesNear(0, 0.5)[0];
        double longitude = degrees[0] + turn * Math.rint((point.x() - home.x()) / world.widthMetres());
        return List.of(Math.rint(longitude * 1e7) / 1e7, degrees[1]);
    }
}
