package dev.landwright.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterables;
import dev.landwright.Heath;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.water.Rivers;
import dev.landwright.validation.Violation;
import dev.landwright.world.stored.GeoJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LinesTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Engine ENGINE =
            Heath.edited("\npack:", "\nmap: {roads: {name: Lane, traffic: 100 * noise(\"lanes\"), from: 30}}\npack:");
    private static final World WORLD = ENGINE.generate(Heath.REQUEST).world();
    private static final Locator LOCATOR = Locator.of(WORLD);

    private static World edited(Consumer<ObjectNode> edit) throws IOException {
        ObjectNode root = (ObjectNode) JSON.readTree(Heath.json(WORLD));
        edit.accept(root);
        return Heath.parse(root.toString());
    }

    private static List<String> faults(Consumer<ObjectNode> edit) throws IOException {
        return ENGINE.validate(edited(edit)).stream().map(Violation::toString).toList();
    }

    @Test
    void everyCentroidAndFeatureIsFoundInItsLocation() {
        assertThat(WORLD.locations())
                .allSatisfy(
                        each -> assertThat(LOCATOR.at(each.cell().centroid())).containsSame(each));
        assertThat(WORLD.features())
                .allSatisfy(each ->
                        assertThat(LOCATOR.at(each.point()).map(Location::id)).contains(each.locationId()));
    }

    @Test
    void everyPointOnTheMapHasALocationAndNoneOffIt() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            assertThat(LOCATOR.at(
                            new Point(random.nextDouble(WORLD.widthMetres()), random.nextDouble(WORLD.heightMetres()))))
                    .isPresent();
        }
        Location first = WORLD.locations().get(0);
        assertThat(first.cell().polygon().get(0).rings().get(0))
                .allSatisfy(corner -> assertThat(LOCATOR.at(corner)).containsSame(first));
        assertThat(LOCATOR.at(new Point(-1, 5))).isEmpty();
        assertThat(LOCATOR.at(new Point(Double.NaN, 5))).isEmpty();
    }

    @Test
    void aRiverRunsIntoAnotherOrToTheWater() {
        Terrain terrain = Heath.GENERATION.terrain().orElseThrow();
        Grid grid = terrain.grid();
        Rivers water = terrain.rivers();
        Set<Point> upstream = WORLD.rivers().stream()
                .flatMap(river -> river.points().subList(0, river.points().size() - 1).stream())
                .collect(Collectors.toSet());

        assertThat(WORLD.rivers()).isNotEmpty().allSatisfy(river -> {
            Point end = Iterables.getLast(river.points());
            int row = (int) (end.y() / grid.texelMetres());
            int texel = row * grid.width() + (int) (end.x() / grid.texelMetres());
            boolean runsOn = water.isRiver(texel) && water.downstream(texel) != Rivers.NOWHERE;
            assertThat(!runsOn || upstream.contains(end))
                    .as("a loose end at " + end)
                    .isTrue();
        });
    }

    @Test
    void theyComeBackAsStoredAndAWorldWithoutThemOpens() throws IOException {
        assertThat(WORLD.roads()).isNotEmpty();
        assertThat(ENGINE.validate(WORLD)).isEmpty();
        assertThat(Heath.parse(Heath.json(WORLD))).isEqualTo(WORLD);
        assertThat(edited(root -> root.remove(List.of("rivers", "roads"))).roads())
                .isEmpty();
        assertThatThrownBy(() -> edited(root -> root.withObject("/rivers/0").put("size", 9)))
                .hasMessageContaining("a river's size is 9, not 1 to 8");
    }

    @Test
    void validationFindsALineThatHasStrayed() throws IOException {
        String start = WORLD.roads().get(0).locationIds().get(0);

        assertThat(faults(root ->
                        root.withArray("/roads/0/locationIds").add(start).add(start)))
                .anyMatch(fault -> fault.contains("which are not neighbours"))
                .anyMatch(fault -> fault.contains("does not end on their centroids"));
        assertThat(faults(root -> root.withArray("/roads/0/locationIds").add("nowhere")))
                .containsExactly("references: A road has the Location \"nowhere\", which does not exist.");
    }

    @Test
    void geoJsonHasEachAsALine() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        GeoJson.write(WORLD, out);
        JsonNode items = JSON.readTree(out.toByteArray()).get("features");

        assertThat(items.valueStream()
                        .filter(item -> item.at("/geometry/type").asText().equals("LineString"))
                        .collect(Collectors.groupingBy(
                                item -> item.at("/properties/line").asText(), Collectors.counting())))
                .containsEntry("river", (long) WORLD.rivers().size())
                .containsEntry("road", (long) WORLD.roads().size());
    }
}
