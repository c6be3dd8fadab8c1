package dev.landwright.location.cut;

import static dev.landwright.location.Strips.VALENAR;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.landwright.facts.Facts;
import dev.landwright.location.Cell;
import dev.landwright.location.Cutter;
import dev.landwright.location.Point;
import dev.landwright.location.Soundness;
import dev.landwright.location.Strips;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.continent.Continent;
import dev.landwright.terrain.derive.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SurveyorTest {
    private static final Surveyor SURVEYOR = new Surveyor(new HashNoise(), Cutter.Sheet::irregularCells);
    private static final Geography CONTINENT =
            survey(new Continent(VALENAR.terrain()).provide(3, 400), OptionalInt.of(400));

    private static Geography survey(WorldData data, OptionalInt wanted) {
        return SURVEYOR.survey(Terrain.of(data, VALENAR.terrain(), 1, wanted.orElse(100)), VALENAR, 1, wanted);
    }

    /** A map of 200 by 200 km in pixels of 1 km, with no lakes but those that it states. */
    private static WorldData.Builder square(Layer.Sampler heights) {
        return WorldData.covering(200_000, 200_000)
                .layer(Field.ELEVATION, Layer.of(200, 200, heights))
                .layer(Field.LAKES, Layer.of(200, 200, (x, y) -> 0));
    }

    private static IntStream range(Geography geography) {
        return IntStream.range(0, geography.cells().size());
    }

    private static double measure(Geography geography, Measure measure, double eastKm, double southKm) {
        int index = range(geography)
                .filter(cell -> Shapes.geometryOf(geography.cells().get(cell))
                        .covers(Shapes.pointOf(new Point(1000 * eastKm, 1000 * southKm))))
                .findFirst()
                .orElseThrow();
        return geography.measures().get(measure.id())[index];
    }

    private static IdTexture texture(int side, IntBinaryOperator indexAt, List<Definition> definitions) {
        int[] indices = new int[side * side];
        Arrays.setAll(indices, pixel -> indexAt.applyAsInt(pixel % side, pixel / side));
        return new IdTexture(side, side, indices, definitions);
    }

    private static double squareKilometres(List<Cell> cells) {
        return cells.stream().mapToDouble(Cell::areaSquareMetres).sum() / 1e6;
    }

    @Test
    void aContinentIsTiledByAboutTheWantedNumberOfLocations() {
        Soundness.assertSound(CONTINENT);
        Soundness.assertTiles(CONTINENT);
        assertThat(CONTINENT.cells()).hasSizeBetween(370, 440);
        assertThat(squareKilometres(CONTINENT.cells()))
                .isCloseTo(CONTINENT.widthMetres() * CONTINENT.heightMetres() / 1e6, withinPercentage(0.01));
        assertThat(CONTINENT.cells())
                .extracting(Cell::name)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[A-Za-z ]+"));
    }

    @Test
    void nearlyAllLandLiesInProvincesOfFiveToTen() {
        Map<String, Long> sizes = CONTINENT.cells().stream().collect(groupingBy(Cell::provinceId, counting()));
        List<Long> ofEachCell = CONTINENT.cells().stream()
                .filter(cell -> cell.kind().isLand())
                .map(cell -> sizes.get(cell.provinceId()))
                .toList();
        assertThat(ofEachCell).filteredOn(size -> size < 5 || size > 10).hasSizeLessThan(ofEachCell.size() / 10);
    }

    @Test
    void bordersAreNotStaircases() {
        int upright = 0;
        int all = 0;
        for (Cell cell : CONTINENT.cells()) {
            List<Point> ring = cell.polygon().get(0).rings().get(0);
            for (int i = 1; i < ring.size(); i++, all++) {
                upright += ring.get(i).x() == ring.get(i - 1).x()
                                || ring.get(i).y() == ring.get(i - 1).y()
                        ? 1
                        : 0;
            }
        }
        assertThat(upright).isLessThan(all / 5);
    }

    @Test
    void coveragesSumToAHundredAtAnyPressure() {
        double[] influences = range(CONTINENT).mapToDouble(cell -> cell % 101).toArray();
        List<Facts> facts = FactDerivation.start(
                        VALENAR, new HashNoise(), 1, CONTINENT, new Topology(CONTINENT.cells()))
                .with(Map.of(Measure.SOURCE_INFLUENCE.id(), influences))
                .facts();
        for (Facts each : facts) {
            double sum = VALENAR.facts().values().stream()
                    .filter(FactDefinition::coverage)
                    .mapToDouble(fact -> each.get(fact.id()))
                    .sum();
            assertThat(sum).isCloseTo(100, within(0.01));
        }
        assertThat(facts).anyMatch(each -> each.get("corruptedCoverage") > 25);
    }

    @Test
    void everyMeasureButThoseOfTheStoryAndOfTilesIsGiven() {
        assertThat(Stream.of(Measure.values()).map(Measure::id))
                .filteredOn(id -> !id.startsWith(Measure.ZONE) && !id.startsWith(Measure.SOURCE))
                .filteredOn(id -> !id.startsWith("tile."))
                .isSubsetOf(CONTINENT.measures().keySet());
    }

    @Test
    void smallWaterAndSmallLandAreCoverageAndLargerOnesAreLocations() {
        Layer lakes = Layer.of(
                200, 200, (x, y) -> Math.hypot(x - 30, y - 50) < 3 || Math.hypot(x - 50, y - 150) < 12 ? 1 : 0);
        Geography geography = survey(
                square((x, y) -> x < 130 || Math.hypot(x - 170, y - 50) < 3 || Math.hypot(x - 170, y - 150) < 12
                                ? 50
                                : -50)
                        .layer(Field.LAKES, lakes)
                        .build(),
                OptionalInt.empty());
        assertThat(measure(geography, Measure.IS_LAND, 30.5, 50.5)).isOne();
        assertThat(measure(geography, Measure.POND_SHARE, 30.5, 50.5)).isBetween(1.0, 20.0);
        assertThat(measure(geography, Measure.IS_LAND, 170.5, 50.5)).isZero();
        assertThat(measure(geography, Measure.ISLET_SHARE, 170.5, 50.5)).isPositive();
        assertThat(measure(geography, Measure.IS_LAKE, 50, 150)).isOne();
        assertThat(measure(geography, Measure.BODY_SIZE, 170, 150)).isOne();
        assertThat(geography.notes()).isEmpty();
    }

    @Test
    void anIsthmusIsAChokepointOnAMainRoute() {
        Geography geography = survey(
                square((x, y) -> Math.abs(x - 100) > 25 || Math.abs(y - 100) < 5 ? 50 : -50)
                        .build(),
                OptionalInt.empty());
        assertThat(measure(geography, Measure.CHOKEPOINT, 100, 100)).isGreaterThan(60);
        assertThat(measure(geography, Measure.ROUTE_IMPORTANCE, 100, 100)).isGreaterThan(80);
        assertThat(measure(geography, Measure.CHOKEPOINT, 35, 100)).isLessThan(30);
        assertThat(measure(geography, Measure.ROUTE_IMPORTANCE, 1, 1)).isLessThan(20);
    }

    @Test
    void aSuppliedCorridorDrawsTraffic() {
        Graph road = new Graph(
                List.of(new Graph.Node(0, 40_000), new Graph.Node(200_000, 40_000)), List.of(new Graph.Edge(0, 1)));
        Layer evenRain = Layer.of(1, 1, (x, y) -> 45);
        Geography without =
                survey(square((x, y) -> 50).layer(Field.MOISTURE, evenRain).build(), OptionalInt.empty());
        Geography with = survey(
                square((x, y) -> 50)
                        .layer(Field.MOISTURE, evenRain)
                        .graph(Graph.Kind.CORRIDOR, road)
                        .build(),
                OptionalInt.empty());
        double[] shares = with.measures().get("layer.corridor");
        double[] before = without.measures().get(Measure.ROUTE_IMPORTANCE.id());
        double[] after = with.measures().get(Measure.ROUTE_IMPORTANCE.id());
        double gain = range(with)
                .filter(cell -> shares[cell] > 0.04)
                .mapToDouble(cell -> after[cell] - before[cell])
                .average()
                .orElseThrow();
        assertThat(gain).isGreaterThan(15);
    }

    @Test
    void aSmallMapGetsSmallerLocationsAndSaysSo() {
        WorldData data = WorldData.covering(50_000, 50_000)
                .layer(Field.ELEVATION, Layer.of(50, 50, (x, y) -> 100 + x))
                .build();
        Geography geography = survey(data, OptionalInt.empty());
        assertThat(geography.cells()).hasSizeBetween(58, 62).allMatch(cell -> cell.kind() == LocationKind.LAND_INLAND);
        assertThat(geography.notes())
                .containsExactly("Land Locations are about 42 km², not 375, which would have made 7 of them.");
    }

    @Test
    void aMapWithNoLandIsAllOpenWater() {
        Geography geography = survey(square((x, y) -> -100).build(), OptionalInt.empty());
        Soundness.assertSound(geography);
        assertThat(geography.cells()).hasSizeBetween(55, 65).allMatch(cell -> cell.kind() == LocationKind.WATER_OPEN);
    }

    @Test
    void theVoidBelongsToNoLocation() {
        Geography geography = survey(square((x, y) -> y < 80 ? Double.NaN : 50).build(), OptionalInt.empty());
        Soundness.assertSound(geography);
        assertThat(squareKilometres(geography.cells())).isCloseTo(200 * 120, withinPercentage(1));
    }

    @Test
    void suppliedIdsSurviveHoweverSmallOrScattered() {
        Random random = new Random(5);
        List<Definition> definitions = IntStream.range(0, 7)
                .mapToObj(i -> new Definition(
                        "id " + i, "Name " + i, i < 4 ? Ground.LAND : i < 6 ? Ground.SEA : Ground.LAKE, null))
                .toList();
        IdTexture ids = texture(
                40, (x, y) -> x + y == 0 ? 6 : y < 30 && random.nextBoolean() ? 0 : random.nextInt(6), definitions);
        Geography geography = survey(
                WorldData.covering(40_000, 40_000).ids(Level.LOCATION, ids).build(), OptionalInt.empty());
        Soundness.assertSound(geography);
        Soundness.assertTiles(geography);
        assertThat(geography.cells())
                .extracting(cell ->
                        cell.id() + "/" + cell.name() + "/" + cell.kind().isLand())
                .containsExactlyInAnyOrderElementsOf(definitions.stream()
                        .map(each -> each.id() + "/" + each.name() + "/" + (each.kind() == Ground.LAND))
                        .toList());
        assertThat(geography.cells().get(0).kind()).isEqualTo(LocationKind.WATER_INLAND_LAKE);
    }

    @Test
    void locationsAreCutInsideSuppliedProvincesAndEachPieceIsOne() {
        IdTexture provinces = texture(
                200,
                (x, y) -> x < 50 || x >= 170 ? 0 : 1,
                List.of(
                        Definition.of("P1").withName("Marches"),
                        Definition.of("52").withName("Järva")));
        Geography geography =
                survey(square((x, y) -> 50).ids(Level.PROVINCE, provinces).build(), OptionalInt.empty());
        Soundness.assertSound(geography);
        assertThat(geography.provinces())
                .extracting(each -> each.id() + "/" + each.name() + "/" + each.sourceId())
                .containsExactlyInAnyOrder("P1/Marches/P1", "P1-2/Marches/P1", "52/Järva/52");
        Map<String, List<Cell>> members = geography.cells().stream().collect(groupingBy(Cell::provinceId));
        assertThat(squareKilometres(members.get("P1"))).isCloseTo(50 * 200, withinPercentage(1));
        assertThat(squareKilometres(members.get("52"))).isCloseTo(120 * 200, withinPercentage(1));
        assertThat(geography.notes()).anyMatch(note -> note.contains("1 supplied Province lay in several pieces"));
    }

    @Test
    void aHostsCellsAreWhatMostOfThemIs() {
        IdTexture provinces =
                texture(200, (x, y) -> x < 80 ? 0 : 1, List.of(Definition.of("West"), Definition.of("East")));

        Geography geography = inStripes(square((x, y) -> x < 165 ? 50 : -50)
                .ids(Level.PROVINCE, provinces)
                .build());

        Soundness.assertSound(geography);
        assertThat(geography.cells()).extracting(cell -> cell.kind().isLand()).containsExactly(true, true, true, false);
        assertThat(geography.cells().subList(0, 3))
                .extracting(Cell::provinceId)
                .containsExactly("West", "West", "East");
    }

    @Test
    void aHostsCutterLeavesSuppliedLocationsAlone() {
        IdTexture halves = texture(200, (x, y) -> y / 100, List.of(Definition.of("North"), Definition.of("South")));

        assertThat(inStripes(square((x, y) -> 50).ids(Level.LOCATION, halves).build())
                        .cells())
                .extracting(Cell::id)
                .containsExactly("North", "South");
    }

    private static Geography inStripes(WorldData data) {
        return new Surveyor(new HashNoise(), sheet -> (x, y) -> 4 * x / sheet.width())
                .survey(Terrain.of(data, VALENAR.terrain(), 1, 100), VALENAR, 1, OptionalInt.empty());
    }

    @Test
    void raggedGroundStillGivesSoundCells() {
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed);
            double wet = 0.3 + 0.1 * seed;
            Layer heights = Layer.of(
                    90, 90, (x, y) -> random.nextDouble() < 0.04 ? Double.NaN : 300 * (random.nextDouble() - wet));
            Geography geography = survey(
                    WorldData.covering(9_000, 9_000)
                            .layer(Field.ELEVATION, heights)
                            .build(),
                    OptionalInt.of(80));
            Soundness.assertSound(geography);
            Soundness.assertTiles(geography);
        }
    }

    @Test
    void routesMayNotReadWhatFollowsFromThem() {
        assertThatThrownBy(() -> Strips.modded("override: {routes: {cost: 1 + corruption}}"))
                .hasMessageContaining("Routes cannot read corruption: it depends on the measure source.");
    }
}
