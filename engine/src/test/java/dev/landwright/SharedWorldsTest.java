package dev.landwright;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.landwright.location.Cell;
import dev.landwright.location.Division;
import dev.landwright.location.Location;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.pack.LocationKind;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.files.WorldFiles;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.raster.Resampler;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.union.UnaryUnionOp;

/**
 * Other people's maps, which cannot be kept in the repository. These run only when the system property landwright.shared,
 * or the variable LANDWRIGHT_SHARED, names the folder that holds worlds/.
 */
class SharedWorldsTest {
    private static final String SHARED = System.getProperty("landwright.shared", System.getenv("LANDWRIGHT_SHARED"));

    @BeforeAll
    static void needTheMaps() {
        assumeTrue(SHARED != null && !SHARED.isBlank(), "no folder of shared worlds is named");
    }

    private static Path path(String name) {
        return Path.of(SHARED, "worlds", name);
    }

    /** Also checks that the world is valid and that its geometry is sound. */
    private static GeneratedWorld generate(Path map) {
        GeneratedWorld generation = TrialLocation.VALENAR.generate(TrialLocation.VALENAR.open(map));
        World world = generation.world();
        assertThat(TrialLocation.VALENAR.validate(generation)).isEmpty();
        Map<String, Geometry> shapes = new HashMap<>();
        world.locations().forEach(location -> shapes.put(location.id(), Shapes.geometryOf(location.cell())));
        assertThat(shapes.values()).allMatch(Geometry::isValid);
        assertThat(world.features())
                .isNotEmpty()
                .allMatch(feature -> shapes.get(feature.locationId()).contains(Shapes.pointOf(feature.point())));
        world.locations().stream()
                .collect(groupingBy(location -> location.cell().provinceId()))
                .forEach((province, members) -> {
                    List<Geometry> pieces = members.stream()
                            .map(member -> shapes.get(member.id()))
                            .toList();
                    Geometry merged = UnaryUnionOp.union(pieces);
                    assertThat(merged.isValid()).as(province).isTrue();
                    assertThat(merged.getArea()
                                    / pieces.stream()
                                            .mapToDouble(Geometry::getArea)
                                            .sum())
                            .as(province)
                            .isCloseTo(1, within(1e-6));
                });
        return generation;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "baltic",
                "azgaar/coarse.json",
                "azgaar/default.json",
                "azgaar/rouvraines.json",
                "azgaar/tiny-1.97.json",
                "azgaar/large.json.gz"
            })
    void aMapGivesAValidWorld(String name) {
        assertThat(generate(path(name)).world().startLocationId()).isNotNull();
    }

    @Test
    void jarvaKeepsItsArea() {
        World world = generate(path("estonia")).world();
        List<String> provinces = world.provinces().stream()
                .filter(province -> province.sourceId().equals("52"))
                .map(Division::id)
                .toList();
        List<Cell> cells = world.locations().stream()
                .map(Location::cell)
                .filter(cell -> provinces.contains(cell.provinceId()))
                .toList();

        assertThat(cells).hasSizeBetween(5, 10);
        assertThat(cells.stream().mapToDouble(Cell::areaSquareMetres).sum() / 1e6)
                .isCloseTo(2671, within(0.03 * 2671));
    }

    @Test
    void theWesternMediterraneanKeepsEveryIdAndKind() throws IOException {
        Map<String, String> kinds = new HashMap<>();
        Files.readAllLines(path("west-mediterranean/province_definitions.csv")).stream()
                .skip(1)
                .map(line -> line.split(";", -1))
                .forEach(row -> kinds.put(row[0], row[1]));

        assertThat(generate(path("west-mediterranean")).world().locations())
                .hasSize(3323)
                .allSatisfy(location -> assertThat(
                                location.kind().isLand()
                                        ? "land"
                                        : location.kind() == LocationKind.WATER_INLAND_LAKE ? "lake" : "ocean")
                        .isEqualTo(kinds.get(location.id())));
    }

    @Test
    void theBalticsPngAndTiffGiveTheSameLand(@TempDir Path folder) throws IOException {
        Files.copy(path("baltic/elevation.png"), folder.resolve("elevation.png"));
        Files.writeString(folder.resolve("world.yaml"), """
                degrees: {west: 8.958, east: 31.958, south: 53.042, north: 66.042}
                layers: {elevation: {file: elevation.png, offset: -32768}}
                """);
        List<int[]> lands = Stream.of(folder, path("baltic/elevation.tif"))
                .map(map -> Maps.texels(
                                Terrain.of(WorldFiles.read(map, Maps.CATALOG, opened -> {}), Maps.CATALOG, 1, 1500),
                                Ground.LAND)
                        .toArray())
                .toList();

        assertThat(lands.get(0).length).isEqualTo(lands.get(1).length).isPositive();
        assertThat(Arrays.mismatch(lands.get(0), lands.get(1))).isEqualTo(-1);
    }

    @Test
    void olympicsVoidIsNoLandAndIsReported() {
        World world = generate(path("olympic")).world();

        assertThat(world.locations())
                .allMatch(location -> location.cell().centroid().y() > 0.49 * world.heightMetres());
        assertThat(world.notes()).anyMatch(note -> note.startsWith("50% of the map is void"));
    }

    @Test
    void olympicIsAboutAsSteepOnRastersTenAndAHundredTimesCoarser() {
        WorldData whole = WorldFiles.read(path("olympic"), Maps.CATALOG, opened -> {});
        Layer source = whole.layers().get(Field.ELEVATION);
        float[] south = new float[1200 * 600];
        for (int pixel = 0; pixel < south.length; pixel++) {
            float metres = source.at(pixel % 1200, 601 + pixel / 1200);
            south[pixel] = Float.isNaN(metres) ? 0 : metres;
        }
        DoubleSummaryStatistics slopes = IntStream.of(1, 10, 100)
                .mapToObj(factor -> new Raster(1200 / factor, 600 / factor))
                .map(raster -> new Layer(
                        raster.width(), raster.height(), new Resampler(new Raster(1200, 600), raster).smooth(south)))
                .map(layer -> WorldData.covering(whole.widthMetres(), whole.heightMetres() / 2)
                        .layer(Field.ELEVATION, layer)
                        .build())
                .map(data -> Terrain.of(data, Maps.CATALOG, 1, 1500))
                .mapToDouble(terrain -> Maps.texels(terrain, Ground.LAND)
                        .mapToDouble(terrain.slope()::at)
                        .average()
                        .orElseThrow())
                .summaryStatistics();

        assertThat(slopes.getMin()).isGreaterThan(20);
        assertThat(slopes.getMax()).isLessThan(1.4 * slopes.getMin());
    }

    @Test
    void beisfiasMilesBecomeMetres() {
        World world = generate(path("azgaar/beisfia.json")).world();

        assertThat(world.widthMetres()).isCloseTo(5632 * 3 * 1609.344, within(1.0));
        assertThat(world.heightMetres()).isCloseTo(2048 * 3 * 1609.344, within(1.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cells.geojson", "minimal.json", "save.map"})
    void azgaarsOtherExportsAreToldWhichToChoose(String name) {
        assertThat(Maps.refusal(() -> TrialLocation.VALENAR.open(path("azgaar/other-exports/" + name))))
                .contains("\"Full\" under JSON");
    }
}
