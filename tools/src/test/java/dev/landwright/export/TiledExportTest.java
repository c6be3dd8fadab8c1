package dev.landwright.export;

import static dev.landwright.export.Exports.CATALOG;
import static dev.landwright.export.Exports.IRREGULAR;
import static dev.landwright.export.Exports.all;
import static dev.landwright.export.Exports.box;
import static dev.landwright.export.Exports.chartOf;
import static dev.landwright.export.Exports.objects;
import static dev.landwright.export.Exports.place;
import static dev.landwright.export.Exports.property;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.Tile;
import dev.landwright.pack.Tiles;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Start;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

/** What Tiled and libGDX make of the files is for .ci/engines. */
class TiledExportTest {

    @TempDir
    Path folder;

    private Element exported(Chart chart) throws Exception {
        Format.TILED.write(chart, folder, List.of());
        return Exports.xml(folder.resolve("world.tmx"));
    }

    /** In hundredths of the width of a square map. */
    private static List<Point> points(Element map, Element object, String form) {
        double unit = Integer.parseInt(map.getAttribute("width")) * 0.64;
        return Splitter.on(' ')
                .splitToStream(all(object, form).get(0).getAttribute("points"))
                .map(Splitter.on(',')::splitToList)
                .map(pair -> new Point(
                        Math.rint((Double.parseDouble(object.getAttribute("x")) + Double.parseDouble(pair.get(0)))
                                / unit),
                        Math.rint((Double.parseDouble(object.getAttribute("y")) + Double.parseDouble(pair.get(1)))
                                / unit)))
                .toList();
    }

    @Test
    void eachTileShowsItsClassInThePacksColourAndHasItsFactsInTheTable() throws Exception {
        World world = Exports.ENGINE
                .generate(WorldRequest.defaults().withSeed(2).withTiles(Tiles.of("hex:17x13")))
                .world();

        Element map = exported(chartOf(world));

        List<String> numbers = Splitter.on(',')
                .trimResults()
                .splitToList(all(map, "data").get(0).getTextContent());
        List<Element> tiles = all(Exports.xml(folder.resolve("classes.tsx")), "tile");
        BufferedImage sheet = ImageIO.read(folder.resolve("classes.png").toFile());
        JsonNode table =
                new ObjectMapper().readTree(folder.resolve("locations.json").toFile());
        assertThat(numbers).hasSameSizeAs(world.locations());
        for (int index = 0; index < numbers.size(); index++) {
            Location location = world.location(table.get("id").get(index).asText());
            int at = table.get("row").get(index).asInt() * 17
                    + table.get("column").get(index).asInt();
            int tile = Integer.parseInt(numbers.get(at)) - 1;
            assertThat(location.cell().tile()).isEqualTo(new Tile(at % 17, at / 17));
            assertThat(property(tiles.get(tile), "classId")).isEqualTo(location.derivedClass());
            assertThat(sheet.getRGB(tile % 8 * 56 + 28, tile / 8 * 64 + 32) & 0xffffff)
                    .isEqualTo(Integer.decode(
                            Objects.requireNonNull(CATALOG.classes().get(location.derivedClass()))
                                    .colour()));
            assertThat(table.at("/facts/fertility").get(index).asDouble()).isEqualTo(location.fact("fertility"));
            assertThat(table.get("province").get(index).asText())
                    .isEqualTo(location.cell().provinceId());
        }
    }

    @Tag("slow")
    @Test
    void startsHaveTheirNumbersScoresAndShares() throws Exception {
        Engine hexlands = Engine.load(Path.of("../examples/hexlands"));
        World world = hexlands.generate(
                        WorldRequest.defaults().withTiles(Tiles.of("hex:40x26")).withStarts(2))
                .world();

        List<Element> starts =
                objects(exported(Chart.of(world, hexlands.pack().catalog(), hexlands.language(""))), "Starts");

        JsonNode table =
                new ObjectMapper().readTree(folder.resolve("locations.json").toFile());
        Start second = world.starts().get(1);
        assertThat(starts).map(each -> property(each, "locationId")).isEqualTo(world.startLocationIds());
        assertThat(starts).map(each -> property(each, "number")).containsExactly("int 1", "int 2");
        assertThat(property(starts.get(1), "score.land"))
                .isEqualTo("float " + Numbers.text(second.scores().getOrDefault("land", -1.0)));
        assertThat(IntStream.range(0, world.locations().size())
                        .filter(index -> table.get("share").get(index).asInt() == 2)
                        .mapToObj(index -> table.get("id").get(index).asText()))
                .isNotEmpty()
                .hasSameElementsAs(second.share());
    }

    @Test
    void aFeaturesDataKeepsItsTypesAndTextStaysText() throws Exception {
        String markup = "\"/><object name='x'/> & Õ 🌍";
        World world = Exports.edited(
                IRREGULAR,
                tree -> ((ObjectNode) tree.get("features").get(0))
                        .putObject("data")
                        .put("amount", 3)
                        .put("hoard", 5_000_000_000L)
                        .put("rate", 1.25)
                        .put("rare", true)
                        .put("type", markup)
                        .put("verse", "one\ntwo\u0007"));

        List<Element> features = objects(exported(chartOf(world)), "Features");

        assertThat(features)
                .map(each -> property(each, "featureId"))
                .isEqualTo(Lists.transform(world.features(), Feature::id));
        assertThat(Stream.of("amount", "hoard", "rate", "rare", "type", "verse")
                        .map(name -> property(features.get(0), "data." + name)))
                .containsExactly("int 3", "float 5000000000", "float 1.25", "bool true", markup, "one\ntwo\ufffd");
    }

    @Test
    void polygonsLeaveOutTheirHolesAndAreCutAtTheSeamAsLinesAre() throws Exception {
        Element map = exported(chartOf(
                true,
                List.of(new Chart.Line(List.of(new Point(10_000, 0), new Point(-10_000, 20_000)), Map.of())),
                place("ring", "", box(20, 20, 60, 60, 30, 30, 40, 40), box(70, 0, 80, 10)),
                place("astride", "", box(90, 70, 120, 80))));

        Map<String, List<Double>> areas = new TreeMap<>();
        for (Element object : objects(map, "Locations")) {
            List<Point> ring = new ArrayList<>(points(map, object, "polygon"));
            ring.add(ring.get(0));
            assertThat(ring).allMatch(point -> point.x() >= 0 && point.x() <= 100);
            areas.computeIfAbsent(property(object, "locationId"), id -> new ArrayList<>())
                    .add(Outline.areaOf(ring));
        }
        assertThat(areas).isEqualTo(Map.of("ring", List.of(1500.0, 100.0), "astride", List.of(100.0, 200.0)));
        assertThat(objects(map, "Rivers"))
                .map(river -> points(map, river, "polyline"))
                .containsExactlyInAnyOrder(
                        List.of(new Point(10, 0), new Point(0, 10)), List.of(new Point(100, 10), new Point(90, 20)));
    }
}
