package dev.landwright.terrain.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.abort;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.landwright.source.SourceFile;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.earth.Footprint;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** GDAL writes rasters in hundreds of forms, and each must read as it does in GDAL or be refused for its true cause. */
@Tag("slow")
class GdalTest {
    /** GDAL shifts some old datums by grids, or by names, that a file's own numbers do not give. */
    private static final double DEGREES_OFF = 0.003;

    @TempDir
    private static Path path;

    @TestFactory
    Stream<DynamicTest> eachVariantAgreesWithGdal() throws IOException, InterruptedException {
        Files.write(path.resolve("write.py"), Resources.toByteArray(GdalTest.class.getResource("gdal_variants.py")));
        Process gdal = new ProcessBuilder(python(), "write.py")
                .directory(path.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(gdal.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(gdal.waitFor()).as(output).isZero();
        List<String> rows = Files.readAllLines(path.resolve("variants.tsv"));
        assertThat(rows).hasSizeGreaterThan(600);

        return rows.stream()
                .map(Splitter.on('\t')::splitToList)
                .map(row -> DynamicTest.dynamicTest(
                        row.get(0), () -> check(row.get(0), row.get(1), row.subList(2, row.size()))));
    }

    private static String python() throws InterruptedException {
        for (String python : List.of("/usr/bin/python3", "python3")) {
            try {
                ProcessBuilder probe = new ProcessBuilder(python, "-c", "import osgeo.gdal_array");
                if (probe.redirectError(ProcessBuilder.Redirect.DISCARD).start().waitFor() == 0) {
                    return python;
                }
            } catch (IOException absent) {
                // The next may be there.
            }
        }
        String lack = "no python3 has GDAL's bindings.";
        assertThat(System.getenv("CI"))
                .as("GdalTest must run in CI, but " + lack)
                .isNotEqualTo("true");
        return abort(lack);
    }

    private static void check(String name, String check, List<String> details) throws IOException {
        MapFolder folder = new MapFolder(path.resolve(name.substring(0, name.lastIndexOf('.'))));
        switch (check) {
            case "heights" -> assertPixels(name, folder.read(name).layers().get(Field.ELEVATION));
            case "shades" ->
                assertPixels(
                        name,
                        new Folder(folder.path(), "", null, opened -> {})
                                .picture(name, new SourceFile("", "").at(0))
                                .pixels());
            case "place" ->
                assertPlace(
                        folder,
                        name,
                        details.stream().mapToDouble(Double::parseDouble).toArray());
            default -> assertThat(Maps.refusal(() -> folder.read(name))).contains(name + ": ", details.get(0));
        }
    }

    private static void assertPixels(String name, Layer read) throws IOException {
        FloatBuffer gdal =
                ByteBuffer.wrap(Files.readAllBytes(path.resolve(name + ".f4"))).asFloatBuffer();

        assertThat(read.width() * read.height()).isEqualTo(gdal.limit());
        assertThat(IntStream.range(0, gdal.limit())
                        .filter(pixel -> Float.isNaN(gdal.get(pixel))
                                ? !Float.isNaN(read.at(pixel))
                                : !(Math.abs(read.at(pixel) - gdal.get(pixel)) <= 1e-3))
                        .mapToObj(pixel -> "pixel " + pixel + " is " + read.at(pixel) + ", not " + gdal.get(pixel))
                        .limit(3))
                .as(name)
                .isEmpty();
    }

    /** GDAL gives the middle, the width and the height, and the first and the last corner. */
    private static void assertPlace(MapFolder folder, String name, double[] gdal) throws IOException {
        WorldData data = folder.read(name);
        Footprint footprint = new Footprint(data.georeference().orElseThrow());

        assertThat(data.widthMetres()).as(name).isCloseTo(gdal[2], withinPercentage(2.5));
        assertThat(data.heightMetres()).as(name).isCloseTo(gdal[3], withinPercentage(2.5));
        assertThat(footprint.degreesNear(0, 0))
                .as(name)
                .containsExactly(new double[] {gdal[4], gdal[5]}, within(DEGREES_OFF));
        assertThat(footprint.degreesNear(1, 1))
                .as(name)
                .containsExactly(new double[] {gdal[6], gdal[7]}, within(DEGREES_OFF));

        Files.write(folder.path().resolve("flat.png"), Images.png(40, 30, pixel -> 0xffffff));
        Files.writeString(
                folder.path().resolve("world.yaml"),
                "degrees: {west: " + (gdal[0] - 0.1) + ", east: " + (gdal[0] + 0.3) + ", south: " + (gdal[1] - 0.1)
                        + ", north: " + (gdal[1] + 0.2) + "}\nlayers: {water: flat.png}\ncustomLayers: {sum: {file: "
                        + name + ", scale: 1}}");
        Layer sums = folder.read().customLayers().get("sum");
        assertThat((double) sums.at(sums.width() / 4, sums.height() * 2 / 3))
                .as(name)
                .isCloseTo(gdal[0] + 2 * gdal[1], within(name.endsWith("png") ? 0.6 : 0.06));
    }
}
