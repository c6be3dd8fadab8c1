package dev.landwright.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Streams;
import dev.landwright.Heath;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Georeference;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import dev.landwright.world.stored.GeoJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorldDocumentTest {
    private static final String JSON = Heath.json(Heath.WORLD);

    @Test
    void aWorldComesBackAsItWasStored() {
        assertThat(Heath.parse(JSON)).isEqualTo(Heath.WORLD);
    }

    /** Never remake these files: they stand for the worlds that users have stored. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aWorldOfEachFormatOpensWhole(int version) throws IOException {
        Path stored = Path.of("src/test/resources/worlds/format-" + version + ".json");
        String text = Files.readString(stored);

        assertThat(Heath.json(WorldDocument.read(stored)))
                .isEqualTo(
                        version == 3
                                ? text
                                : text.replace("\"formatVersion\":" + version, "\"formatVersion\":3")
                                        .replaceFirst(
                                                "\"startLocationId\":(\"\\w+\"),\n",
                                                "$0\"startLocationIds\":[\n$1],\n"));
    }

    @Test
    void aByteOrderMarkAndOtherLineEndingsChangeNothing() {
        assertThat(Heath.parse("\uFEFF" + JSON.replace("\n", "\r\n"))).isEqualTo(Heath.WORLD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "formatVersion":3 | "formatVersion":4 | This file has format version 4, and this Landwright reads up to 3. Use a newer release.
            "formatVersion":3 | "formatVersion":"x" | This file is damaged: its formatVersion is not a whole number from 1 up.
            landwright-world | landwright-save | This is not a landwright-world file, but a landwright-save file.
            "capacity":\\d, | '' | This file is damaged: locations[0].capacity is missing.
            "capacity":\\d, | "capacity":null, | This file is damaged: locations[0].capacity is missing.
            "capacity":\\d, | "capacity":[], | This file is damaged: locations[0].capacity has the wrong type.
            "capacity": | "colour":1,"capacity": | This file is damaged: locations[0].colour is not a known key.
            "kind":"[a-z-]+" | "kind":"moon" | This file is damaged: locations[0].kind cannot be "moon".
            "blight":[\\d.]+ | "blight":NaN | This file is damaged: it is not JSON here (Non-standard token 'NaN').
            "blight":[\\d.]+, | '' | and the first Location has the facts [blight].
            "centroid":\\[ | "centroid":[1, | is not a pair of numbers.
            (?s)"polygon".* | '' | This file is damaged: it ends too soon.
            \\z | {} | This file is damaged: more follows its end.
            """)
    void aDamagedFileIsRefusedWithItsCause(String pattern, String replacement, String message) {
        assertThatThrownBy(() -> Heath.parse(JSON.replaceFirst(pattern, replacement)))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith("world.json")
                .hasMessageEndingWith(message);
    }

    /** The corners are GDAL's. The second map lies across the 180th meridian, and the third counts from 0 to 360. */
    @ParameterizedTest
    @CsvSource({
        "+proj=utm +zone=34 +datum=WGS84, 400000, 640000, 6500000, 6680000, 19.1936773, 60.2444124, 23.4104681, 58.6177120",
        "+proj=utm +zone=60 +south +datum=WGS84, 600000, 840000, 5400000, 5580000, 178.1702056, -39.9242032, 181.0719647, -41.4795187",
        "+proj=longlat +datum=WGS84, 200, 204, 18, 21, -160, 21, -156, 18"
    })
    void aStoredWorldFromAGeoreferencedMapLiesInItsPlaceOnEarth(
            String crs,
            double west,
            double east,
            double south,
            double north,
            double left,
            double top,
            double right,
            double bottom)
            throws IOException {
        WorldData map = Maps.map()
                .layer(Field.ELEVATION, Maps.island(40))
                .georeference(new Georeference(crs, west, east, south, north))
                .build();
        World world = Heath.ENGINE.generate(Heath.REQUEST.withTerrain(map)).world();
        World stored = Heath.parse(Heath.json(world));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        GeoJson.write(stored, bytes);

        assertThat(stored).isEqualTo(world);
        JsonNode document = new ObjectMapper().readTree(bytes.toByteArray());
        List<JsonNode> points = document.findValues("coordinates").stream()
                .flatMap(rings -> Streams.stream(rings.path(0)))
                .toList();
        assertThat(document.at("/crs/properties/name").asText()).endsWith("CRS84");
        for (double[] corner : new double[][] {{left, top}, {right, bottom}}) {
            assertThat(points.stream()
                            .mapToDouble(point -> Math.abs(point.path(0).asDouble() - corner[0])
                                    + Math.abs(point.path(1).asDouble() - corner[1]))
                            .min()
                            .orElseThrow())
                    .isLessThan(1e-4);
        }
    }

    @Test
    void geoJsonHasNorthUpAndOuterRingsAnticlockwise() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        GeoJson.write(Heath.WORLD, bytes);
        JsonNode items = new ObjectMapper().readTree(bytes.toByteArray()).get("features");
        int locations = Heath.WORLD.locations().size();
        JsonNode ring = items.at("/0/geometry/coordinates/0");

        assertThat(items)
                .hasSize(locations
                        + Heath.WORLD.features().size()
                        + Heath.WORLD.rivers().size());
        assertThat(items.get(locations).at("/geometry/coordinates/1").asDouble())
                .isCloseTo(
                        Heath.WORLD.heightMetres()
                                - Heath.WORLD.features().get(0).point().y(),
                        within(0.001));
        assertThat(IntStream.range(1, ring.size())
                                .mapToDouble(i -> ring.get(i - 1).get(0).asDouble()
                                                * ring.get(i).get(1).asDouble()
                                        - ring.get(i).get(0).asDouble()
                                                * ring.get(i - 1).get(1).asDouble())
                                .sum()
                        / 2)
                .isCloseTo(Heath.WORLD.locations().get(0).cell().areaSquareMetres(), within(1.0));
    }
}
