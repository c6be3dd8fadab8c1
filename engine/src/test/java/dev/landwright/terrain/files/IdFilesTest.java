package dev.landwright.terrain.files;

import static dev.landwright.terrain.Maps.complete;
import static dev.landwright.terrain.Maps.idAt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.derive.Terrain;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdFilesTest {
    private static final String CELLS = """
            id;province_type;R;G;B;name;province_terrain
            P1;land;200;0;0;Ærø;forest
            P2;land;0.0;200,0;0;;desert
            P3;Ocean;0;0;200;;deep_ocean
            """;

    private MapFolder folder;

    @BeforeEach
    void paintThreeCells(@TempDir Path temporary) {
        folder = new MapFolder(temporary);
        folder.colours("cells.png", (x, y) -> x < 15 ? 0xc80000 : x < 30 ? 0x00c800 : 0x0000c8);
        folder.text("cells.csv", CELLS);
    }

    @Test
    void coloursAndATableGiveIdsNamesKindsAndBiomes() {
        Terrain terrain = complete(folder.readWith("ids: {location: {file: cells.png, table: cells.csv}}"));

        assertThat(terrain.ids().get(Level.LOCATION).definitions())
                .containsExactly(
                        new Definition("P1", "Ærø", Ground.LAND, null),
                        new Definition("P2", "", Ground.LAND, null),
                        new Definition("P3", "", Ground.SEA, null));
        assertThat(Maps.cover(terrain, "forest", Maps.at(terrain, 0.1, 0.5))).isGreaterThan(0.8);
        assertThat(Maps.cover(terrain, "barren", Maps.at(terrain, 0.6, 0.5))).isGreaterThan(0.8);
    }

    @Test
    void coloursWithNoTableAreTheirOwnIdsAndASeaPictureIsAWaterMask() {
        folder.colours("locations.png", (x, y) -> x < 15 ? 0xc80000 : x < 30 ? 0x00c800 : 0x0000c8);
        for (String name : List.of("sea.png", "Ocean.png")) {
            folder.grey(name, 8, (x, y) -> x < 30 ? 0 : 255);
            WorldData data = folder.read();

            assertThat(data.notes()).anyMatch(note -> note.contains(name + " as water"));
            assertThat(complete(data).ids().get(Level.LOCATION).definitions())
                    .extracting(each -> each.id() + " " + each.kind())
                    .containsExactly("0000c8 sea", "00c800 land", "c80000 land");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "province_type, knid, kind",
        "province_type, province_tpye, type",
        "name, Names, name",
        "province_terrain, terain, terrain"
    })
    void aNearMissOfAKnownColumnIsAnError(String right, String wrong, String meant) {
        String yaml = "ids: {location: {file: cells.png, table: cells.csv}}";
        folder.text("cells.csv", CELLS.replace(right, wrong));

        assertThat(folder.refusal(yaml))
                .startsWith("cells.csv:1: The column \"" + wrong + "\" is not known. Did you mean \"" + meant + "\"?");
        folder.text("cells.csv", CELLS.replace(right, "#" + wrong));
        assertThat(folder.readWith(yaml).ids().get(Level.LOCATION).definitions())
                .hasSize(3);
    }

    @Test
    void theKindIsFoundAmongOtherTypesAndMayBeWater() {
        folder.text(
                "cells.csv",
                "id,soil_type,cell_type,colour\nP1,clay,land,#c80000\nP2,,land,#00c800\nP3,,water,#0000c8");

        assertThat(folder.readWith("ids: {location: {file: cells.png, table: cells.csv}}")
                        .ids()
                        .get(Level.LOCATION)
                        .definitions())
                .extracting(Definition::kind)
                .containsExactly(Ground.LAND, Ground.LAND, Ground.SEA);
    }

    @Test
    void aTableInAnotherEncodingIsRefusedAtItsLineUnlessThatIsStated() {
        String yaml = "ids: {location: {file: cells.png, table: cells.csv}}";
        folder.bytes("cells.csv", CELLS.replace("\n", "\r\n").getBytes(StandardCharsets.ISO_8859_1));

        assertThat(folder.refusal(yaml)).startsWith("cells.csv:2:").contains("not UTF-8 text");
        assertThat(folder.readWith(yaml + "\nencoding: latin1")
                        .ids()
                        .get(Level.LOCATION)
                        .definitions()
                        .get(0)
                        .name())
                .isEqualTo("Ærø");
    }

    @Test
    void greyValuesAreIdsWithOrWithoutATable() {
        folder.grey("counties.png", 16, (x, y) -> x < 5 ? 0 : x < 20 ? 52 : 1000);
        folder.text("names.csv", "code,Nimi\n1000,Viru\n52,Järva\n");
        IdTexture bare = folder.readWith("ids: {province: counties.png}").ids().get(Level.PROVINCE);
        Terrain named = complete(folder.readWith(
                "ids: {province: {file: counties.png, table: names.csv, columns: {id: code, name: nimi}}}"));

        assertThat(bare.definitions()).extracting(Definition::id).containsExactly("52", "1000");
        assertThat(bare.at(0)).isEqualTo(IdTexture.NONE);
        assertThat(idAt(named, Level.PROVINCE, 0.3, 0.5).name()).isEqualTo("Järva");
    }

    @Test
    void membersAndAHierarchyTableGiveParents() {
        folder.text("members.csv", "id;provinces\nT1;P1,P2,P1\nT2;P3\n");
        folder.text("upper.csv", "Province,Area,Region\nT1,coast,realm\nT2,deep,\n");
        WorldData data = folder.readWith(
                "ids: {location: {file: cells.png, table: cells.csv}, province: {members: members.csv}}\nhierarchy: upper.csv");
        Terrain terrain = complete(data);

        assertThat(Stream.of(Level.values())
                        .map(level -> idAt(terrain, level, 0.5, 0.5).id()))
                .containsExactly("P2", "T1", "coast", "realm");
        assertThat(idAt(terrain, Level.AREA, 0.9, 0.5)).isEqualTo(Definition.of("deep"));
        assertThat(data.notes()).contains("Lists of members repeat an id 1 time; each is counted once.");
    }

    @Test
    void faultsAreListedTogetherWithPixelOrRow() {
        folder.colours(
                "cells.png", (x, y) -> x == 7 && y > 27 ? 0x123456 : x < 15 ? 0xc80000 : x < 30 ? 0x00c800 : 0x0000c8);
        folder.text(
                "cells.csv",
                CELLS.replace("desert", "dessert")
                        + "P4;land;9;9;8;;\nP5;land;200;0;0;;\nP6;swamp;1;2;300;;\nP1;lake;5;5;6;;\n");
        folder.text("members.csv", "id,members\nT1,P1|P2\nT2,P2|P9\n");

        assertThat(folder.refusal(
                        "ids: {location: {file: cells.png, table: cells.csv}, province: {members: members.csv}}"))
                .hasLineCount(9)
                .contains(
                        "The biome \"dessert\" at pixel (15, 0) is not in the pack. Did you mean \"desert\"?",
                        "cells.csv:5: Location P4 has no pixels",
                        "cells.csv:6: Location P5 has the same colour #c80000 (200, 0, 0) as P1 on line 2.",
                        "cells.csv:7: Red, green and blue must be whole numbers from 0 to 255, but are 1, 2, 300.",
                        "cells.csv:7: The kind \"swamp\"",
                        "cells.csv:8: Location P1 is already defined on line 2.",
                        "cells.png: The colour #123456 (18, 52, 86) has no definition. It is in 2 pixels, the first at pixel (7, 28).",
                        "members.csv:3: Location P2 has two parents: T2 here, and T1 at members.csv:2.",
                        "members.csv:3: There is no Location \"P9\".");
    }

    @Test
    void aSmoothedIdTextureIsRefusedBriefly() {
        folder.colours("cells.png", (x, y) -> y == 0 ? 0x800000 + x : x < 15 ? 0xc80000 : x < 30 ? 0x00c800 : 0x0000c8);

        assertThat(folder.refusal("ids: {location: {file: cells.png, table: cells.csv}}"))
                .hasLineCount(21)
                .contains("There are 20 more shades with no definition");
        assertThat(folder.refusal("ids: {location: cells.png}"))
                .contains("Of its 43 colours, 40 are only specks and lines");
    }

    @Test
    void softEdgesOfBiomesAreMendedButAWholeColourIsNot() {
        folder.colours("land.png", (x, y) -> x < 20 ? 0x00ff00 : x == 20 ? 0x80ff00 : 0xffff00);
        WorldData data = folder.readWith("biomes: {file: land.png, legend: {'#00ff00': taiga, '#FFFF00': steppe}}");

        assertThat(data.biomes().orElseThrow().at(20)).isNotEqualTo(IdTexture.NONE);
        assertThat(data.notes()).contains("In land.png, blended shades in 30 pixels take the biome beside them.");
        assertThat(folder.refusal("biomes: {file: land.png, legend: {'#00ff00': taiga}}"))
                .hasLineCount(1)
                .contains("#ffff00 (255, 255, 0) has no definition");
    }

    @Test
    void aGraphIsATableOfNodes() {
        String yaml =
                "metresPerPixel: 100\nids: {location: {file: cells.png, table: cells.csv}}\ngraphs: {river: river.csv}";
        folder.text("river.csv", "id;x;y;to\nb;900,5;10;\na;100;20;b\n");

        assertThat(folder.readWith(yaml).graphs().get(Graph.Kind.RIVER))
                .isEqualTo(new Graph(
                        List.of(new Graph.Node(100, 20), new Graph.Node(900.5, 10)), List.of(new Graph.Edge(0, 1))));
        folder.text("river.csv", "id,x,y,to\na,1,east,c\n");
        assertThat(folder.refusal(yaml))
                .contains("river.csv:2: y must be a number", "river.csv:2: This leads to \"c\"");
    }
}
