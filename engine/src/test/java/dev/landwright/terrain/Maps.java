package dev.landwright.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.derive.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Small maps, and ways to look at a terrain. */
public final class Maps {
    public static final TerrainCatalog CATALOG = LoadedPack.builtIn().catalog().terrain();

    private Maps() {}

    public static Terrain complete(WorldData data) {
        return Terrain.of(data, CATALOG, 1, 100);
    }

    /** A cone of 600 m, on a raster of 4 by 3, that meets the sea at three quarters of the way to the edge. */
    public static Layer island(int width) {
        int height = width * 3 / 4;
        return Layer.of(
                width, height, (x, y) -> 600 - 800 * Math.hypot(2 * (x + 0.5) / width - 1, 2 * (y + 0.5) / height - 1));
    }

    /** 240 by 180 km, on which a texel is 1 km. */
    public static WorldData.Builder map() {
        return WorldData.covering(240_000, 180_000);
    }

    public static IdTexture texture(int width, int height, Layer.Sampler index, Definition... definitions) {
        int[] indices = new int[width * height];
        Arrays.setAll(indices, pixel -> (int) index.at(pixel % width, pixel / width));
        return new IdTexture(width, height, indices, List.of(definitions));
    }

    /** The texel at these shares of the width and the height. */
    public static int at(Terrain terrain, double east, double south) {
        return terrain.grid()
                .texelAt(
                        east * terrain.grid().widthMetres(),
                        south * terrain.grid().heightMetres());
    }

    public static Ground groundAt(Terrain terrain, double east, double south) {
        return terrain.ground().at(at(terrain, east, south));
    }

    public static IntStream texels(Terrain terrain, Ground ground) {
        return IntStream.range(0, terrain.grid().size())
                .filter(texel -> terrain.ground().at(texel) == ground);
    }

    public static double cover(Terrain terrain, String name, int texel) {
        return terrain.cover().share(terrain.cover().names().indexOf(name), texel);
    }

    public static Definition idAt(Terrain terrain, Level level, double east, double south) {
        IdTexture ids = terrain.ids().get(level);
        return ids.definitions().get(ids.at(at(terrain, east, south)));
    }

    /** The text of the problems that the action must meet. */
    public static String refusal(Runnable action) {
        ProblemException refused = catchThrowableOfType(ProblemException.class, action::run);
        assertThat(refused).as("a refusal").isNotNull();
        return refused.getMessage();
    }
}
