package dev.landwright.location.adopt;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.landwright.json.JsonTree;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.finished.FinishedLocation;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Range;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finished Locations as JSON, under the keys that world.json uses for the same things. */
record FinishedJson(@Default("1") @Range(min = 1, max = 1) int formatVersion, List<Entry> locations) {

    /** One Location. */
    record Entry(
            Position position,
            String locationId,
            @Default("") String name,

            @Doc("One of the six kinds, or just land, sea or lake.")
            String kind,

            List<String> neighbourLocationIds,
            Map<String, Double> facts,
            @Doc("[east, south] in metres.") List<Double> centroid,

            @Doc("The coordinates of a GeoJSON MultiPolygon.")
            List<List<List<List<Double>>>> polygon,

            @Nullable String parentProvinceId,
            @Nullable String parentAreaId,
            @Nullable String parentRegionId) {

        private FinishedLocation finished(Problems problems) {
            List<Outline> pieces = polygon.stream()
                    .map(piece -> new Outline(piece.stream()
                            .map(ring -> ring.stream()
                                    .map(pair -> point(pair, problems))
                                    .toList())
                            .toList()))
                    .toList();
            return new FinishedLocation(
                    locationId,
                    name,
                    SuppliedLocations.kind(kind, fault -> problems.add(position, fault)),
                    neighbourLocationIds,
                    facts,
                    centroid.isEmpty() ? null : point(centroid, problems),
                    pieces,
                    SuppliedLocations.parents(parentProvinceId, parentAreaId, parentRegionId));
        }

        private Point point(List<Double> pair, Problems problems) {
            if (pair.size() != 2) {
                problems.add(position, "A point of \"" + locationId + "\" is not a pair of numbers, [east, south].");
                return new Point(0, 0);
            }
            return new Point(pair.get(0), pair.get(1));
        }
    }

    /** Whether the file is an object whose first list or object stands under "locations". */
    static boolean isIn(Path file) {
        try (InputStream in = Files.newInputStream(file);
                JsonParser json = new JsonFactory().createParser(in)) {
            json.nextToken();
            JsonToken value = json.nextValue();
            while (value != null && value.isScalarValue()) {
                value = json.nextValue();
            }
            return "locations".equals(json.currentName());
        } catch (IOException notJson) {
            return false;
        }
    }

    static SuppliedLocations read(Path file) {
        Problems problems = new Problems();
        Node tree = JsonTree.parse(SourceFile.read(file, file.toString()));
        List<Entry> entries = new Binder(Ids.unchecked(), problems).bind(tree, FinishedJson.class).locations;
        problems.throwIfAny();
        List<FinishedLocation> locations =
                entries.stream().map(entry -> entry.finished(problems)).toList();
        problems.throwIfAny();
        return new SuppliedLocations(
                locations, (index, fault) -> entries.get(index).position().problem(fault));
    }
}
