package dev.landwright.terrain;

import static dev.landwright.terrain.Maps.CATALOG;
import static dev.landwright.terrain.Maps.texels;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.terrain.continent.Continent;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.water.Rivers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ContinentTest {
    private static final List<Terrain> TERRAINS =
            Stream.of(1, 2, 3).map(seed -> continent(seed, 1500)).toList();

    private static Terrain continent(long seed, int locations) {
        return Terrain.of(new Continent(CATALOG).provide(seed, locations), CATALOG, seed, locations);
    }

    private static double landArea(Terrain terrain) {
        return texels(terrain, Ground.LAND).count() * terrain.grid().texelSquareKilometres();
    }

    @Test
    void theLandSuitsTheCountOfLocations() {
        double each = CATALOG.continent().landPerLocation();

        assertThat(TERRAINS)
                .allSatisfy(terrain -> assertThat(landArea(terrain) / each).isBetween(1425.0, 1550.0));
        assertThat(landArea(continent(1, 300)) / each).isBetween(280.0, 315.0);
    }

    @Test
    void everyCoverOccursAndNoneDominates() {
        for (Terrain terrain : TERRAINS) {
            for (String cover : terrain.cover().names()) {
                assertThat(texels(terrain, Ground.LAND)
                                .mapToDouble(texel -> Maps.cover(terrain, cover, texel))
                                .average()
                                .orElseThrow())
                        .as(cover)
                        .isBetween(0.005, 0.5);
            }
        }
    }

    @Test
    void coversSumToOneOnLandAndToNothingElsewhere() {
        Terrain terrain = TERRAINS.get(0);

        assertThat(IntStream.range(0, terrain.grid().size()).filter(texel -> {
                    double sum = IntStream.range(0, terrain.cover().names().size())
                            .mapToDouble(cover -> terrain.cover().share(cover, texel))
                            .sum();
                    return Math.abs(sum - (terrain.ground().isLand(texel) ? 1 : 0)) > 1e-9;
                }))
                .isEmpty();
    }

    @Test
    void seaSurroundsItAndItHasIslandsAndLakes() {
        for (Terrain terrain : TERRAINS) {
            Raster raster = new Raster(terrain.grid().width(), terrain.grid().height());
            List<Integer> pieces = new ArrayList<>();
            raster.forEachPiece(terrain.ground()::isLand, piece -> pieces.add(piece.length));

            assertThat(texels(terrain, Ground.LAND).filter(raster::isEdge)).isEmpty();
            assertThat(pieces).filteredOn(size -> size > 50).hasSizeGreaterThan(2);
            assertThat(texels(terrain, Ground.LAKE).count()).isGreaterThan(1000);
        }
    }

    @Test
    void everyRiverGrowsUntilItReachesTheSea() {
        Terrain terrain = TERRAINS.get(0);
        Rivers rivers = terrain.rivers();
        int[] courses = texels(terrain, Ground.LAND).filter(rivers::isRiver).toArray();

        assertThat(courses).hasSizeGreaterThan(1000);
        assertThat(IntStream.of(courses).filter(source -> {
                    int texel = source;
                    while (rivers.flow(rivers.downstream(texel)) > rivers.flow(texel)) {
                        texel = rivers.downstream(texel);
                    }
                    return terrain.ground().at(rivers.downstream(texel)) != Ground.SEA;
                }))
                .isEmpty();
    }

    @Test
    void theSeedAloneDecidesIt() {
        assertThat(continent(7, 100).provenance())
                .isEqualTo(continent(7, 100).provenance())
                .isNotEqualTo(continent(8, 100).provenance());
    }
}
