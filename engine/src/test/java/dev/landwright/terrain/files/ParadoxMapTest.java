package dev.landwright.terrain.files;

import static dev.landwright.terrain.Ground.LAKE;
import static dev.landwright.terrain.Ground.LAND;
import static dev.landwright.terrain.Ground.SEA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Crossing;
import dev.landwright.location.Cutter;
import dev.landwright.location.cut.Surveyor;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Four provinces in stripes from west to east, whose colours are 10, 20, 30 and 40 of red. */
class ParadoxMapTest {
    private static final String NAMED =
            "province;red;green;blue;x;x\r\n1;10;0;0;Öland;x\r\n2;20.;0;0;x;x\r\n# more\r\n3;30;0;0;x\r\n4;40;0;0;Šumava;x;old\r\n";

    private MapFolder folder;

    @BeforeEach
    void paintStripes(@TempDir Path temporary) throws IOException {
        folder = new MapFolder(temporary);
        byte[] png = Images.png(40, 30, pixel -> (10 * (1 + pixel % 40 / 10)) << 16);
        ImageIO.write(
                ImageIO.read(new ByteArrayInputStream(png)),
                "bmp",
                temporary.resolve("provinces.bmp").toFile());
        definitions(NAMED);
    }

    private void definitions(String text) {
        folder.bytes("definition.csv", text.getBytes(Charset.forName("windows-1252")));
    }

    private List<Definition> provinces() {
        return folder.read().ids().get(Level.LOCATION).definitions();
    }

    @Test
    void aTableWithNoHeaderGivesKindsAndTerrain() {
        definitions("""
                0;0;0;0;land;false;unknown;0
                1;10;0;0;land;true;forest;1
                2;20;0;0;sea;false;ocean;0
                3;30;0;0;lake;false;lakes;0
                4;40;0;0;land;false;unknown;1
                """);

        assertThat(provinces()).extracting(Definition::kind).containsExactly(LAND, SEA, LAKE, LAND);
        assertThat(provinces()).extracting(Definition::name).containsOnly("");
        assertThat(folder.read().biomes().orElseThrow().definitions())
                .extracting(Definition::id)
                .containsExactly("forest", "ocean", "lakes");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sea_starts = {\n 2 3 # 1\n}\nlakes = { 4 }\nonly_used_for_random = { 1 }",
                "sea_zones = { 2 4 }\nlakes = { 4 }\nocean_region = {\n sea_zones = { 1 2 }\n}",
                "sea_zones = RANGE { 2 3 }\nlakes = LIST { 4 }\nimpassable_mountains = LIST { 1 }",
                "sea_zones = LIST { 2 }\nriver_provinces = LIST { 3 9 }\nlakes = RANGE { 4 6 }"
            })
    void defaultMapNamesTheWater(String text) {
        folder.text("default.map", text);

        assertThat(provinces()).extracting(Definition::kind).containsExactly(LAND, SEA, SEA, LAKE);
    }

    @Test
    void theEncodingFollowsFromTheLayoutOrFromTheWorldYaml() throws IOException {
        assertThat(provinces()).extracting(Definition::name).containsExactly("Öland", "", "", "Šumava");

        folder.text("definition.csv", "\uFEFF" + NAMED);
        assertThat(Maps.refusal(folder::read)).contains("definition.csv:1:", "encoding: UTF-8");
        folder.text("world.yaml", "encoding: utf-8");
        assertThat(provinces().get(0).name()).isEqualTo("Öland");
        assertThat(folder.refusal("encoding: runes")).contains("There is no encoding \"runes\"");

        Files.delete(folder.path().resolve("world.yaml"));
        Files.move(folder.path().resolve("provinces.bmp"), folder.path().resolve("provinces.png"));
        assertThat(provinces().get(0).name()).isEqualTo("Öland");
    }

    @Test
    void aTableThatASpreadsheetSavedReadsTheSame() {
        List<Definition> clean = provinces();
        definitions("sep=,\r\nMy mod\r\n"
                + NAMED.replace("blue;x;x", "blue;x;x;notes")
                        .replace("\n1;", "\n1.0;")
                        .replace(';', ','));

        assertThat(provinces()).isEqualTo(clean);
    }

    @Test
    void aDefinitionTableWithAHeaderOfItsOwnIsAnOrdinaryOne() {
        folder.text(
                "definition.csv",
                "province;red;green;blue;kind;name\n1;10;0;0;sea;Öland\n2;20;0;0\n3;30;0;0\n4;40;0;0");

        assertThat(provinces().get(0)).isEqualTo(new Definition("1", "Öland", SEA, null));
    }

    @Test
    void rowsWithNoPixelsAreReportedAndLeftOut() {
        definitions(NAMED + "5;1;2;3;Unused;x\n6;1;2;3;Unused;x\n;9;9;9;x;x\n");

        assertThat(provinces()).hasSize(4);
        assertThat(folder.read().notes()).contains("Left out, with no pixels in provinces.bmp: 2 Locations (5, 6).");
        definitions(NAMED + "5;10;0;0;Twin;x\n");
        assertThat(Maps.refusal(folder::read)).contains("Location 5 has the same colour");
    }

    @Test
    void adjacenciesJoinProvincesThatDoNotTouch() {
        folder.text("default.map", "sea_starts = { 2 3 }");
        folder.text("adjacencies.csv", """
                From;To;Type;Through;start_x;start_y;stop_x;stop_y;Comment
                4;1;sea;2;-1;-1;-1;-1;ferry
                1;2;sea;2;-1;-1;-1;-1;they touch
                3;4;impassable;-1;-1;-1;-1;-1;
                1;77;sea;2;-1;-1;-1;-1;
                -1;-1;;-1;-1;-1;-1;-1;-1
                """);
        WorldData data = folder.read();
        List<Cell> cells = new Surveyor(new HashNoise(), Cutter.Sheet::irregularCells)
                .survey(Maps.complete(data), LoadedPack.builtIn().catalog(), 1, OptionalInt.empty())
                .cells();

        assertThat(cells.get(0).borders()).extracting(Border::neighbourId).containsExactly("2", "4");
        assertThat(cells.get(3).borders()).extracting(Border::neighbourId).containsExactly("1", "3");
        assertThat(cells.get(0).borders()).extracting(Border::crossing).containsExactly(Crossing.SHORE, Crossing.WATER);
        assertThat(data.notes())
                .anyMatch(note -> note.startsWith("adjacencies.csv has 2 rows") && note.endsWith("line 4, 5."));
    }

    @Test
    void theGamesRiversAndHeightmapAreReadAsTheyAreDrawn() {
        folder.text("default.map", "sea_starts = { 1 2 3 }");
        folder.grey("heightmap.png", 8, (x, y) -> 65 + x);
        folder.colours("rivers.png", (x, y) -> x < 30 ? 0x7a7a7a : y == 5 ? 0x00c8ff : 0xffffff);
        WorldData data = folder.read();

        assertThat(List.of(0, 5 * 40 + 35, 6 * 40 + 35))
                .map(data.layers().get(Field.RIVERS)::at)
                .containsExactly(0f, 1f, 0f);
        assertThat(data.layers().get(Field.ELEVATION).at(30)).isBetween(0f, 20f);
    }
}
