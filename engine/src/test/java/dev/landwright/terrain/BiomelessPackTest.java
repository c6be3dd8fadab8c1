package dev.landwright.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import dev.landwright.terrain.derive.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class BiomelessPackTest {
    private static final IdTexture BIOMES =
            Maps.texture(4, 3, (x, y) -> x < 2 ? 0 : 1, Definition.of("deep ocean"), Definition.of("forest"));

    public static TerrainCatalog terrain(String yaml) {
        return LoadedPack.load(PackSources.of(
                        List.of(new SourceFile("content/pack.yaml", "pack: {id: bare, name: Bare}\nterrain: " + yaml))))
                .catalog()
                .terrain();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{covers: {grass: Grass.}}",
                "{covers: {grass: Grass.}, biomes: {plain: {moisture: 50, cover: {grass: 1}}}}",
                "{biomes: {sea: {temperature: 9, moisture: 50, water: sea}}}"
            })
    void aPackThatNoClimateCouldGiveABiomeIsRefusedOnLoading(String yaml) {
        assertThat(Maps.refusal(() -> terrain(yaml))).contains("content/pack.yaml:2:", "needs a land biome");
    }

    @Test
    void aPackWithNoBiomesPassesOverThoseOfAMapWithHeights() {
        WorldData map = Maps.map()
                .layer(Field.ELEVATION, Maps.island(80))
                .biomes(BIOMES)
                .build();

        Terrain terrain = Terrain.of(map, terrain("{}"), 1, 100);

        assertThat(terrain.notes()).contains("The pack has no terrain.biomes, so the map's biomes are not used.");
        assertThat(Maps.groundAt(terrain, 0.4, 0.5)).isEqualTo(Ground.LAND);
    }

    @Test
    void orOfOneWhoseIdsSayWhatIsWater() {
        IdTexture ids = Maps.texture(
                4,
                3,
                (x, y) -> x < 2 ? 0 : 1,
                new Definition("1", "", Ground.SEA, null),
                new Definition("2", "", Ground.LAND, null));

        Terrain terrain =
                Terrain.of(Maps.map().ids(Level.LOCATION, ids).biomes(BIOMES).build(), terrain("{}"), 1, 100);

        assertThat(Maps.groundAt(terrain, 0.2, 0.5)).isEqualTo(Ground.SEA);
    }

    @Test
    void butNotWhereOnlyTheyTellLandFromWater() {
        assertThat(Maps.refusal(() -> Terrain.of(Maps.map().biomes(BIOMES).build(), terrain("{}"), 1, 100)))
                .contains("The biome \"deep ocean\"", "is not in the pack. Add it under terrain.biomes");
    }
}
