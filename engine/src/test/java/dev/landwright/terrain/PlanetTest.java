package dev.landwright.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.landwright.Heath;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.terrain.continent.Continent;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.raster.Fractal;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.raster.Resampler;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanetTest {
    private static final Tiles TILES = Tiles.of("hex:80x50");
    private static final List<Terrain> PLANETS = IntStream.rangeClosed(1, 6)
            .mapToObj(seed -> planet(Maps.CATALOG, seed))
            .toList();

    private static Terrain planet(TerrainCatalog catalog, long seed) {
        WorldData data = new Continent(catalog).provide(seed, TILES.count(), new WorldPlan(null, TILES, true, null));
        return Terrain.of(data, catalog, seed, TILES.count(), TILES);
    }

    /** 360 by 180 texels, of which each is a degree. */
    private static WorldData.Builder globe(Layer.Sampler heights) {
        return WorldData.covering(3_600_000, 1_800_000).layer(Field.ELEVATION, Layer.of(360, 180, heights));
    }

    private static double landShare(Terrain terrain) {
        return (double) Maps.texels(terrain, Ground.LAND).count()
                / terrain.grid().size();
    }

    private static List<Double> sharesOfLandmasses(Terrain terrain) {
        List<Double> shares = new ArrayList<>();
        double land = landShare(terrain) * terrain.grid().size();
        terrain.grid().raster().forEachPiece(terrain.ground()::isLand, piece -> shares.add(piece.length / land));
        return shares;
    }

    private static double meanOfLand(Terrain terrain, double from, double to, IntToDoubleFunction value) {
        Grid grid = terrain.grid();
        return Maps.texels(terrain, Ground.LAND)
                .filter(texel -> {
                    int row = texel / grid.width();
                    double degrees = Math.abs(terrain.latitude().applyAsDouble(0, (row + 0.5) * grid.texelMetres()));
                    return degrees >= from && degrees <= to;
                })
                .mapToDouble(value)
                .average()
                .orElseThrow();
    }

    @Test
    void itHasSeveralContinentsAndSomeIslands() {
        assertThat(PLANETS).allSatisfy(planet -> {
            assertThat(landShare(planet)).isBetween(0.3, 0.4);
            assertThat(sharesOfLandmasses(planet))
                    .filteredOn(share -> share > 0.05)
                    .hasSizeBetween(3, 5);
            assertThat(sharesOfLandmasses(planet))
                    .filteredOn(share -> share < 0.01)
                    .hasSizeGreaterThan(10);
            assertThat(planet.grid().widthMetres() / planet.grid().heightMetres())
                    .isCloseTo(TILES.aspect(true), within(0.01));
        });
    }

    @Test
    void thePackChoosesTheLandAndTheContinents() {
        String covers = "  covers: {open";
        TerrainCatalog catalog = Heath.edited(
                        covers, "  planet: {landShare: 0.2, continents: 9, islands: 0}\n" + covers)
                .pack()
                .catalog()
                .terrain();

        Terrain planet = planet(catalog, 1);

        assertThat(landShare(planet)).isCloseTo(0.2, within(0.015));
        assertThat(sharesOfLandmasses(planet)).filteredOn(share -> share > 0.02).hasSizeBetween(7, 10);
        assertThat(Maps.refusal(() -> Heath.edited(covers, "  planet: {continents: 2.5}\n" + covers)))
                .contains("terrain.planet.continents must be whole");
    }

    @Test
    void climateLiesInBeltsFromPoleToPole() {
        assertThat(PLANETS).allSatisfy(planet -> {
            assertThat(planet.latitude().applyAsDouble(0, 0)).isEqualTo(90);
            assertThat(planet.latitude().applyAsDouble(0, planet.grid().heightMetres()))
                    .isEqualTo(-90);
            assertThat(meanOfLand(planet, 0, 8, planet.moisture()::at)).isGreaterThan(65);
            assertThat(meanOfLand(planet, 20, 30, planet.moisture()::at)).isLessThan(38);
            assertThat(meanOfLand(planet, 45, 60, planet.moisture()::at)).isGreaterThan(50);
            assertThat(meanOfLand(planet, 0, 8, planet.temperature()::at)).isGreaterThan(20);
            assertThat(meanOfLand(planet, 70, 90, planet.temperature()::at)).isLessThan(-6);
        });
    }

    @Test
    void noLayerJumpsAtTheSeam() {
        assertThat(PLANETS)
                .allSatisfy(planet -> assertThat(List.of(
                                planet.elevation(),
                                planet.depth(),
                                planet.slope(),
                                planet.moisture(),
                                planet.temperature()))
                        .allSatisfy(layer -> assertNoJump(planet.grid().raster(), layer.values())));
    }

    @Test
    void neitherDoesNoiseNorAnEnlargedRaster() {
        Raster coarse = new Raster(53, 40, true);
        Raster fine = coarse.resized(400, 300);

        assertNoJump(fine, new Fractal(fine, 1).rolling("any", 150, 20, 0.5));
        assertNoJump(fine, new Resampler(coarse, fine).wavering(new Fractal(coarse, 1).rolling("any", 9, 4, 0.5)));
    }

    private static void assertNoJump(Raster raster, float[] values) {
        IntToDoubleFunction jump = x -> IntStream.range(0, raster.height())
                .map(y -> y * raster.width())
                .mapToDouble(row -> Math.abs(values[row + x] - values[row + Math.floorMod(x - 1, raster.width())]))
                .sum();
        double beside = IntStream.of(-8, -6, -4, -2, 2, 4, 6, 8)
                .mapToDouble(x -> jump.applyAsDouble(Math.floorMod(x, raster.width())))
                .max()
                .orElseThrow();
        assertThat(jump.applyAsDouble(0)).isLessThanOrEqualTo(2 * beside);
    }

    @Test
    void turningTheGlobeChangesNoShoreSlopeOrDepth() {
        // A range that the seam cuts, with a pit of water in it, and a sea that the map gives no depths.
        Layer.Sampler heights = (x, y) -> {
            double away = Math.hypot(Math.floorMod(x + 190, 360) - 180, y - 90);
            return away > 60 || (Math.floorMod(x + 4, 360) < 8 && Math.abs(y - 90) < 4) ? -1 : 1800 - 30 * away + 1;
        };
        Terrain cut = Maps.complete(globe(heights).wraps(true).build());
        Terrain turned = Maps.complete(
                globe((x, y) -> heights.at((x + 180) % 360, y)).wraps(true).build());

        assertThat(cut.ground().at(90 * 360)).isEqualTo(Ground.LAKE);
        assertThat(IntStream.range(0, 360 * 180).filter(texel -> {
                    int same = texel - texel % 360 + (texel + 180) % 360;
                    boolean sea = cut.ground().at(texel) == Ground.SEA;
                    return sea != (turned.ground().at(same) == Ground.SEA)
                            || cut.slope().at(texel) != turned.slope().at(same)
                            || (sea
                                    && Math.abs(cut.depth().at(texel)
                                                    - turned.depth().at(same))
                                            > 0.01);
                }))
                .isEmpty();
    }

    @Test
    void aRiverRunsOverTheSeamToTheSea() {
        // A valley that falls eastward from column 300 to a sea at column 40.
        Terrain terrain = Maps.complete(globe(
                        (x, y) -> x >= 40 && x < 300 ? -100 : 10 * Math.floorMod(40 - x, 360) + 20 * Math.abs(y - 90))
                .wraps(true)
                .build());

        int texel = 90 * 360 + 330;
        while (terrain.rivers().downstream(texel) >= 0) {
            texel = terrain.rivers().downstream(texel);
        }

        assertThat(texel % 360).isEqualTo(40);
        assertThat(IntStream.range(88, 93)).anyMatch(row -> terrain.rivers().isRiver(row * 360 + 1));
    }

    @ParameterizedTest
    @CsvSource({"45, 12, 338", "-45, 12, 338", "15, 338, 12", "-15, 338, 12"})
    void aRangeCastsItsShadowDownwindOverTheSeam(int latitude, int lee, int windward) {
        Terrain terrain = Maps.complete(globe((x, y) -> x > 60 && x < 290 ? -100 : Math.abs(x - 355) < 4 ? 4000 : 100)
                .wraps(true)
                .build());
        IntToDoubleFunction moisture = x -> IntStream.rangeClosed(-6, 6)
                .mapToDouble(row -> terrain.moisture().at(x, 90 - latitude + row))
                .average()
                .orElseThrow();

        assertThat(moisture.applyAsDouble(lee)).isLessThan(moisture.applyAsDouble(windward) - 5);
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void aPolarContinentHasNoForest(boolean wraps) {
        Terrain terrain =
                Maps.complete(globe((x, y) -> y >= 156 || (Math.abs(x - 180) < 40 && y > 20 && y < 120) ? 50 : -100)
                        .georeference(new Georeference(Georeference.DEGREES, -180, 180, -90, 90))
                        .latitudes(90, -90)
                        .wraps(wraps)
                        .build());

        assertThat(IntStream.range(156 * 360, 180 * 360).filter(texel -> Maps.cover(terrain, "forest", texel) > 0))
                .isEmpty();
        assertThat(meanOfLand(terrain, 0, 6, texel -> Maps.cover(terrain, "forest", texel)))
                .isGreaterThan(0.5);
    }

    @ParameterizedTest
    @CsvSource({
        "+proj=longlat +datum=WGS84, -180, 180, -90, 90, true",
        "+proj=longlat +datum=WGS84, 20, 380.33, -60, 85, true",
        "+proj=longlat +datum=WGS84, -170, 170, -90, 90, false",
        "+proj=longlat +datum=WGS84, 10, 11, 50, 51, false",
        "+proj=merc +datum=WGS84, -20037508, 20037508, -15000000, 15000000, true",
        "+proj=eqc +datum=WGS84, -20037508.343, 20037508.343, -10018754, 10018754, true",
        "+proj=moll +datum=WGS84, -18040095, 18040095, -9020047, 9020047, false",
        "+proj=robin +datum=WGS84, -17005833, 17005833, -8625154, 8625154, false",
        "+proj=stere +lat_0=-90 +datum=WGS84, -3000000, 3000000, -3000000, 3000000, false"
    })
    void aMapThatSpansTheGlobeWrapsByItself(
            String crs, double west, double east, double south, double north, boolean wraps) {
        WorldData data = Maps.map()
                .georeference(new Georeference(crs, west, east, south, north))
                .build();

        assertThat(data.wraps()).isEqualTo(wraps);
    }
}
