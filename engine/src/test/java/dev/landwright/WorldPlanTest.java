package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.engine.Engine;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.placement.Rivals;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import dev.landwright.world.World;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who decides a world's grid, wrap and starts: the request, then the map, then the pack. */
class WorldPlanTest {
    private static final Tiles OF_PACK = Tiles.of("hex:20x14");
    private static final Engine PLANETS =
            Heath.edited("\nfeatures:", "\nworld: {tiles: hex:20x14, wrap: true}\nfeatures:");

    private static WorldData.Builder island() {
        return Maps.map().layer(Field.ELEVATION, Maps.island(80));
    }

    private static WorldRequest on(WorldData.Builder map) {
        return WorldRequest.defaults().withSeed(3).withTerrain(map.build());
    }

    private static World planet(WorldRequest request) {
        return PLANETS.generate(request).world();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hex:40x26", "HEX:40X26", "hex:40*26", " Hex : 40 \u00d7 26 "})
    void aGridIsReadAsPeopleTypeIt(String typed) {
        assertThat(Tiles.of(typed))
                .isEqualTo(new Tiles(Tiles.Shape.HEX, 40, 26))
                .hasToString("hex:40x26");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "hex", "40x26", "hex:40", "tri:40x26", "hex:-4x26", "hex:4.5x26", "hex:9999999999x3"})
    void whatIsNoGridGetsAnExample(String typed) {
        assertThatThrownBy(() -> Tiles.of(typed))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("as in hex:128x80");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x26", "40x0", "2001x3", "2000x2000", "65536x65536"})
    void aGridHasLimits(String size) {
        assertThatThrownBy(() -> Tiles.of("square:" + size))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("so it cannot be " + size);
    }

    @Test
    void aPlanHasOneWayToCutAndOneTo64Starts() {
        assertThatThrownBy(() -> new WorldPlan(300, OF_PACK, null, null)).hasMessageContaining("not both");
        assertThatThrownBy(() -> new WorldPlan(null, null, null, 0)).hasMessageContaining("1 to 64 starts");
        assertThatThrownBy(() -> new WorldPlan(null, null, null, 65)).hasMessageContaining("1 to 64 starts");

        WorldPlan usual = new WorldPlan(null, OF_PACK, true, 64);
        assertThat(WorldPlan.OPEN.or(usual)).isEqualTo(usual);
        assertThat(new WorldPlan(300, null, false, null).or(usual)).isEqualTo(new WorldPlan(300, null, false, 64));
    }

    @Test
    void thePackShapesTheBuiltInTerrainUnlessTheRequestDoes() {
        World usual = planet(WorldRequest.defaults().withSeed(3));
        World asked = planet(Heath.REQUEST.withWrap(false));

        assertThat(usual.layout().tiles()).isEqualTo(OF_PACK);
        assertThat(usual.layout().wraps()).isTrue();
        assertThat(asked.layout()).isEqualTo(Heath.WORLD.layout());
    }

    @Test
    void aGivenMapTakesThePacksGridButNotItsWrap() {
        World world = planet(on(island()));

        assertThat(world.layout().tiles()).isEqualTo(OF_PACK);
        assertThat(world.layout().wraps()).isFalse();
    }

    @Test
    void aMapsOwnCutComesAfterTheRequestsAndBeforeThePacks() {
        Tiles own = Tiles.of("square:16x12");
        Tiles asked = Tiles.of("hex:15x13");

        assertThat(planet(on(island().locations(200))).layout().tiles()).isNull();
        assertThat(planet(on(island().tiles(own))).layout().tiles()).isEqualTo(own);
        assertThat(planet(on(island().locations(200)).withTiles(asked)).layout().tiles())
                .isEqualTo(asked);
    }

    @Test
    void anExportedMapKeepsItsNumberOfStartsUnlessAnotherIsAskedFor(@TempDir Path folder) {
        Rivals.ENGINE.export(Rivals.REQUEST.withStarts(3), folder, List.of());
        WorldRequest again = Rivals.ENGINE.open(folder);

        assertThat(Rivals.ENGINE.generate(again).world().starts())
                .hasSize(3)
                .isEqualTo(Rivals.ENGINE
                        .generate(Rivals.REQUEST.withStarts(3))
                        .world()
                        .starts());
        assertThat(Rivals.ENGINE.generate(again.withStarts(2)).world().starts()).hasSize(2);
    }
}
