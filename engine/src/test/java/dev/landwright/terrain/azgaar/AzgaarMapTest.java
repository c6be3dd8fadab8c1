package dev.landwright.terrain.azgaar;

import static dev.landwright.terrain.Maps.at;
import static dev.landwright.terrain.Maps.groundAt;
import static dev.landwright.terrain.Maps.idAt;
import static dev.landwright.terrain.Maps.refusal;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.landwright.TestFiles;
import dev.landwright.terrain.BiomelessPackTest;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.files.WorldFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AzgaarMapTest {
    private static final int COLUMNS = 16;
    private static final int ROWS = 12;

    @TempDir
    private Path folder;

    /** Square cells of 10 units: an island with a lake, a plateau in the north, a river, a state and a province. */
    private static String export() {
        StringJoiner cells = new StringJoiner(",");
        StringJoiner climates = new StringJoiner(",");
        for (int cell = 0; cell < COLUMNS * (ROWS - 1); cell++) {
            int x = cell % COLUMNS;
            int y = cell / COLUMNS;
            boolean lake = x >= 10 && x < 12 && y >= 6 && y < 8;
            boolean land = x > 1 && x < 14 && y > 0 && y < 10 && !lake;
            int corner = y * (COLUMNS + 1) + x;
            cells.add(String.format(
                    Locale.ROOT,
                    "{'p':[%d,%d],'v':[%d,%d,%d,%d],'g':%d,'h':%d,'f':%d,'biome':%d,'state':%d,'province':%d,'area':65535}",
                    10 * x + 5,
                    10 * y + 5,
                    corner,
                    corner + 1,
                    corner + COLUMNS + 2,
                    corner + COLUMNS + 1,
                    cell,
                    land ? (y < 4 ? 68 : 28) : 10,
                    lake ? 2 : 1,
                    x < 8 ? 1 : 2,
                    land && x < 8 ? 1 : 0,
                    land && x < 5 ? 1 : 0));
            climates.add("{'temp':" + (y < 6 ? -3 : 21) + ",'prec':" + (x < 8 ? 1 : 40) + "}");
        }
        String vertices = IntStream.range(0, (COLUMNS + 1) * (ROWS + 1))
                .mapToObj(vertex -> "{'p':[" + vertex % (COLUMNS + 1) * 10 + "," + vertex / (COLUMNS + 1) * 10 + "]}")
                .collect(joining(","));
        return ("{'info':{'version':'1.100.0','exportedAt':'monday','width':160,'height':120},"
                        + "'settings':{'distanceUnit':'mi','distanceScale':'2','heightExponent':2},"
                        + "'pack':{'cells':[" + cells + "],'vertices':[" + vertices + "],"
                        + "'features':[0,{'type':'ocean'},{'type':'lake','height':27}],"
                        + "'provinces':[0,{'name':'Zor','state':1,'coa':{'t1':'gules'}}],'states':[{'name':'Neutrals'},{'name':'Feroy'}],"
                        + "'rivers':[{'i':7,'cells':[102,118,134,150,166,-1]}]},"
                        + "'grid':{'spacing':10,'cellsX':16,'cellsY':12,'cells':[" + climates + "]},"
                        + "'biomesData':{'name':['Marine','Ash waste','Taiga']}}")
                .replace('\'', '"');
    }

    private WorldData read(String json) {
        TestFiles.write(folder.resolve("map.json"), json);
        return WorldFiles.read(folder.resolve("map.json"), Maps.CATALOG, opened -> {});
    }

    @Test
    void aPackWithNoBiomesIsNotToldOfEachThatItLacks() {
        TestFiles.write(folder.resolve("map.json"), export());

        WorldData data = WorldFiles.read(folder.resolve("map.json"), BiomelessPackTest.terrain("{}"), opened -> {});

        assertThat(data.notes()).isNotEmpty().noneMatch(note -> note.contains("biome"));
    }

    @Test
    void anExportGivesItsGroundClimateBiomesRiversAndStates() {
        WorldData data = read(export());
        Terrain terrain = Maps.complete(data);

        assertThat(data.widthMetres()).isEqualTo(320 * 1609.344);
        assertThat(List.of(
                        groundAt(terrain, 0.03, 0.5),
                        groundAt(terrain, 0.69, 0.58),
                        groundAt(terrain, 0.3, 0.6),
                        groundAt(terrain, 0.5, 0.99)))
                .containsExactly(Ground.SEA, Ground.LAKE, Ground.LAND, Ground.SEA);
        assertThat(terrain.elevation().at(at(terrain, 0.5, 0.2))).isCloseTo(2500f, within(450f));
        assertThat(terrain.elevation().at(at(terrain, 0.3, 0.65))).isCloseTo(100f, within(20f));
        assertThat(terrain.temperature().at(at(terrain, 0.3, 0.75))).isCloseTo(21f, within(0.01f));
        assertThat(terrain.moisture().at(at(terrain, 0.3, 0.65))).isLessThan(20);
        assertThat(Maps.cover(terrain, "barren", at(terrain, 0.3, 0.65))).isGreaterThan(0.8);
        assertThat(Maps.cover(terrain, "forest", at(terrain, 0.56, 0.7))).isGreaterThan(0.8);
        assertThat(Maps.texels(terrain, Ground.LAND).filter(terrain.rivers()::isRiver))
                .isNotEmpty()
                .allMatch(texel -> Math.abs((double) (texel % terrain.grid().width())
                                        / terrain.grid().width()
                                - 6.5 / 16)
                        < 0.03);
        assertThat(idAt(terrain, Level.PROVINCE, 0.2, 0.5).name()).isEqualTo("Zor");
        assertThat(idAt(terrain, Level.REGION, 0.42, 0.5).name()).isEqualTo("Feroy");
        assertThat(data.notes()).anyMatch(note -> note.startsWith("The biome \"Ash waste\" is not in the pack"));
    }

    @Test
    void gzipTheClockAndAMissingCanvasSizeChangeNothing() {
        Path packed = folder.resolve("map.json.gz");
        TestFiles.write(packed, out -> {
            GZIPOutputStream gzip = new GZIPOutputStream(out);
            gzip.write(export().replace("\"monday\",\"width\":160,\"height\":120", "\"friday\"")
                    .getBytes(StandardCharsets.UTF_8));
            gzip.finish();
        });

        assertThat(Maps.complete(WorldFiles.read(packed, Maps.CATALOG, opened -> {}))
                        .provenance())
                .isEqualTo(Maps.complete(read(export())).provenance());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.147.1|File can be loaded in the generator|2026",
                "{\"type\":\"FeatureCollection\",\"features\":[]}",
                "{\"info\":{\"version\":\"1.147.1\"},\"pack\":{\"features\":[0]}}"
            })
    void otherExportsAreToldWhichToChoose(String text) {
        assertThat(refusal(() -> read(text))).endsWith("choose Export, then \"Full\" under JSON.");
    }

    @Test
    void aDamagedExportIsRefused() {
        assertThat(refusal(() -> read(export().substring(0, 5000)))).contains("truncated");
        assertThat(refusal(() -> read("[1, 2]"))).contains("not an export of Azgaar");
        assertThat(refusal(() -> read(export().replace("\"mi\"", "\"day\"")))).contains("measured in \"day\"");
        assertThat(refusal(() -> read(export().replace("\"v\":[0,", "\"v\":[9999,"))))
                .contains("pack.cells[0] names the vertex 9999");
    }
}
