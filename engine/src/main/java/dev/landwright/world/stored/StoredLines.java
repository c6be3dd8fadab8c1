package dev.landwright.world.stored;

import com.google.common.collect.Lists;
import dev.landwright.location.Point;
import dev.landwright.world.River;
import dev.landwright.world.Road;
import java.util.List;

/** Rivers and roads in world.json. Each {@code points} is the coordinates of a GeoJSON LineString. */
final class StoredLines {
    private StoredLines() {}

    record StoredRiver(int size, List<List<Double>> points) {
        static StoredRiver of(River river) {
            return new StoredRiver(river.size(), Lists.transform(river.points(), StoredLocation::pair));
        }

        River toRiver(String document) {
            if (size < 1 || size > River.LARGEST) {
                throw Documents.damaged(document, "a river's size is " + size + ", not 1 to " + River.LARGEST);
            }
            return new River(size, line(points, "a river", document));
        }
    }

    record StoredRoad(List<String> locationIds, List<List<Double>> points) {
        static StoredRoad of(Road road) {
            return new StoredRoad(road.locationIds(), Lists.transform(road.points(), StoredLocation::pair));
        }

        Road toRoad(String document) {
            return new Road(locationIds, line(points, "a road", document));
        }
    }

    private static List<Point> line(List<List<Double>> pairs, String owner, String document) {
        if (pairs.size() < 2) {
            throw Documents.damaged(document, owner + " has fewer than two points");
        }
        return pairs.stream()
                .map(pair -> StoredLocation.point(pair, owner, document))
                .toList();
    }
}
