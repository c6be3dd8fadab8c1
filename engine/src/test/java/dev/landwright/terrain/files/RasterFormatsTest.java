package dev.landwright.terrain.files;

import static dev.landwright.terrain.Maps.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Georeference;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.WorldData;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The forms that GDAL does not write, and what a world.yaml makes of those that it does. {@link GdalTest} has the rest. */
class RasterFormatsTest {
    private MapFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) {
        folder = new MapFolder(temporary);
    }

    private Layer heights(String name) {
        return folder.read(name).layers().get(Field.ELEVATION);
    }

    @Test
    void oneStripNeedNotSayHowManyRowsItHas() {
        folder.grey("h.png", 8, (x, y) -> x + y);
        folder.bytes("unsaid.tif", new TiffFile().unsignedBytes((x, y) -> x + y));
        folder.bytes("endless.tif", new TiffFile().whole(278, -1).unsignedBytes((x, y) -> x + y));

        assertThat(List.of("unsaid.tif", "endless.tif"))
                .allSatisfy(name -> assertThat(heights(name).at(39, 29))
                        .isPositive()
                        .isEqualTo(heights("h.png").at(39, 29)));
    }

    @Test
    void theLargestFloatIsNoDataHoweverItWasRounded() {
        folder.bytes("h.tif", Images.tiff(Layer.of(40, 30, (x, y) -> x < 9 ? -Float.MAX_VALUE : 500)));
        Layer heights = folder.readWith("layers: {elevation: {file: h.tif, noData: -3.40282e+38}}")
                .layers()
                .get(Field.ELEVATION);

        assertThat(List.of(heights.at(0), heights.at(9))).containsExactly(Float.NaN, 500f);
    }

    @Test
    void aPaletteGivesShadesButALegendOfNumbersReadsWhatIsStored() {
        int[] greys =
                IntStream.range(0, 768).map(index -> 257 * (255 - index % 256)).toArray();
        int[] reds = IntStream.range(0, 768)
                .map(index -> index < 256 ? 257 * index : 0)
                .toArray();
        folder.bytes("h.tif", new TiffFile().whole(262, 3).whole(320, greys).unsignedBytes((x, y) -> x));
        folder.bytes(
                "cover.tif", new TiffFile().whole(262, 3).whole(320, reds).unsignedBytes((x, y) -> x < 20 ? 10 : 30));
        String heights = "layers: {elevation: {file: h.tif, black: 0, white: 255}}\nbiomes: {file: cover.tif, legend: ";

        for (String legend : List.of("{10: taiga, 30: steppe}}", "{'#0a0000': taiga, '#1e0000': steppe}}")) {
            WorldData data = folder.readWith(heights + legend);
            assertThat(data.layers().get(Field.ELEVATION).at(5)).isEqualTo(250);
            assertThat(data.biomes()
                            .map(map -> map.definitions().get(map.at(25)).id()))
                    .contains("steppe");
        }
    }

    @Test
    void greysOfFourBitsKeepTheirValues() throws IOException {
        byte[] ramp = new byte[16];
        IntStream.range(0, 16).forEach(index -> ramp[index] = (byte) (17 * index));
        BufferedImage image =
                new BufferedImage(40, 30, BufferedImage.TYPE_BYTE_BINARY, new IndexColorModel(4, 16, ramp, ramp, ramp));
        IntStream.range(0, 1200)
                .forEach(pixel -> image.getRaster().setSample(pixel % 40, pixel / 40, 0, 1 + pixel / 400));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        folder.bytes("provinces.png", png.toByteArray());

        assertThat(folder.read().ids().get(Level.PROVINCE).definitions())
                .extracting(Definition::id)
                .containsExactly("1", "2", "3");
    }

    @Test
    void anAsciiGridTakesItsProjectionFromBesideIt() {
        String grid = "NCOLS 3\r\nNROWS 2\r\nXLLCENTER 10.5\r\nYLLCENTER 59.5\r\nCELLSIZE 1\r\nNODATA_value -9999\r\n";
        folder.text("h.asc", grid + "-1 2,5 3e2\r\n4 -9999 6\r\n");
        folder.text(
                "h.PRJ",
                "GEOGCS[\"x\",DATUM[\"x\",SPHEROID[\"x\",6378137,298.257223563]],UNIT[\"Degree\",0.0174532925199433]]");

        assertThat(IntStream.range(0, 6).mapToObj(heights("h.asc")::at))
                .containsExactly(-1f, 2.5f, 300f, 4f, Float.NaN, 6f);
        assertThat(folder.read("h.asc").georeference())
                .contains(new Georeference(Georeference.DEGREES, 10, 13, 59, 61));
        folder.text("h.asc", grid + "1 2 3 4 5");
        assertThat(refusal(() -> folder.read("h.asc"))).contains("h.asc: ", "6 values, but the file has 5");
        folder.text("h.asc", grid + "1 2 3 4 n/a 6");
        assertThat(refusal(() -> folder.read("h.asc"))).contains("pixel (1, 1) must be a number, but is \"n/a\"");
    }

    @Test
    void aRawHeightmapIsASquareWithItsLowBytesFirst() {
        ByteBuffer bytes = ByteBuffer.allocate(2 * 33 * 33).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, 33 * 33).forEach(pixel -> bytes.putChar((char) (40_000 + 101 * (pixel % 33))));
        folder.bytes("h.r16", bytes.array());
        Layer heights = folder.readWith("layers: {elevation: {file: h.r16, scale: 0.01}}")
                .layers()
                .get(Field.ELEVATION);

        assertThat(List.of(heights.width(), heights.height())).containsExactly(33, 33);
        assertThat(heights.at(10, 3)).isEqualTo(410.1f);
        folder.bytes("oblong.r16", new byte[2 * 33 * 20]);
        assertThat(refusal(() -> folder.read("oblong.r16"))).contains("must be a square");
        bytes.clear().order(ByteOrder.BIG_ENDIAN);
        IntStream.range(0, 33 * 33).forEach(pixel -> bytes.putChar((char) (40_000 + 101 * (pixel % 33))));
        folder.bytes("mac.raw", bytes.array());
        assertThat(refusal(() -> folder.read("mac.raw"))).contains("high bytes first");
    }

    @Test
    void theCodesOfAProjectionAndAVerticalSystemBringTheirUnits() {
        folder.geoTiff("h.tif", 3000, 6_000_000, 2_200_000, (x, y) -> 1000, 1024, 1, 3072, 2227, 4096, 6360);

        assertThat(folder.read("h.tif").widthMetres()).isEqualTo(36_576);
        assertThat(heights("h.tif").at(0)).isCloseTo(304.8f, within(0.01f));
        assertThat(folder.read("h.tif").latitudes().orElseThrow().north()).isCloseTo(38.03, within(0.02));
    }

    @Test
    void anUnknownProjectionIsRefusedUnlessTheSizeIsGiven() {
        folder.geoTiff("dem.tif", 500, 0, 100_000, (x, y) -> x, 1024, 1, 3072, 8857);

        assertThat(refusal(folder::read))
                .contains("dem.tif: The projection EPSG:8857 is not one", "size in a world.yaml");
        WorldData sized = folder.readWith("metresPerPixel: 500");
        assertThat(sized.widthMetres()).isEqualTo(20_000);
        assertThat(sized.georeference()).isEmpty();
    }

    @Test
    void aMapOfMarsHasItsOwnSizeAndLiesNowhereOnEarth() {
        folder.grey("h.png", 8, (x, y) -> x);
        WorldData mars =
                folder.readWith("bounds: {crs: +proj=longlat +R=3396190, west: 0, east: 4, south: -1.5, north: 1.5}");

        assertThat(mars.widthMetres()).isEqualTo(237_099);
        assertThat(mars.georeference()).isEmpty();
        assertThat(folder.refusal("bounds: {crs: Narnia, west: 0, east: 4, south: 0, north: 3}"))
                .contains("world.yaml:1:1: bounds: The projection is not a code");
    }

    @Test
    void aLayerOfAnotherProjectionIsLinedUp() {
        folder.geoTiff("elevation.tif", 0.05, 20, 60.5, (x, y) -> 5, 1024, 2, 2048, 4326);
        // The middle of UTM zone 34 is 500 km east, and is the meridian of 21°.
        folder.geoTiff("lakes.tif", 7000, 360_000, 6_730_000, (x, y) -> x < 20 ? 1 : 0, 1024, 1, 3072, 32634);
        WorldData data = folder.read();
        Layer lakes = data.layers().get(Field.LAKES);

        assertThat(lakes.width()).isEqualTo(16);
        assertThat(IntStream.range(0, 16 * lakes.height()))
                .allMatch(pixel -> lakes.at(pixel) == (pixel % 16 < 8 ? 1 : 0));
        assertThat(data.notes()).contains("lakes.tif has another projection or extent, and was lined up with the map.");
    }

    @Test
    void layersOfAnotherExtentAreCroppedAndTheHeightsTellTheWaterBeyondAMask() {
        folder.geoTiff("elevation.tif", 500, 0, 100_000, (x, y) -> x < 5 ? -3 : 5, 1024, 1);
        folder.geoTiff("water.tif", 500, 5000, 100_000, (x, y) -> x == 0 ? 1 : 0, 1024, 1);
        folder.geoTiff("provinces.tif", 500, 10_000, 100_000, (x, y) -> x < 20 ? 1 : 2, 1024, 1);
        folder.text("provinces.csv", "id\n1\n2\n");
        WorldData data = folder.read();

        assertThat(IntStream.range(0, 40)
                        .filter(x -> data.layers().get(Field.WATER).at(x, 7) == 1))
                .containsExactly(0, 1, 2, 3, 4, 10);
        assertThat(data.notes())
                .contains(
                        "water.tif has another projection or extent, and was lined up with the map, of which it covers 75%.",
                        "Left out, with no pixels in provinces.tif: 1 Province (2).");
    }
}
