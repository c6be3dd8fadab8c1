package dev.landwright.terrain.files;

import static dev.landwright.terrain.Maps.groundAt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.derive.Terrain;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoDataSeaTest {
    private static final int NO_DATA = -9999;
    private static final Layer ISLAND = Maps.island(40);

    private MapFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) {
        folder = new MapFolder(temporary);
    }

    private Terrain terrain(Layer.Sampler heights) {
        folder.geoTiff("elevation.tif", 1000, 0, 100_000, heights, 1024, 1);
        return Maps.complete(folder.read());
    }

    private static double islandAlone(int x, int y) {
        return ISLAND.at(x, y) < 1 ? NO_DATA : ISLAND.at(x, y);
    }

    private static boolean isCorner(int x, int y) {
        return Math.min(x, 39 - x) + Math.min(y, 29 - y) < 9;
    }

    @Test
    void noDataThatBeginsAtTheShoreIsSeaButAHoleInTheHillsIsNot() {
        Terrain terrain = terrain((x, y) -> Math.abs(x - 20) < 2 && Math.abs(y - 15) < 2 ? NO_DATA : islandAlone(x, y));

        assertThat(groundAt(terrain, 0.02, 0.02)).isEqualTo(Ground.SEA);
        assertThat(groundAt(terrain, 0.3, 0.5)).isEqualTo(Ground.LAND);
        assertThat(groundAt(terrain, 0.51, 0.51)).isEqualTo(Ground.VOID);
        assertThat(terrain.notes())
                .anyMatch(note -> note.contains("has no data and is sea, since it begins at the shore"));
    }

    @Test
    void aProjectionsCornersStayVoidInHillsAndInLowlands() {
        for (int base : new int[] {300, 2}) {
            Terrain terrain = terrain((x, y) -> isCorner(x, y) ? NO_DATA : base + (x * 7 + y * 3) % 11);

            assertThat(groundAt(terrain, 0.02, 0.02)).isEqualTo(Ground.VOID);
            assertThat(terrain.notes()).anyMatch(note -> note.contains("void, since the data does not end at a shore"));
        }
    }

    @Test
    void besideOtherSeaNoDataStaysVoid() {
        Terrain terrain = terrain((x, y) -> y < 15 ? islandAlone(x, y) : Math.max(0, ISLAND.at(x, y)));

        assertThat(groundAt(terrain, 0.02, 0.02)).isEqualTo(Ground.VOID);
        assertThat(terrain.notes()).anyMatch(note -> note.contains("void, since the map has other sea"));
    }

    @Test
    void aWorldYamlCanSayOtherwise() {
        folder.text("world.yaml", "noDataIs: void");
        assertThat(groundAt(terrain(NoDataSeaTest::islandAlone), 0.02, 0.02)).isEqualTo(Ground.VOID);
        folder.text("world.yaml", "noDataIs: sea");
        assertThat(groundAt(terrain((x, y) -> isCorner(x, y) ? NO_DATA : 300), 0.02, 0.02))
                .isEqualTo(Ground.SEA);
    }
}
