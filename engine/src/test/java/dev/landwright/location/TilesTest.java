package dev.landwright.location;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.collect.Iterables;
import dev.landwright.Heath;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.cut.Surveyor;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TilesTest {
    private static final Catalog CATALOG = Heath.ENGINE.pack().catalog();

    /** A map of 200 by 200 km in pixels of 1 km, with no lakes. */
    private static WorldData.Builder square(Layer.Sampler heights) {
        return WorldData.covering(200_000, 200_000)
                .layer(Field.ELEVATION, Layer.of(200, 200, heights))
                .layer(Field.LAKES, Layer.of(200, 200, (x, y) -> 0));
    }

    private static Geography cut(WorldData.Builder map, String tiles) {
        return cut(map, tiles, Cutter.Sheet::usualCells);
    }

    private static Geography cut(WorldData.Builder map, String tiles, Cutter cutter) {
        Tiles grid = tiles.isEmpty() ? null : Tiles.of(tiles);
        return new Surveyor(new HashNoise(), cutter)
                .survey(Terrain.of(map.build(), CATALOG.terrain(), 1, 100), CATALOG, 1, OptionalInt.empty(), grid);
    }

    private static double measure(Geography geography, Measure measure, int cell) {
        return requireNonNull(geography.measures().get(measure.id()))[cell];
    }

    @ParameterizedTest
    @CsvSource({"hex:24x17,false,6", "hex:25x16,true,6", "square:21x18,false,4", "square:24x15,true,4"})
    void aGridIsRegularInRowOrderAndValid(String grid, boolean wraps, int sides) {
        Tiles tiles = Tiles.of(grid);
        GeneratedWorld made = Heath.ENGINE.generate(
                WorldRequest.defaults().withSeed(3).withTiles(tiles).withWrap(wraps));
        World world = made.world();

        assertThat(Heath.ENGINE.validate(made)).isEmpty();
        assertThat(Heath.parse(Heath.json(world))).isEqualTo(world);
        assertThat(world.layout()).isEqualTo(new Layout(tiles, wraps));
        assertThat(world.notes()).noneMatch(note -> note.contains("proportions"));
        assertThat(world.rivers()).isNotEmpty();
        assertThat(world.locations()).hasSize(tiles.count()).map(Location::id).isSorted();
        for (int index = 0; index < tiles.count(); index++) {
            Cell cell = world.locations().get(index).cell();
            int column = index % tiles.columns();
            int row = index / tiles.columns();
            List<Point> ring = Iterables.getOnlyElement(cell.polygon()).rings().get(0);
            double side = cell.borders().get(0).lengthMetres();
            assertThat(cell.tile()).isEqualTo(new Tile(column, row));
            assertThat(cell.centroid().x()).isStrictlyBetween(0.0, world.widthMetres());
            assertThat(ring).hasSize(sides + 1);
            assertThat(Outline.areaOf(ring)).isCloseTo(cell.areaSquareMetres(), withinPercentage(1e-6));
            for (int corner = 0; corner < sides; corner++) {
                assertThat(ring.get(corner).distanceTo(ring.get(corner + 1))).isCloseTo(side, withinPercentage(0.1));
                assertThat(ring.get(corner).distanceTo(cell.centroid()))
                        .isCloseTo(sides == 6 ? side : side / Math.sqrt(2), withinPercentage(0.1));
            }
            boolean inner =
                    row > 0 && row < tiles.rows() - 1 && (wraps || (column > 0 && column < tiles.columns() - 1));
            assertThat(cell.borders().size() == sides).isEqualTo(inner);
        }
        assertThat(world.location("0,1").cell().centroid().x()
                        > world.location(new Tile(0, 0)).cell().centroid().x())
                .isEqualTo(sides == 6);
        assertThat(world.location("0,4").cell().borders().stream()
                        .map(Border::neighbourId)
                        .toList()
                        .contains(
                                world.location(new Tile(tiles.columns() - 1, 4)).id()))
                .isEqualTo(wraps);
        assertThat(world.roads()).allSatisfy(road -> assertThat(road.points()).hasSameSizeAs(road.locationIds()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hex:20x23", "square:20x20"})
    void aSuppliedRiverRunsDownItsValleyAndBothBanksKnowIt(String tiles) {
        Geography map = cut(
                square((x, y) -> y > 170 ? -40 : 5 + 3 * (170 - y) + 4 * Math.abs(x - 103))
                        .layer(Field.RIVERS, Layer.of(200, 200, (x, y) -> x == 103 && y > 20 ? 1 : 0)),
                tiles);

        assertThat(map.rivers()).hasSizeGreaterThan(12).allSatisfy(side -> {
            assertThat(side.to().y()).isGreaterThan(side.from().y());
            assertThat(side.to().x() / map.widthMetres()).isBetween(0.47, 0.56);
        });
        assertThat(map.rivers())
                .filteredOn(side -> side.next() < 0)
                .singleElement()
                .satisfies(
                        mouth -> assertThat(mouth.to().y() / map.heightMetres()).isBetween(0.8, 0.89));
        for (int index = 0; index < map.cells().size(); index++) {
            boolean bank =
                    map.cells().get(index).borders().stream().anyMatch(each -> each.crossing() == Crossing.RIVER);
            assertThat(measure(map, Measure.RIVER_SIZE, index) > 0).isEqualTo(bank);
            assertThat(measure(map, Measure.RIVER_LENGTH, index) > 0).isEqualTo(bank);
        }
        assertThat(IntStream.range(0, map.cells().size()).filter(cell -> measure(map, Measure.RIVER_MOUTH, cell) > 0))
                .hasSizeBetween(1, 2);
    }

    @Test
    void aTileIsMeasuredOverItsOwnGroundAndOnlyWaterThatHasNoTileIsAPond() {
        Geography map = cut(
                square((x, y) -> x > 113 ? -900 : 10)
                        .layer(Field.LAKES, Layer.of(200, 200, (x, y) -> x / 6 == 4 && y / 6 == 4 ? 1 : 0)),
                "square:10x10");

        assertThat(map.cells().get(5).kind().isLand()).isTrue();
        assertThat(measure(map, Measure.ELEVATION_MIN, 5)).isPositive();
        assertThat(measure(map, Measure.POND_SHARE, 5)).isZero();
        assertThat(measure(map, Measure.POND_SHARE, 11)).isBetween(6.0, 12.0);
        assertThat(measure(map, Measure.ELEVATION_MAX, 6)).isNegative();
        assertThat(measure(map, Measure.COLUMN, 37)).isEqualTo(7);
        assertThat(measure(map, Measure.ROW, 37)).isEqualTo(3);
    }

    @Test
    void aSteepSeaBedDoesNotSinkTheShoreOfAMapWithAWaterMask() {
        Geography map = cut(
                WorldData.covering(200_000, 200_000)
                        .layer(Field.ELEVATION, Layer.of(700, 700, (x, y) -> x + y > 730 ? -900 : 3))
                        .layer(Field.WATER, Layer.of(700, 700, (x, y) -> x + y > 730 ? 1 : 0)),
                "hex:20x23");

        assertThat(IntStream.range(0, map.cells().size())
                        .filter(cell -> map.cells().get(cell).kind().isLand()))
                .isNotEmpty()
                .allMatch(cell -> measure(map, Measure.ELEVATION_MIN, cell) >= 0);
    }

    @Test
    void aMapOfOtherProportionsIsStretchedAndKeepsItsArea() {
        Geography map = cut(square((x, y) -> x < 100 && y < 100 ? 50 : -50), "square:20x10");

        assertThat(map.cells())
                .hasSize(200)
                .filteredOn(cell -> cell.kind().isLand())
                .hasSize(50);
        assertThat(map.widthMetres()).isEqualTo(2 * map.heightMetres());
        assertThat(map.widthMetres() * map.heightMetres()).isCloseTo(4e10, withinPercentage(0.1));
        assertThat(map.notes()).anyMatch(note -> note.contains("100% wider") && note.contains("square:14x14"));
        assertThatThrownBy(() -> cut(square((x, y) -> 50), "hex:2000x3"))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("too coarse for hex:2000x3");
    }

    @Test
    void aTileThatIsMostlyVoidIsLeftOut() {
        Geography map = cut(
                square((x, y) -> x < 34 && y < 20 ? Double.NaN : x > 150 ? -9 : 50)
                        .layer(Field.VOID, Layer.of(200, 200, (x, y) -> x < 34 && y < 20 ? 1 : 0)),
                "square:10x10");

        assertThat(map.cells()).hasSize(98).first().extracting(Cell::tile).isEqualTo(new Tile(2, 0));
    }

    @Test
    void suppliedProvincesKeepTheirTilesAndOneThatWinsNoneIsNoted() {
        int[] indices = IntStream.range(0, 200 * 200)
                .map(pixel -> pixel % 200 < 3 ? 2 : pixel % 200 < 86 ? 0 : 1)
                .toArray();
        List<Definition> provinces = List.of(Definition.of("west"), Definition.of("east"), Definition.of("strip"));

        Geography map = cut(
                square((x, y) -> 50).ids(Level.PROVINCE, new IdTexture(200, 200, indices, provinces)), "square:10x10");

        assertThat(map.cells())
                .allSatisfy(cell -> assertThat(cell.provinceId())
                        .isEqualTo(requireNonNull(cell.tile()).column() < 4 ? "west" : "east"));
        assertThat(map.notes()).anyMatch(note -> note.contains("1 supplied Province") && note.contains("strip"));
    }

    @Test
    void suppliedLocationsAreKeptOnlyIfEachIsOneTile() {
        List<Definition> nine = IntStream.range(0, 9)
                .mapToObj(each -> Definition.of("own" + each))
                .toList();
        WorldData.Builder map = square((x, y) -> 50)
                .ids(Level.LOCATION, new IdTexture(3, 3, IntStream.range(0, 9).toArray(), nine));

        assertThat(cut(map, "square:3x3").cells())
                .map(Cell::id)
                .isEqualTo(nine.stream().map(Definition::id).toList());
        Geography finer = cut(map, "square:6x6");
        assertThat(finer.cells()).hasSize(36).allMatch(cell -> cell.id().startsWith("L"));
        assertThat(finer.notes()).contains("Tiles take the place of the map's own 9 Locations.");
    }

    @Test
    void aHostsCutterMayChooseTilesButNotIgnoreThoseAskedFor() {
        Tiles own = Tiles.of("hex:9x10");

        assertThat(cut(square((x, y) -> 50), "", sheet -> sheet.tileCells(own))
                        .layout()
                        .tiles())
                .isEqualTo(own);
        assertThatThrownBy(() -> cut(square((x, y) -> 50), "hex:9x10", Cutter.Sheet::irregularCells))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("sheet.usualCells()");
    }

    @Test
    void aHandEditNamesATileByColumnAndRow() {
        Engine engine = Heath.edited("\nfeatures:", """

                byHand:
                  mine:
                    seed: 3
                    edits:
                      - {tile: [12, 7], name: Hub}
                      - {tile: [24, 7], name: Beyond}
                features:""");

        World world = engine.generate(WorldRequest.defaults().withSeed(3).withTiles(Tiles.of("hex:24x17")))
                .world();

        assertThat(List.of("12,7", "(12, 7)", "[12, 7]")).map(world::location).containsOnly(world.location("Hub"));
        assertThat(world.location("Hub").cell().tile()).isEqualTo(new Tile(12, 7));
        assertThat(world.notes()).anyMatch(note -> note.contains("There is no tile 24,7. Columns run from 0 to 23"));
        assertThat(engine.generate(Heath.REQUEST).world().notes())
                .anyMatch(note -> note.contains("not cut into tiles"));
    }
}
