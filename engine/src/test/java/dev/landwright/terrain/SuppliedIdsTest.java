package dev.landwright.terrain;

import static dev.landwright.terrain.Maps.complete;
import static dev.landwright.terrain.Maps.groundAt;
import static dev.landwright.terrain.Maps.idAt;
import static dev.landwright.terrain.Maps.island;
import static dev.landwright.terrain.Maps.map;
import static dev.landwright.terrain.Maps.refusal;
import static dev.landwright.terrain.Maps.texture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.terrain.derive.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SuppliedIdsTest {
    private static final Definition A = Definition.of("a");
    private static final Definition B = Definition.of("b");
    private static final Definition WEST = Definition.of("west");
    private static final Definition EAST = Definition.of("east");

    private static IdTexture split(int column, Definition left, Definition right) {
        return texture(240, 180, (x, y) -> x < column ? 0 : 1, left, right);
    }

    @Test
    void aLocationsKindBeatsHeightsAndOneWithoutTakesItsCommonestGround() {
        Terrain terrain = complete(map().layer(Field.ELEVATION, island(240))
                .ids(
                        Level.LOCATION,
                        texture(
                                4,
                                3,
                                (x, y) -> y == 1 && x == 1 ? 0 : y == 1 && x == 2 ? 1 : 2,
                                A.withKind(Ground.LAKE),
                                B,
                                EAST))
                .build());

        assertThat(List.of(groundAt(terrain, 0.4, 0.5), groundAt(terrain, 0.6, 0.5), groundAt(terrain, 0.5, 0.25)))
                .containsExactly(Ground.LAKE, Ground.LAND, Ground.SEA);
        assertThat(idAt(terrain, Level.LOCATION, 0.6, 0.5).kind()).isEqualTo(Ground.LAND);
    }

    @Test
    void idsThatLeaveTheSeaBlankAreLandEvenBelowSeaLevel() {
        Layer heights = island(240);
        Terrain outlined = complete(map().layer(Field.ELEVATION, heights)
                .ids(Level.PROVINCE, texture(240, 180, (x, y) -> heights.at(x, y) > -30 ? 0 : -1, A))
                .build());
        Terrain wallToWall = complete(map().layer(Field.ELEVATION, heights)
                .ids(Level.PROVINCE, split(120, A, B))
                .build());

        assertThat(groundAt(outlined, 0.115, 0.5)).isEqualTo(Ground.LAND);
        assertThat(outlined.notes()).singleElement().asString().contains("at or below sea level");
        assertThat(groundAt(wallToWall, 0.115, 0.5)).isEqualTo(Ground.SEA);
    }

    @Test
    void noIdIsLostWhenATextureShrinks() {
        Definition[] definitions = IntStream.range(0, 10)
                .mapToObj(index -> Definition.of("p" + index))
                .toArray(Definition[]::new);
        Terrain terrain = complete(map().ids(
                        Level.PROVINCE,
                        texture(1200, 900, (x, y) -> y == 450 && x > 600 && x < 610 ? x - 600 : 0, definitions))
                .build());

        assertThat(terrain.grid().width()).isLessThan(600);
        assertThat(IntStream.of(terrain.ids().get(Level.PROVINCE).firstPixels()))
                .hasSize(10)
                .allMatch(texel -> texel >= 0);
    }

    @Test
    void parentsWithoutTexturesCoverTheirChildren() {
        Terrain terrain = complete(map().ids(Level.LOCATION, split(120, A.withParent("west"), B.withParent("east")))
                .definitions(
                        Level.PROVINCE,
                        List.of(WEST.withName("Westmark").withParent("realm"), EAST.withParent("realm")))
                .build());

        assertThat(idAt(terrain, Level.PROVINCE, 0.1, 0.5).name()).isEqualTo("Westmark");
        assertThat(idAt(terrain, Level.AREA, 0.9, 0.5).id()).isEqualTo("realm");
        assertThat(terrain.ids()).doesNotContainKey(Level.REGION);
    }

    @Test
    void aBorderDrawnALittleOffIsMendedAndReported() {
        Terrain terrain = complete(map().ids(Level.LOCATION, split(120, A, B))
                .ids(Level.PROVINCE, split(117, WEST, EAST))
                .build());

        assertThat(idAt(terrain, Level.PROVINCE, 118.5 / 240, 0.5).id()).isEqualTo("west");
        assertThat(idAt(terrain, Level.LOCATION, 0.1, 0.5).parent()).isEqualTo("west");
        assertThat(terrain.notes()).contains("Province borders were moved to follow 1 Location that they cut.");
    }

    @Test
    void faultsAreListedTogether() {
        WorldData data = map().ids(
                        Level.LOCATION,
                        texture(240, 180, (x, y) -> x < 120 ? 0 : 1, A, B.withParent("eats"), Definition.of("c")))
                .ids(Level.PROVINCE, split(70, WEST, EAST))
                .build();

        assertThat(refusal(() -> complete(data)))
                .contains(
                        "Location a has two parents: Province west, and east at pixel (70, 0).",
                        "Location b has the parent \"eats\", which is no Province.",
                        "Location c has no pixels.");
    }

    @Test
    void theOrderOfDefinitionsDecidesNothing() {
        Terrain one = complete(map().ids(Level.LOCATION, split(120, A, B)).build());
        Terrain other = complete(map().ids(Level.LOCATION, texture(240, 180, (x, y) -> x < 120 ? 1 : 0, B, A))
                .build());

        assertThat(other.provenance()).isEqualTo(one.provenance());
        assertThat(other.ids().get(Level.LOCATION).definitions())
                .isEqualTo(one.ids().get(Level.LOCATION).definitions());
        assertThat(complete(map().ids(Level.LOCATION, split(121, A, B)).build()).provenance())
                .isNotEqualTo(one.provenance());
    }
}
