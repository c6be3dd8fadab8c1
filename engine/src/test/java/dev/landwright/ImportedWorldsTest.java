package dev.landwright;

import static dev.landwright.terrain.Maps.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Georeference;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.files.WorldFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maps all the way to worlds. */
class ImportedWorldsTest {
    private static final Engine ENGINE = TrialLocation.VALENAR;

    @TempDir
    private Path folder;

    private static WorldData withEverything() {
        Layer heights = Maps.island(120);
        Graph line = new Graph(
                List.of(new Graph.Node(120_000.125, 90_000), new Graph.Node(230_000, 1e5 / 3)),
                List.of(new Graph.Edge(0, 1)));
        WorldData.Builder builder = Maps.map()
                .seed(12)
                .latitudes(51.5, 49.125)
                .layer(Field.ELEVATION, Layer.of(120, 90, (x, y) -> y < 4 ? Double.NaN : heights.at(x, y)))
                .layer(Field.LAKES, Layer.of(60, 45, (x, y) -> Math.hypot(x - 22, y - 22) < 3 ? 0.7 : 0.2))
                .customLayer("Salt & \"soda\"", Layer.of(2, 1, (x, y) -> x / 3.0))
                .biomes(Maps.texture(
                        8,
                        6,
                        (x, y) -> (x + y) % 2,
                        Definition.of("woodland"),
                        Definition.of("Plains"),
                        Definition.of("unused")))
                .ids(
                        Level.PROVINCE,
                        Maps.texture(
                                120,
                                90,
                                (x, y) -> heights.at(x, y) > 0 && y < 35 ? x / 60 : -1,
                                Definition.of("w, 1").withName("=West").withParent("a"),
                                Definition.of("007").withName("Öst").withParent("a")))
                .definitions(Level.AREA, List.of(Definition.of("a").withName("The Isle")))
                .note("Drawn: \"by hand\".");
        Stream.of(Graph.Kind.values()).forEach(kind -> builder.graph(kind, line));
        return builder.build();
    }

    private void assertExportGivesTheSameWorld(WorldRequest request) {
        ENGINE.export(request, folder, List.of());

        assertThat(Heath.json(ENGINE.generate(ENGINE.open(folder)).world()))
                .isEqualTo(Heath.json(ENGINE.generate(request).world()));
    }

    @Test
    void anExportedContinentGivesTheSameWorld() {
        assertExportGivesTheSameWorld(WorldRequest.defaults().withSeed(4).withLocations(300));
    }

    @Test
    void anExportedMapFromMemoryGivesTheSameWorld() {
        assertExportGivesTheSameWorld(
                WorldRequest.defaults().withTerrain(withEverything()).withLocations(150));
    }

    @Test
    void anExportedMapKeepsItsPlaceOnEarthAndItsVoidBeyondTheShore() {
        Layer island = Maps.island(120);
        WorldData data = Maps.map()
                .layer(Field.ELEVATION, Layer.of(120, 90, (x, y) -> island.at(x, y) > 0 ? island.at(x, y) : Double.NaN))
                .georeference(new Georeference("+proj=utm +datum=WGS84 +zone=34", 4e5, 6.4e5, 65e5, 66.8e5))
                .latitudes(60, 58)
                .build();

        assertExportGivesTheSameWorld(WorldRequest.defaults().withTerrain(data).withLocations(150));
    }

    @Test
    void anExportReplacesAnEarlierOneButNoEditedFile() throws IOException {
        WorldRequest small = WorldRequest.defaults().withLocations(50);
        ENGINE.export(small.withSeed(1), folder, List.of());
        ENGINE.export(small.withSeed(2), folder, List.of());
        Path yaml = folder.resolve("world.yaml");
        Files.writeString(yaml, "# mine\n", StandardOpenOption.APPEND);

        assertThat(refusal(() -> ENGINE.export(small.withSeed(3), folder, List.of())))
                .contains("made or edited by hand");
        assertThat(yaml).content().contains("seed: 2", "# mine");
    }

    @Test
    void anAuthorsLayerBecomesAFactThatRulesRead() {
        Engine mod = Engine.load(PackSources.of(List.of(
                new SourceFile("content/pack.yaml", """
                        pack: {id: salt, name: Salt, base: built-in}
                        facts:
                          salinity: {group: physical, description: Salt in the ground., measure: layer.salinity}
                        tags:
                          Salty: {description: Salt flats.}
                        """),
                new SourceFile(
                        "rules/tags/salt.drl",
                        "rule \"Salt\" when $l : Location(salinity > 30) then tags.add($l, \"Salty\"); end"))));
        WorldData data = Maps.map()
                .layer(Field.ELEVATION, Maps.island(120))
                .customLayer("salinity", Layer.of(40, 30, (x, y) -> x < 20 ? 0 : 35))
                .build();

        assertThat(mod.generate(WorldRequest.defaults().withTerrain(data).withLocations(150))
                        .world()
                        .locations())
                .filteredOn(location -> location.tags().contains("Salty"))
                .hasSizeGreaterThan(30)
                .allMatch(location -> location.cell().centroid().x() > 120_000);
        assertThat(ENGINE.generate(WorldRequest.defaults().withTerrain(data).withLocations(150))
                        .world()
                        .notes())
                .anyMatch(note -> note.startsWith("No fact reads the layer salinity."));
    }

    @Test
    void inTheSampleOfTheBalticNorwayIsUplandAndEstoniaIsNot() {
        Terrain terrain = Terrain.of(
                WorldFiles.read(Path.of("../content/worlds/baltic"), Maps.CATALOG, opened -> {}),
                Maps.CATALOG,
                1,
                1500);

        assertThat(meanSlope(terrain, 9.2, 60.5)).isGreaterThan(20);
        assertThat(meanSlope(terrain, 24.5, 59.2)).isLessThan(5);
    }

    /** Over the land in one degree east and south of a point. */
    private static double meanSlope(Terrain terrain, double longitude, double latitude) {
        return IntStream.range(0, 400)
                .map(i -> Maps.at(
                        terrain,
                        (longitude + i % 20 / 20.0 - 9) / 23,
                        (66 - latitude + Math.floorDiv(i, 20) / 20.0) / 13))
                .filter(terrain.ground()::isLand)
                .mapToDouble(terrain.slope()::at)
                .average()
                .orElseThrow();
    }
}
