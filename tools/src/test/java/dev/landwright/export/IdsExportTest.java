package dev.landwright.export;

import static dev.landwright.export.Exports.ENGINE;
import static dev.landwright.export.Exports.IRREGULAR;
import static dev.landwright.export.Exports.box;
import static dev.landwright.export.Exports.chartOf;
import static dev.landwright.export.Exports.place;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Division;
import dev.landwright.location.Location;
import dev.landwright.pack.Tiles;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdsExportTest {

    /** A pack with no story, which any ground will do for. */
    private static final Engine BARE = Engine.load(Path.of("../examples/ironway"));

    @TempDir
    Path folder;

    private World readBack(Chart chart) {
        Format.IDS.write(chart, folder, List.of());
        GeneratedWorld back = BARE.generate(BARE.open(folder));
        assertThat(BARE.validate(back)).isEmpty();
        return back.world();
    }

    private static List<Object> identity(Cell cell) {
        return Arrays.asList(
                cell.id(),
                cell.name(),
                cell.kind(),
                cell.tile(),
                cell.provinceId(),
                cell.areaId(),
                cell.regionId(),
                neighbours(cell));
    }

    private static String neighbours(Cell cell) {
        return cell.borders().stream().map(Border::neighbourId).sorted().collect(Collectors.joining("|"));
    }

    private static List<List<String>> named(List<Division> divisions) {
        return Lists.transform(divisions, each -> List.of(each.id(), each.name(), each.parentId()));
    }

    private void assertReadsBack(World world) {
        World back = readBack(chartOf(world));

        assertThat(back.layout()).isEqualTo(world.layout());
        assertThat(Lists.transform(back.locations(), each -> identity(each.cell())))
                .containsExactlyInAnyOrderElementsOf(Lists.transform(world.locations(), each -> identity(each.cell())));
        assertThat(named(back.provinces())).containsExactlyInAnyOrderElementsOf(named(world.provinces()));
        assertThat(named(back.areas())).containsExactlyInAnyOrderElementsOf(named(world.areas()));
        assertThat(named(back.regions())).containsExactlyInAnyOrderElementsOf(named(world.regions()));
    }

    @Test
    void aWorldReadsBackWithNamesThatNoSpreadsheetRunsAndSeasThatStayNarrow() throws IOException {
        List<String> names = List.of("=1+1", "@home", "-Ava, \"the\"; old", "'tis", "+Õun");
        World world = Exports.edited(IRREGULAR, tree -> {
            for (int index = 0; index < names.size(); index++) {
                ((ObjectNode) tree.get("locations").get(index)).put("name", names.get(index));
            }
            ((ObjectNode) tree.get("provinces").get(0)).put("name", "=A1");
            for (JsonNode each : tree.get("locations")) {
                if (each.get("kind").asText().equals("water-coast")) {
                    ((ObjectNode) each).put("kind", "water-narrow");
                }
            }
        });

        assertReadsBack(world);
        assertThat(Files.readString(folder.resolve("locations.csv"))).contains(",'=1+1,", ",'@home,", ",'+Õun,");
        assertThat(Files.readString(folder.resolve("provinces.csv"))).contains(",'=A1,");
    }

    @ParameterizedTest
    @CsvSource({"hex:17x13, true", "square:16x12, false"})
    void tilesKeepTheirColumnAndRow(String tiles, boolean wrap) {
        assertReadsBack(ENGINE.generate(WorldRequest.defaults()
                        .withSeed(2)
                        .withTiles(Tiles.of(tiles))
                        .withWrap(wrap))
                .world());
    }

    @ParameterizedTest
    @CsvSource({"tiles: hexagons, Tiles are a shape", "'tiles: hex:9x9\nlocations: 50', not both"})
    void aGridThatCannotBeIsNamed(String keys, String message) throws IOException {
        Format.IDS.write(chartOf(false, List.of(), place("a", "", box(0, 0, 100, 100))), folder, List.of());
        Files.writeString(folder.resolve("world.yaml"), keys, StandardOpenOption.APPEND);

        assertThatThrownBy(() -> BARE.open(folder)).hasMessageContainingAll("world.yaml", message);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"1, 1200, false", "2, 1200, true", "3, 300, true", "4, 8000, false"})
    void largerWorldsReadBack(long seed, int locations, boolean wrap) {
        assertReadsBack(ENGINE.generate(WorldRequest.defaults()
                        .withSeed(seed)
                        .withLocations(locations)
                        .withWrap(wrap))
                .world());
    }

    @Test
    void specksFerriesCornersWallsAndVoidKeepTheirNeighbours() {
        Chart chart = chartOf(
                false,
                List.of(),
                place("a", "b|c|isle|speck", box(0, 0, 40.07, 40.11, 10, 10, 10.001, 10.001)),
                place("b", "a|d", box(40.07, 0, 80, 40.11)),
                place("c", "a", box(0, 40.11, 40.07, 80)),
                place("d", "b", box(40.07, 40.11, 80, 80)),
                place("isle", "a", box(90, 90, 95, 95), box(90, 10, 95, 15)),
                place("speck", "a", box(10, 10, 10.001, 10.001)));

        assertThat(readBack(chart).locations())
                .map(Location::cell)
                .map(cell -> cell.id() + " " + neighbours(cell))
                .containsExactlyInAnyOrder("a b|c|isle|speck", "b a|d", "c a", "d b", "isle a", "speck a");
    }

    @Test
    void aFactWithTheNameOfAKnownColumnIsNotReadAsThat() {
        Chart.Place plain = place("a", "", box(0, 0, 100, 100));
        Chart.Place place = new Chart.Place(
                "a",
                "Ash",
                plain.kind(),
                "",
                null,
                plain.centre(),
                plain.polygon(),
                Map.of(),
                Map.of(),
                Map.of("roughTerrain", 1.5, "value", 2.0),
                Map.of("type", "old", "name", "x"));

        assertThat(readBack(chartOf(false, List.of(), place)).locations())
                .map(Location::cell)
                .map(Cell::name)
                .containsExactly("Ash");
    }
}
