package dev.landwright.terrain;

import static dev.landwright.terrain.Maps.at;
import static dev.landwright.terrain.Maps.complete;
import static dev.landwright.terrain.Maps.cover;
import static dev.landwright.terrain.Maps.groundAt;
import static dev.landwright.terrain.Maps.island;
import static dev.landwright.terrain.Maps.map;
import static dev.landwright.terrain.Maps.refusal;
import static dev.landwright.terrain.Maps.texels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.raster.Fractal;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.raster.Resampler;
import dev.landwright.terrain.water.Rivers;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DerivationTest {
    private static WorldData.Builder onIsland() {
        return map().layer(Field.ELEVATION, island(240));
    }

    /** Falls from 500 m in the west to the sea near the east edge. */
    private static double ramp(int x) {
        return 500 - 2.2 * x;
    }

    private static double meanOnLand(Terrain terrain, Layer layer) {
        return texels(terrain, Ground.LAND).mapToDouble(layer::at).average().orElseThrow();
    }

    @Test
    void aMaskOfTheLandIsNotTakenForTheWater() {
        WorldData data = WorldData.covering(400_000, 300_000)
                .layer(Field.ELEVATION, Layer.of(40, 30, (x, y) -> x < 20 ? 0 : 300))
                .layer(Field.WATER, Layer.of(80, 60, (x, y) -> x < 40 ? 0 : 1))
                .build();

        assertThat(Maps.refusal(() -> Maps.complete(data))).contains("water lies at 300 m", "invert it");
    }

    @Test
    void slopeAndRoughnessStayWithinTwofoldOnARasterAHundredTimesCoarser() {
        Raster fine = new Raster(1000, 1000);
        // As on real ground, a hillside is smooth, and great valleys are about as deep as small ones.
        float[] heights = new Fractal(fine, 5).rolling("ground", 1000, 7, 1);
        for (int pixel = 0; pixel < heights.length; pixel++) {
            heights[pixel] = 1500 + 250 * heights[pixel];
        }
        float[] averaged = new Resampler(fine, new Raster(10, 10)).smooth(heights);
        WorldData sharp = WorldData.covering(90_000, 90_000)
                .layer(Field.ELEVATION, new Layer(1000, 1000, heights))
                .build();
        Terrain at90 = Terrain.of(sharp, Maps.CATALOG, 1, 1500);
        Terrain at9000 = complete(WorldData.covering(90_000, 90_000)
                .layer(Field.ELEVATION, new Layer(10, 10, averaged))
                .build());

        assertThat(at90.grid().texelMetres()).isEqualTo(90);
        assertThat(meanOnLand(at9000, at9000.slope()) / meanOnLand(at90, at90.slope()))
                .isBetween(0.5, 2.0);
        assertThat(meanOnLand(at9000, at9000.roughness()) / meanOnLand(at90, at90.roughness()))
                .isBetween(0.5, 2.0);
    }

    @Test
    void aCoarseCoastKeepsItsPixelsButNotTheirEdges() {
        Terrain terrain = complete(map().layer(Field.ELEVATION, Layer.of(24, 18, (x, y) -> x < 12 ? 3 : -400))
                .build());
        int[] coast = IntStream.range(0, 180)
                .map(y -> (int) IntStream.range(0, 240)
                        .filter(x -> terrain.ground().isLand(y * 240 + x))
                        .count())
                .toArray();

        assertThat(IntStream.of(coast)).allMatch(x -> x > 115 && x < 125);
        assertThat(IntStream.of(coast).distinct().count()).isGreaterThan(3);
    }

    @Test
    void aHollowHoldsALakeThatDrainsToTheSea() {
        Terrain terrain = complete(map().layer(
                        Field.ELEVATION,
                        Layer.of(240, 180, (x, y) -> ramp(x) - (Math.hypot(x - 80, y - 90) < 5 ? 80 : 0)))
                .build());
        int texel = 90 * 240 + 80;

        assertThat(terrain.ground().at(texel)).isEqualTo(Ground.LAKE);
        assertThat(terrain.depth().at(texel)).isPositive();
        while (terrain.rivers().downstream(texel) != Rivers.NOWHERE) {
            texel = terrain.rivers().downstream(texel);
        }
        assertThat(terrain.ground().at(texel)).isEqualTo(Ground.SEA);
    }

    @Test
    void aRangeIsColdAndCastsARainShadow() {
        Terrain terrain = complete(WorldData.covering(480_000, 360_000)
                .layer(
                        Field.ELEVATION,
                        Layer.of(240, 180, (x, y) -> x < 30 ? -50 : 50 + Math.max(0, 3000 - 150 * Math.abs(x - 120))))
                .build());
        IntToDoubleFunction column = x -> IntStream.range(0, 180)
                .mapToDouble(y -> terrain.moisture().at(x, y))
                .average()
                .orElseThrow();

        assertThat(column.applyAsDouble(90)).isGreaterThan(column.applyAsDouble(150) + 15);
        assertThat(terrain.temperature().at(120, 90))
                .isLessThan(terrain.temperature().at(60, 90) - 15);
        assertThat(cover(terrain, "mountain", 90 * 240 + 118)).isGreaterThan(0.7);
    }

    @Test
    void temperatureFollowsStatedLatitudes() {
        Terrain southern = complete(onIsland().latitudes(-20, -70).build());

        assertThat(southern.temperature().at(0, 0)).isGreaterThan(20);
        assertThat(southern.temperature().at(0, 179)).isLessThan(0);
    }

    @Test
    void suppliedLayersOfAnyResolutionAreKeptAndRecorded() {
        Terrain terrain = complete(onIsland()
                .layer(Field.MOISTURE, Layer.of(4, 3, (x, y) -> 33))
                .layer(Field.TEMPERATURE, Layer.of(480, 360, (x, y) -> x < 240 ? -5 : 25))
                .layer(Field.SLOPE, Layer.of(1, 1, (x, y) -> 17))
                .customLayer("salinity", Layer.of(40, 30, (x, y) -> y < 15 ? 0 : 35))
                .build());

        assertThat(meanOnLand(terrain, terrain.moisture())).isEqualTo(33);
        assertThat(meanOnLand(terrain, terrain.slope())).isEqualTo(17);
        assertThat(List.of(
                        terrain.temperature().at(at(terrain, 0.49, 0.5)),
                        terrain.temperature().at(at(terrain, 0.51, 0.5))))
                .containsExactly(-5f, 25f);
        assertThat(List.of(
                        terrain.customLayers().get("salinity").at(at(terrain, 0.1, 0.47)),
                        terrain.customLayers().get("salinity").at(at(terrain, 0.1, 0.53))))
                .containsExactly(0f, 35f);
        assertThat(terrain.provenance().supplied())
                .containsExactly("elevation", "moisture", "salinity", "slope", "temperature");
        assertThat(terrain.provenance().derived()).containsExactly("biome", "flow", "lakes", "rivers", "water");
    }

    @Test
    void aWaterMaskBeatsHeights() {
        Terrain terrain = complete(onIsland()
                .layer(Field.WATER, Layer.of(240, 180, (x, y) -> y < 20 || Math.hypot(x - 120, y - 90) < 6 ? 1 : 0))
                .build());

        assertThat(List.of(groundAt(terrain, 0.5, 0.05), groundAt(terrain, 0.5, 0.5), groundAt(terrain, 0.02, 0.98)))
                .containsExactly(Ground.SEA, Ground.LAKE, Ground.LAND);
        assertThat(terrain.elevation().at(at(terrain, 0.02, 0.98))).isNegative();
    }

    @Test
    void aCoarseRiverMaskGivesTheOnlyRiverAsAThinLine() {
        Terrain terrain = complete(map().layer(Field.ELEVATION, Layer.of(240, 180, (x, y) -> ramp(x)))
                .layer(Field.RIVERS, Layer.of(24, 18, (x, y) -> y == 9 ? 1 : 0))
                .build());

        assertThat(texels(terrain, Ground.LAND).filter(terrain.rivers()::isRiver))
                .hasSizeGreaterThan(200)
                .allMatch(texel -> texel / 240 == 95);
    }

    @Test
    void aFlowLayerMakesTheRivers() {
        Terrain terrain = complete(onIsland()
                .layer(Field.FLOW, Layer.of(240, 180, (x, y) -> x == 100 ? 5000 : 1))
                .build());

        assertThat(texels(terrain, Ground.LAND).filter(terrain.rivers()::isRiver))
                .isNotEmpty()
                .allMatch(texel -> texel % 240 == 100 && terrain.rivers().flow(texel) == 5000);
    }

    @Test
    void aRiverGraphRunsItsOwnWayEvenUphillAndACycleInItIsBroken() {
        List<Graph.Node> nodes = List.of(
                new Graph.Node(30_500, 90_500),
                new Graph.Node(200_500, 90_500),
                new Graph.Node(60_500, 20_500),
                new Graph.Node(90_500, 20_500),
                new Graph.Node(70_500, 40_500));
        Terrain terrain = complete(map().layer(Field.ELEVATION, Layer.of(240, 180, (x, y) -> ramp(x)))
                .graph(
                        Graph.Kind.RIVER,
                        new Graph(
                                nodes,
                                List.of(
                                        new Graph.Edge(1, 0),
                                        new Graph.Edge(2, 3),
                                        new Graph.Edge(3, 4),
                                        new Graph.Edge(4, 2))))
                .build());

        assertThat(terrain.rivers().downstream(90 * 240 + 100)).isEqualTo(90 * 240 + 99);
        assertThat(IntStream.iterate(20 * 240 + 70, texel -> texel != Rivers.NOWHERE, terrain.rivers()::downstream)
                        .limit(5000)
                        .count())
                .isBetween(2L, 4999L);
    }

    @Test
    void thalwegsDrawTheWaterAndCorridorsBecomeALayer() {
        Graph line = new Graph(
                List.of(new Graph.Node(20_500, 30_500), new Graph.Node(230_500, 150_500)),
                List.of(new Graph.Edge(0, 1)));
        Terrain terrain = complete(map().layer(Field.ELEVATION, Layer.of(240, 180, (x, y) -> ramp(x)))
                .graph(Graph.Kind.THALWEG, line)
                .graph(Graph.Kind.CORRIDOR, line)
                .build());
        int midway = 90 * 240 + 125;

        assertThat(terrain.rivers().isRiver(midway)).isTrue();
        assertThat(terrain.customLayers().get("corridor").at(midway)).isEqualTo(1);
        assertThat(terrain.customLayers().get("corridor").at(midway + 5 * 240)).isZero();
    }

    @Test
    void aLakeGraphMakesALakeOfWaterAtTheEdge() {
        Terrain terrain = complete(map().layer(Field.ELEVATION, Layer.of(240, 180, (x, y) -> x < 20 ? -10 : ramp(x)))
                .graph(
                        Graph.Kind.LAKE,
                        new Graph(List.of(new Graph.Node(5000, 5000), new Graph.Node(99_000, 5000)), List.of()))
                .build());

        assertThat(List.of(groundAt(terrain, 0.01, 0.9), groundAt(terrain, 0.99, 0.9)))
                .containsExactly(Ground.LAKE, Ground.SEA);
        assertThat(terrain.notes()).singleElement().asString().contains("1 node in no lake");
    }

    @Test
    void aRiverGraphThatLiesInTheSeaIsReported() {
        Graph offshore = new Graph(
                List.of(new Graph.Node(2000, 5000), new Graph.Node(2000, 50_000)), List.of(new Graph.Edge(0, 1)));
        Terrain terrain = complete(map().layer(Field.ELEVATION, Layer.of(240, 180, (x, y) -> x < 20 ? -10 : ramp(x)))
                .graph(Graph.Kind.RIVER, offshore)
                .build());

        assertThat(terrain.notes()).singleElement().asString().startsWith("No line of the river graph crosses land");
    }

    @Test
    void voidIsReportedAndSmallGapsAreMended() {
        Terrain terrain = complete(map().layer(
                        Field.ELEVATION,
                        Layer.of(240, 180, (x, y) -> y < 45 || (x == 100 && y == 100) ? Double.NaN : ramp(x)))
                .build());

        assertThat(texels(terrain, Ground.VOID).count()).isEqualTo(240 * 45);
        assertThat(terrain.elevation().at(100, 100)).isCloseTo(280f, within(3f));
        assertThat(terrain.notes())
                .containsExactly(
                        "Heights were filled in for 1 small gap in the elevation.",
                        "25% of the map is void, with no data: it is neither land nor water.");
    }

    @Test
    void biomesAloneGiveWaterHeightsClimateAndCover() {
        Terrain terrain = complete(map().biomes(Maps.texture(
                        4,
                        3,
                        (x, y) -> x,
                        Definition.of("Deep_Ocean"),
                        Definition.of("desert"),
                        Definition.of("Swamp"),
                        Definition.of("mountain")))
                .build());
        int desert = at(terrain, 0.37, 0.5);
        int swamp = at(terrain, 0.62, 0.5);
        int mountain = at(terrain, 0.9, 0.5);

        assertThat(groundAt(terrain, 0.1, 0.5)).isEqualTo(Ground.SEA);
        assertThat(List.of(
                        cover(terrain, "barren", desert),
                        cover(terrain, "wetland", swamp),
                        cover(terrain, "mountain", mountain)))
                .allMatch(share -> share > 0.6);
        assertThat(terrain.moisture().at(desert)).isLessThan(terrain.moisture().at(swamp) - 30);
        assertThat(terrain.elevation().at(mountain)).isGreaterThan(1000);
    }

    @Test
    void faultsAreListedTogetherWithTheirPixels() {
        WorldData data = map().layer(Field.ELEVATION, Layer.of(8, 6, (x, y) -> x == 3 && y == 2 ? -32768 : 5))
                .layer(Field.MOISTURE, Layer.of(8, 6, (x, y) -> 255))
                .biomes(Maps.texture(4, 3, (x, y) -> x == 1 ? 0 : -1, Definition.of("tundar")))
                .graph(Graph.Kind.RIVER, new Graph(List.of(new Graph.Node(-1, 5)), List.of()))
                .build();

        assertThat(refusal(() -> complete(data)))
                .hasLineCount(4)
                .contains(
                        "such as -32768 at pixel (3, 2)",
                        "moisture layer has 48 pixels outside 0 to 100",
                        "\"tundar\" at pixel (1, 0) is not in the pack. Did you mean \"tundra\"?",
                        "node at (-1, 5), off a map");
        assertThat(refusal(() -> complete(map().build()))).contains("Nothing in this map tells land from water");
        assertThat(refusal(() -> WorldData.covering(5, Double.NaN))).contains("outside the limits");
    }

    @ParameterizedTest
    @ValueSource(ints = {-20, 0, 20})
    void aSinglePixelCompletes(int metres) {
        Terrain terrain = complete(WorldData.covering(1000, 10)
                .layer(Field.ELEVATION, Layer.of(1, 1, (x, y) -> metres))
                .build());

        assertThat(texels(terrain, metres > 0 ? Ground.LAND : Ground.SEA).count())
                .isEqualTo(terrain.grid().size());
    }
}
