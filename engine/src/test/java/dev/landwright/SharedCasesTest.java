package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.landwright.location.Border;
import dev.landwright.location.Location;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.files.WorldFiles;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as users bring them, most of them the Baltic written another way. They run as {@link SharedWorldsTest} does. */
class SharedCasesTest {
    private static final String SHARED = System.getProperty("landwright.shared", System.getenv("LANDWRIGHT_SHARED"));

    @BeforeAll
    static void needTheCases() {
        assumeTrue(SHARED != null && !SHARED.isBlank(), "no folder of shared cases is named");
    }

    private static Path raster(String name) {
        return Path.of(SHARED, "cases", "rasters", name);
    }

    private static WorldData read(String name) {
        return WorldFiles.read(raster(name), Maps.CATALOG, opened -> {});
    }

    private static WorldData baltic() {
        return WorldFiles.read(Path.of(SHARED, "worlds", "baltic", "elevation.tif"), Maps.CATALOG, opened -> {});
    }

    private static double[] heights(WorldData data) {
        Layer layer = data.layers().get(Field.ELEVATION);
        return IntStream.range(0, layer.width() * layer.height())
                .mapToDouble(layer::at)
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({
        "feet-by-band-unit.tif, 1296, 1445.5, 0",
        "feet-by-epsg.tif, 252, 143, 0",
        "decimetres-with-vertical-crs.tif, 1296, 1445.5, 0",
        "equirectangular-4087.tif, 1296, 1445.5, 0",
        "internal-mask.tif, 1296, 1445.5, 21528",
        "rounded-no-data.tif, 1296, 1445.5, 4096",
        "sparse.tif, 1296, 1445.5, 4096",
        "big-endian-predictor.tif, 1296, 1445.5, 0",
        "bigtiff.tif, 1296, 1445.5, 0",
        "zstd.tif, 1296, 1445.5, 0",
        "ascii-grid.asc, 1296, 1445.5, 0"
    })
    void theHeightsAreTheBaltics(String name, double width, double height, int blank) {
        WorldData data = read(name);
        double[] read = heights(data);
        double[] right = heights(baltic());

        assertThat(data.widthMetres() / 1000).isCloseTo(width, within(0.5));
        assertThat(data.heightMetres() / 1000).isCloseTo(height, within(0.5));
        assertThat(IntStream.range(0, right.length)
                        .filter(pixel -> Math.abs(read[pixel] - right[pixel]) < 0.01)
                        .count())
                .isEqualTo(right.length - blank);
        assertThat(IntStream.range(0, right.length)
                        .filter(pixel -> Double.isNaN(read[pixel]))
                        .count())
                .isEqualTo(blank);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mercator-esri-keys.tif", "mercator-3395.tif"})
    void aMercatorHasItsTrueSizeAndLatitudes(String name) {
        WorldData data = read(name);

        assertThat(data.widthMetres()).isCloseTo(1_274_000, withinPercentage(0.5));
        assertThat(data.heightMetres()).isCloseTo(1_444_000, withinPercentage(0.5));
        assertThat(data.latitudes().orElseThrow().north()).isCloseTo(66.04, within(0.05));
        assertThat(data.latitudes().orElseThrow().south()).isCloseTo(53.04, within(0.05));
    }

    @Test
    void noDataAtSeaGivesTheSameLandWithSeaAroundIt() {
        assertThat(heights(read("no-data-sea.tif")))
                .isEqualTo(Arrays.stream(heights(baltic()))
                        .map(metres -> Math.max(0, metres))
                        .toArray());
    }

    @Test
    void picturesAreTheSameInEitherForm() {
        assertThat(heights(read("palette.tif"))).isEqualTo(heights(read("palette.png")));
        assertThat(heights(read("no-rows-per-strip.tif"))).isEqualTo(heights(read("default-rows-per-strip.tif")));
        assertThat(Arrays.stream(heights(read("no-rows-per-strip.tif"))).max()).hasValue(2500);
        assertThat(Arrays.stream(heights(read("rgb-no-data.tif")))
                        .filter(Double::isNaN)
                        .count())
                .isEqualTo(4096);
    }

    @Test
    void anAlphaBandLeavesTheCornersVoid() {
        Terrain terrain = Maps.complete(read("alpha-band.tif"));

        assertThat(List.of(Maps.groundAt(terrain, 0, 0), Maps.groundAt(terrain, 1, 0), Maps.groundAt(terrain, 1, 1)))
                .containsOnly(Ground.VOID);
        assertThat(Maps.groundAt(terrain, 0.45, 0.6)).isEqualTo(Ground.SEA);
    }

    @Test
    void aRawSquareIsReadWhole(@TempDir Path folder) throws IOException {
        Files.copy(raster("square.r16"), folder.resolve("square.r16"));
        Files.writeString(folder.resolve("world.yaml"), "layers: {elevation: {file: square.r16, scale: 1}}");

        assertThat(heights(read("square.r16"))).hasSize(257 * 257);
        assertThat(heights(WorldFiles.read(folder, Maps.CATALOG, opened -> {}))).startsWith(11248, 11381, 11354);
    }

    @Test
    void idsOfFourBitsKeepTheirValues(@TempDir Path folder) throws IOException {
        Files.copy(raster("four-bit-ids.png"), folder.resolve("provinces.png"));

        assertThat(WorldFiles.read(folder, Maps.CATALOG, opened -> {})
                        .ids()
                        .get(Level.PROVINCE)
                        .definitions())
                .extracting(Definition::id)
                .containsExactlyInAnyOrder("1", "2", "3");
    }

    @Test
    void lakesOfAnotherProjectionLieWhereTheOriginalsDo(@TempDir Path folder) throws IOException {
        Path baltic = Path.of(SHARED, "worlds", "baltic");
        Files.copy(baltic.resolve("elevation.tif"), folder.resolve("elevation.tif"));
        Files.copy(raster("lakes-other-crs.tif"), folder.resolve("lakes.tif"));
        Layer moved =
                WorldFiles.read(folder, Maps.CATALOG, opened -> {}).layers().get(Field.LAKES);
        Layer right =
                WorldFiles.read(baltic, Maps.CATALOG, opened -> {}).layers().get(Field.LAKES);
        List<Integer> agreeing = IntStream.range(0, right.width() * right.height())
                .mapToObj(pixel -> (right.at(pixel) >= 0.5 ? 1 : 0)
                        + (moved.at((int) ((pixel % right.width() + 0.5) * moved.width() / right.width()), (int)
                                                ((Math.floorDiv(pixel, right.width()) + 0.5)
                                                        * moved.height()
                                                        / right.height()))
                                        >= 0.5
                                ? 1
                                : 0))
                .filter(votes -> votes > 0)
                .toList();

        assertThat(agreeing).filteredOn(votes -> votes == 2).hasSizeGreaterThan(agreeing.size() * 3 / 4);
    }

    private static GeneratedWorld paradox(String name, int land, int sea) {
        GeneratedWorld generation =
                TrialLocation.VALENAR.generate(TrialLocation.VALENAR.open(Path.of(SHARED, "cases", name)));
        List<Location> locations = generation.world().locations();
        assertThat(TrialLocation.VALENAR.validate(generation)).isEmpty();
        assertThat(locations)
                .hasSize(land + sea)
                .filteredOn(each -> each.kind().isLand())
                .hasSize(land);
        return generation;
    }

    @Test
    void aHeaderlessParadoxMapKeepsItsKindsAndTerrain() {
        World world = paradox("paradox-headerless", 148, 112).world();

        assertThat(world.location("6").facts().asMap().get("naturalForest"))
                .isGreaterThan(world.location("7").facts().asMap().get("naturalForest") + 30);
    }

    @Test
    void aNamedParadoxMapKeepsItsNamesSeaAndFerry() {
        World world = paradox("paradox-named", 135, 125).world();

        assertThat(world.location("1").name()).isEqualTo("Öland 1");
        assertThat(world.location("252").cell().borders())
                .extracting(Border::neighbourId)
                .contains("21");
    }
}
