package dev.landwright.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.Heath;
import dev.landwright.TestFiles;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles.Content;
import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Cutter;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Georeference;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import dev.landwright.world.assembly.GeneratedWorld;
import dev.landwright.world.stored.GeoJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WrappedWorldTest {
    private static final World PLANET = valid(Heath.REQUEST.withWrap(true));

    private static World valid(WorldRequest request) {
        GeneratedWorld made = Heath.ENGINE.generate(request);
        assertThat(Heath.ENGINE.validate(made)).isEmpty();
        return made.world();
    }

    private static DoubleSummaryStatistics xs(Cell cell) {
        return cell.polygon().stream()
                .flatMap(piece -> piece.rings().get(0).stream())
                .mapToDouble(Point::x)
                .summaryStatistics();
    }

    /** Land from 140 degrees east to 130 west. */
    private static WorldData.Builder pacific() {
        return WorldData.covering(720_000, 360_000)
                .layer(Field.ELEVATION, Layer.of(72, 36, (x, y) -> (x < 10 || x > 63) && y > 5 && y < 30 ? 200 : -200));
    }

    @Test
    void cellsLieWholeAcrossTheSeamAndAreFoundFromEitherSide() {
        Locator locator = Locator.of(PLANET);
        double width = PLANET.widthMetres();
        List<Location> astride = PLANET.locations().stream()
                .filter(each -> xs(each.cell()).getMin() < 0 || xs(each.cell()).getMax() > width)
                .toList();

        assertThat(astride).hasSizeGreaterThan(8).allSatisfy(each -> {
            assertThat(each.cell().polygon()).hasSize(1);
            assertThat(each.cell().borders()).allMatch(border -> border.routeDistanceMetres() < width / 5);
            assertThat(IntStream.rangeClosed(-3, 3))
                    .allSatisfy(laps -> assertThat(
                                    locator.at(each.cell().centroid().moved(laps * width, 0)))
                            .contains(each));
        });
        assertThat(IntStream.range(1, 100)).allSatisfy(percent -> {
            double y = PLANET.heightMetres() * percent / 100;
            assertThat(locator.at(new Point(1, y))).isPresent();
            assertThat(locator.at(new Point(width - 1, y))).isPresent();
        });
        assertThat(Heath.parse(Heath.json(PLANET))).isEqualTo(PLANET);
    }

    @Test
    void aHostsCutterMayCutAcrossTheSeam() {
        Cutter squares = sheet -> (x, y) -> y / 20 * 100 + (x + (sheet.wraps() ? 10 : 0)) % sheet.width() / 20;
        Engine engine =
                Engine.load(Heath.FILES, binder -> binder.bind(Cutter.class).toInstance(squares));

        World world = engine.generate(Heath.REQUEST.withWrap(true)).world();

        assertThat(engine.validate(world)).isEmpty();
        assertThat(world.locations())
                .allMatch(each -> each.cell().polygon().size() == 1)
                .anyMatch(each -> xs(each.cell()).getMax() > world.widthMetres()
                        || xs(each.cell()).getMin() < 0);
    }

    @Test
    void validationFindsNeighboursThatTheSeamParts() throws IOException {
        List<Location> parted = new ArrayList<>();
        for (Location each : PLANET.locations()) {
            Cell cell = each.cell();
            List<Border> near = cell.borders().stream()
                    .filter(border -> cell.centroid()
                                    .distanceTo(PLANET.location(border.neighbourId())
                                            .cell()
                                            .centroid())
                            < PLANET.widthMetres() / 2)
                    .toList();
            Cell cut = new Cell(
                    cell.id(),
                    cell.name(),
                    cell.kind(),
                    cell.provinceId(),
                    cell.areaId(),
                    cell.regionId(),
                    cell.polygon(),
                    cell.centroid(),
                    cell.areaSquareMetres(),
                    near);
            parted.add(new Location(cut, each.facts(), each.classes(), each.tags(), each.capacity(), List.of()));
        }

        World flat = new World(
                PLANET.seed(),
                PLANET.pack(),
                PLANET.terrain(),
                PLANET.widthMetres(),
                PLANET.heightMetres(),
                parted,
                PLANET.provinces(),
                PLANET.areas(),
                PLANET.regions(),
                PLANET.zones(),
                PLANET.features(),
                PLANET.startLocationId(),
                PLANET.shortfalls(),
                PLANET.notes());

        ObjectNode document = (ObjectNode) new JsonMapper().readTree(Heath.json(flat));

        assertThat(Heath.ENGINE.validate(Heath.parse(document.put("wraps", true).toString())))
                .anyMatch(violation -> violation.toString().contains("share an edge, but are not neighbours"));
    }

    @Test
    void aGlobeWrapsByItselfUnlessTheUserSaysOtherwise() throws IOException {
        WorldRequest earth = Heath.REQUEST.withTerrain(pacific()
                .georeference(new Georeference(Georeference.DEGREES, -180, 180, -90, 90))
                .build());

        World world = valid(earth);

        assertThat(world.layout().wraps()).isTrue();
        assertThat(valid(earth.withWrap(false)).layout().wraps()).isFalse();
        JsonNode items = new JsonMapper()
                .readTree(Content.bytesOf(out -> GeoJson.write(world, out)))
                .get("features");
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        for (int index = 0; index < world.locations().size(); index++) {
            DoubleSummaryStatistics own = new DoubleSummaryStatistics();
            items.get(index)
                    .at("/geometry/coordinates/0")
                    .forEach(point -> own.accept(point.get(0).asDouble()));
            assertThat(own.getMax() - own.getMin()).isLessThan(90);
            all.combine(own);
        }
        assertThat(all.getMax() - all.getMin()).isGreaterThan(360);
    }

    @Test
    void anExportedPlanetStillWrapsAndItsFileMaySayNo(@TempDir Path folder) throws IOException {
        Heath.ENGINE.export(Heath.REQUEST.withWrap(true), folder, List.of());

        assertThat(valid(Heath.ENGINE.open(folder)).locations()).isEqualTo(PLANET.locations());

        Path yaml = folder.resolve("world.yaml");
        TestFiles.write(yaml, Files.readString(yaml).replace("wrap: true", "wrap: false"));
        assertThat(Heath.ENGINE
                        .generate(Heath.ENGINE.open(folder))
                        .world()
                        .layout()
                        .wraps())
                .isFalse();
    }

    @Test
    void anIdMayLieAcrossTheSeamOrRightRoundThePlanet() {
        // Two rows of twelve between two caps, the southern of which has a tongue that the seam cuts.
        Layer.Sampler index = (x, y) -> y < 6
                ? 0
                : y >= 30 || (y >= 26 && (x < 2 || x > 69)) || (y == 26 && x < 5)
                        ? 1
                        : 2 + (y < 18 ? 0 : 12) + (x + 3) % 72 / 6;
        Definition[] ids = IntStream.range(0, 26)
                .mapToObj(id -> Definition.of("P" + id).withKind(id == 0 ? Ground.SEA : Ground.LAND))
                .toArray(Definition[]::new);
        WorldData map = WorldData.covering(720_000.5, 360_000)
                .wraps(true)
                .ids(Level.LOCATION, Maps.texture(72, 36, index, ids))
                .build();

        World world = valid(WorldRequest.defaults().withTerrain(map));

        assertThat(world.locations())
                .hasSize(26)
                .filteredOn(each -> each.cell().polygon().size() > 1)
                .singleElement()
                .satisfies(split -> {
                    assertThat(split.id()).isEqualTo("P14");
                    assertThat(xs(split.cell()).getMax() - xs(split.cell()).getMin())
                            .isLessThan(70_000);
                });
        Cell astride = world.location("P2").cell();
        assertThat(xs(astride).getMax() - xs(astride).getMin()).isCloseTo(60_000, within(3000.0));
        assertThat(astride.borders()).extracting(Border::neighbourId).contains("P0", "P3", "P13", "P14");
        assertThat(world.location("P0").cell().borders()).hasSize(12);
        assertThat(world.locations().stream()
                        .mapToDouble(each -> each.cell().areaSquareMetres())
                        .sum())
                .isCloseTo(world.widthMetres() * world.heightMetres(), within(1e6));
    }
}
