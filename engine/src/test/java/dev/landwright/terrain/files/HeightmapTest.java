package dev.landwright.terrain.files;

import static dev.landwright.terrain.Maps.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Latitudes;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class HeightmapTest {
    private MapFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) {
        folder = new MapFolder(temporary.resolve("my map"));
    }

    private static Layer heights(WorldData data) {
        return data.layers().get(Field.ELEVATION);
    }

    @Test
    void aGeoTiffGivesItsOwnScaleAndNoData() {
        folder.geoTiff("dem.tif", 500, 365_000, 6_640_000, (x, y) -> y == 0 ? -9999 : x - 10, 1024, 1);
        WorldData data = folder.read("dem.tif");

        assertThat(List.of(data.widthMetres(), data.heightMetres())).containsExactly(20_000.0, 15_000.0);
        assertThat(List.of(
                        heights(data).at(0, 0),
                        heights(data).at(0, 1),
                        heights(data).at(39, 29)))
                .containsExactly(Float.NaN, -10f, 29f);
        assertThat(data.notes()).singleElement().asString().contains("taken to be void");
    }

    @Test
    void degreesFeetAndWebMercatorBecomeMetres() {
        folder.geoTiff("degrees.tif", 0.1, 10, 61.5, (x, y) -> 1, 1024, 2);
        folder.geoTiff("feet.tif", 1000, 0, 900_000, (x, y) -> 1000, 1024, 1, 3076, 9002, 4099, 9002);
        folder.geoTiff("web.tif", 1000, 0, 8_414_738, (x, y) -> 1, 1024, 1, 3072, 3857);

        assertThat(folder.read("degrees.tif").widthMetres()).isEqualTo(222_390);
        assertThat(folder.read("degrees.tif").latitudes()).contains(new Latitudes(61.5, 58.5));
        assertThat(folder.read("feet.tif").widthMetres()).isEqualTo(12_192);
        assertThat(heights(folder.read("feet.tif")).at(0)).isEqualTo(304.8f);
        assertThat(folder.read("web.tif").widthMetres()).isEqualTo(20_000);
    }

    @Test
    void aPngWithAWorldYamlIsTheSameMapAsTheGeoTiff() {
        folder.geoTiff("h.tif", 0.25, 10, 60, (x, y) -> 30 * x - 300, 1024, 2);
        folder.grey("h.png", 16, (x, y) -> 32_768 + 30 * x - 300);
        WorldData png = folder.readWith(
                "degrees: {west: 10, east: 20, south: 52.5, north: 60}\nlayers:\n  elevation: {file: h.png, offset: -32768}");

        assertThat(Maps.complete(png).provenance())
                .isEqualTo(Maps.complete(folder.read("h.tif")).provenance());
    }

    @Test
    void blackAndWhiteScaleAnImageWithoutAnyColourConversion() {
        folder.grey("h.png", 8, (x, y) -> x == 0 ? 7 : 52);
        folder.text(
                "World.YML",
                "\uFEFFsize: {width: 4, height: 3, unit: Mi}\r\nseed: 9\r\nlayers:\r\n  Elevation: {file: h.png, black: -100, white: 2450, noData: 7}\r\n");
        WorldData data = folder.read();

        assertThat(List.of(heights(data).at(0), heights(data).at(1))).containsExactly(Float.NaN, 420f);
        assertThat(data.widthMetres()).isEqualTo(6437.376);
        assertThat(data.seed()).hasValue(9);
    }

    @Test
    void aBareImageStatesWhatWasAssumed() {
        folder.grey("floor.png", 8, (x, y) -> x < 10 ? 5 : 255);
        folder.grey("ramp.png", 8, (x, y) -> x * 6 + y % 6);
        folder.grey("signed.png", 16, (x, y) -> 32_700 + 10 * x);

        assertThat(folder.read("floor.png").notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("a pixel is taken to be 27386 m"),
                        note -> assertThat(note)
                                .contains("the sea is taken to reach grey 5 of 255, and white to be 2500 m"));
        assertThat(List.of(
                        heights(folder.read("floor.png")).at(0),
                        heights(folder.read("floor.png")).at(20)))
                .containsExactly(0f, 2500f);
        assertThat(heights(folder.read("ramp.png")).at(14, 0)).isZero();
        assertThat(heights(folder.read("signed.png")).at(0)).isEqualTo(-68);
    }

    @Test
    void fractionsWithNoCoordinatesAreShadesAndNotMetres() {
        Layer fractions = Layer.of(40, 30, (x, y) -> x < 10 ? 0 : 0.5);
        List<String> notes = new ArrayList<>();

        assertThat(assumed(new Picture("h.tif", fractions, false, 0, new Metadata(), null), notes)
                        .at(20))
                .isEqualTo(1250);
        assertThat(notes).singleElement().asString().contains("grey 0 of 1, and white to be 2500 m");
    }

    @Test
    void landThatWasCutOutIsNotFlooded() {
        Layer cutOut = Layer.of(40, 30, (x, y) -> x < 10 ? Double.NaN : x + y);

        assertThat(assumed(new Picture("h.png", cutOut, false, 255, new Metadata(), null), new ArrayList<>())
                        .at(11))
                .isPositive();
    }

    private static Layer assumed(Picture picture, List<String> notes) {
        WorldFile file = WorldYaml.parse(new SourceFile("world.yaml", "layers: {elevation: h}"));
        return new LayerValues(picture, file.layers().get(Field.ELEVATION), notes)
                .read(Field.ELEVATION, new TerrainCatalog.Assumptions(900_000, 2500, 0.35), 0);
    }

    @Test
    void onePictureOfAFolderIsNotSilentlyTakenForTheWholeMap() {
        folder.grey("Counties.png", 8, (x, y) -> x < 20 ? 1 : 2);
        folder.grey("flat.png", 8, (x, y) -> 255);
        folder.grey("h.png", 8, (x, y) -> x);
        folder.text("world.yaml", "layers: {elevation: h.png}");

        assertThatThrownBy(() -> folder.read("Counties.png")).hasMessageContaining("Give its folder");
        assertThatThrownBy(() -> folder.read("flat.png")).hasMessageContaining("all grey 255");
        assertThat(folder.read("h.png").notes())
                .anyMatch(note -> note.contains("world.yaml beside h.png was not read"));
    }

    @Test
    void aFolderWithoutAWorldYamlIsReadByItsNames() {
        folder.grey("Heightmap.PNG", 8, (x, y) -> x);
        folder.grey("rivers.png", 8, (x, y) -> y == 3 ? 1 : y == 4 ? 6 : 0);
        folder.grey("sketch.png", 8, (x, y) -> 0);
        WorldData data = folder.read();

        assertThat(List.of(2, 3, 4))
                .map(y -> data.layers().get(Field.RIVERS).at(0, y) >= 0.5)
                .containsExactly(false, true, true);
        assertThat(data.notes())
                .anyMatch(note ->
                        note.endsWith("Heightmap.PNG as elevation, rivers.png as rivers. Not used: sketch.png."));
    }

    @Test
    void whatIsNoMapIsToldSo() {
        folder.text("readme.txt", "hello");
        assertThat(refusal(folder::read)).contains("no world.yaml", "layers: {elevation: elevation.png}");
        assertThat(refusal(() -> folder.read("readme.txt"))).contains("no kind of map");
        assertThat(refusal(() -> folder.read("absent"))).contains("no such file or folder");
        folder.colours("painted.png", (x, y) -> x == 2 ? 0xff0000 : 0);
        assertThat(refusal(() -> folder.read("painted.png")))
                .contains("must be grey, but pixel (2, 0) has the colour #ff0000");
    }

    @Test
    void faultsInSeveralFilesAreListedTogether() throws IOException {
        folder.geoTiff("h.tif", 500, 0, 100_000, (x, y) -> 1, 1024, 1);
        folder.geoTiff("wet.tif", 500, 90_000, 100_000, (x, y) -> 1, 1024, 1);
        folder.grey("square.png", 8, 30, 30, (x, y) -> 0);

        assertThat(folder.refusal("layers: {elevation: h.tif, moisture: wet.tif, lakes: square.png}"))
                .hasLineCount(2)
                .contains(
                        "square.png: This cannot line up with h.tif: it is 30 by 30 pixels, and that is 40 by 30",
                        "wet.tif: This lies wholly off the map: it covers 90000 to 110000 east");
        assertThat(folder.readWith("layers: {elevation: h.tif, lakes: {file: square.png, stretch: true}}")
                        .layers())
                .containsKey(Field.LAKES);

        folder.bytes("cut.png", Arrays.copyOf(Files.readAllBytes(folder.path().resolve("square.png")), 50));
        assertThat(folder.refusal("layers:\n  elevation: H.tiff\n  water: cut.png\n  temperature: square.png"))
                .contains(
                        "cut.png: The image is truncated or damaged.",
                        "world.yaml:2:3: There is no file \"H.tiff\" in the folder of the map. Did you mean \"h.tif\"?",
                        "world.yaml:4:3: Say what the shades of square.png stand for");
    }

    @Test
    void aWorldYamlCannotReachOutsideItsFolder() throws IOException {
        new MapFolder(folder.path().getParent()).grey("outside.png", 8, (x, y) -> x);
        Path outside = folder.path().resolveSibling("outside.png");
        Files.createSymbolicLink(Files.createDirectories(folder.path()).resolve("link.png"), outside);

        for (String name : List.of("../outside.png", "..\\outside.png", outside.toString(), "link.png")) {
            assertThat(folder.refusal("layers: {elevation: '" + name + "'}")).contains("leads outside the folder");
        }
    }

    @Test
    void anOversizedImageIsRefusedFromItsHeader() throws IOException {
        folder.grey("small.png", 8, (x, y) -> 0);
        byte[] bytes = Files.readAllBytes(folder.path().resolve("small.png"));
        ByteBuffer.wrap(bytes).putInt(16, 40_000).putInt(20, 30_000);
        folder.bytes("huge.png", bytes);

        assertThat(refusal(() -> folder.read("huge.png"))).contains("40000 by 30000, and the limit is");
    }

    private Picture picture(byte[] tiff) {
        try {
            Files.write(folder.path().resolve("h.tif"), tiff);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return new Folder(folder.path(), "", null, opened -> {}).picture("h.tif", new SourceFile("", "").at(0));
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aDamagedTiffIsReadOrRefusedAndNeverHangs() throws IOException {
        folder.geoTiff("h.tif", 500, 0, 100_000, (x, y) -> x * y, 1024, 1);
        byte[] whole = Files.readAllBytes(folder.path().resolve("h.tif"));
        for (int length = 4; length < whole.length; length += 37) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThat(refusal(() -> picture(cut))).contains("truncated");
        }
        byte[] looped = whole.clone();
        ByteBuffer header =
                ByteBuffer.wrap(looped).order(looped[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        header.putInt(10 + 12 * header.getShort(8), 8);
        assertThat(picture(looped).pixels().at(5, 5)).isEqualTo(25);

        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 400; trial++) {
            byte[] mangled = whole.clone();
            mangled[4 + random.nextInt(300)] = (byte) random.nextInt(256);
            try {
                picture(mangled);
            } catch (ProblemException expected) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(50);
    }
}
