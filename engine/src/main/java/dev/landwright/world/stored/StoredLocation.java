package dev.landwright.world.stored;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.landwright.facts.FactTable;
import dev.landwright.facts.Facts;
import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Crossing;
import dev.landwright.location.Location;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.Tile;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.LocationKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A Location in world.json. The last four keys give the control values with which play begins.
 *
 * @param seed for a host's own use, such as scattering trees
 * @param polygon its pieces, each of rings, each of [x, y] points: the coordinates of a GeoJSON MultiPolygon
 */
public record StoredLocation(
        String locationId,
        int seed,
        String name,
        LocationKind kind,
        String parentProvinceId,
        String parentAreaId,
        String parentRegionId,
        String derivedClass,
        List<String> classes,
        List<String> tags,
        int capacity,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        Map<String, Object> data,

        Map<String, Double> facts,
        List<String> suppliedFacts,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        Map<String, Double> factsBefore,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET) @Nullable
        Tile tile,

        List<Double> centroid,
        double areaSquareMetres,
        List<String> neighbourLocationIds,
        Map<String, Double> borderLengthsByNeighbour,
        Map<String, Double> routeDistanceByNeighbour,
        Map<String, Double> edgeSlopeByNeighbour,
        Map<String, Crossing> edgeCrossingTypeByNeighbour,
        List<List<List<List<Double>>>> polygon,
        @JsonSetter(nulls = Nulls.SET) @Nullable String ownerId,
        String controlState,
        @JsonSetter(nulls = Nulls.SET) @Nullable String designationType,
        String controlRouteState) {

    private static final String UNCLAIMED = "Unclaimed";
    private static final String NO_ROUTE = "None";

    static StoredLocation of(Location location, long worldSeed) {
        Cell cell = location.cell();
        return new StoredLocation(
                cell.id(),
                (int) (HashNoise.hash(worldSeed, cell.id()) >>> 33),
                cell.name(),
                cell.kind(),
                cell.provinceId(),
                cell.areaId(),
                cell.regionId(),
                location.derivedClass(),
                location.classes(),
                location.tags(),
                location.capacity(),
                location.data(),
                location.facts().asMap(),
                location.suppliedFacts(),
                location.factsBefore(),
                cell.tile(),
                pair(cell.centroid()),
                cell.areaSquareMetres(),
                Lists.transform(cell.borders(), Border::neighbourId),
                byNeighbour(cell, Border::lengthMetres),
                byNeighbour(cell, Border::routeDistanceMetres),
                byNeighbour(cell, Border::edgeSlope),
                byNeighbour(cell, Border::crossing),
                Lists.transform(
                        cell.polygon(),
                        piece -> Lists.transform(piece.rings(), ring -> Lists.transform(ring, StoredLocation::pair))),
                null,
                UNCLAIMED,
                null,
                NO_ROUTE);
    }

    Location toLocation(FactTable table, String handClass, String document) {
        if (facts.size() != table.names().size() || !facts.keySet().containsAll(table.names())) {
            Set<String> odd = Sets.symmetricDifference(new TreeSet<>(facts.keySet()), new TreeSet<>(table.names()));
            throw Documents.damaged(
                    document, "only one of " + locationId + " and the first Location has the facts " + odd);
        }
        if (!facts.keySet().containsAll(factsBefore.keySet())) {
            throw Documents.damaged(document, "the factsBefore of " + locationId + " name a fact that it lacks");
        }
        if (!derivedClass.equals(classes.isEmpty() ? "" : classes.get(0))) {
            throw Documents.damaged(document, "the derivedClass of " + locationId + " is not the first of its classes");
        }
        requireUnplayed(document, locationId, "ownerId", ownerId, null);
        requireUnplayed(document, locationId, "controlState", controlState, UNCLAIMED);
        requireUnplayed(document, locationId, "designationType", designationType, null);
        requireUnplayed(document, locationId, "controlRouteState", controlRouteState, NO_ROUTE);
        if (!polygon.stream()
                .allMatch(piece -> !piece.isEmpty() && piece.stream().allMatch(StoredLocation::isRing))) {
            throw Documents.damaged(document, "the polygon of " + locationId + " has a piece that is no closed ring");
        }
        List<Border> borders = neighbourLocationIds.stream()
                .map(id -> new Border(
                        id,
                        valueFor(id, borderLengthsByNeighbour, document),
                        valueFor(id, routeDistanceByNeighbour, document),
                        valueFor(id, edgeSlopeByNeighbour, document),
                        valueFor(id, edgeCrossingTypeByNeighbour, document)))
                .toList();
        List<Outline> pieces = polygon.stream()
                .map(piece -> new Outline(piece.stream()
                        .map(ring -> ring.stream()
                                .map(pair -> point(pair, locationId, document))
                                .toList())
                        .toList()))
                .toList();
        Cell cell = new Cell(
                locationId,
                name,
                kind,
                parentProvinceId,
                parentAreaId,
                parentRegionId,
                pieces,
                point(centroid, locationId, document),
                areaSquareMetres,
                borders,
                handClass,
                tile);
        return new Location(
                cell,
                Facts.of(table, fact -> requireNonNull(facts.get(fact))),
                List.copyOf(classes),
                List.copyOf(tags),
                capacity,
                List.copyOf(suppliedFacts),
                ImmutableSortedMap.copyOf(factsBefore),
                data);
    }

    private static boolean isRing(List<List<Double>> points) {
        return points.size() >= 4 && points.get(0).equals(points.get(points.size() - 1));
    }

    /** Play would pass over any other value in silence. */
    static void requireUnplayed(
            String document, String owner, String key, @Nullable Object value, @Nullable Object first) {
        if (!Objects.equals(value, first)) {
            throw Documents.damaged(
                    document,
                    "the " + key + " of " + owner + " is " + value + ", and in a world before play it is always "
                            + first);
        }
    }

    private <T> T valueFor(String neighbourId, Map<String, T> values, String document) {
        T value = values.get(neighbourId);
        if (value == null) {
            throw Documents.damaged(document, locationId + " lacks a value for its neighbour " + neighbourId);
        }
        return value;
    }

    private static <T> Map<String, T> byNeighbour(Cell cell, Function<Border, T> value) {
        Map<String, T> values = new LinkedHashMap<>();
        cell.borders().forEach(border -> values.put(border.neighbourId(), value.apply(border)));
        return values;
    }

    static List<Double> pair(Point point) {
        return List.of(point.x(), point.y());
    }

    static Point point(List<Double> pair, String owner, String document) {
        if (pair.size() != 2) {
            throw Documents.damaged(document, "a point of " + owner + " is not a pair of numbers");
        }
        return new Point(pair.get(0), pair.get(1));
    }
}
