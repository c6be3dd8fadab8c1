package dev.landwright.validation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.Heath;
import dev.landwright.WorldRequest;
import dev.landwright.pack.Tiles;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Damages the world.json of a grid in one way at a time. */
class TileChecksTest {
    private static final WorldRequest REQUEST = WorldRequest.defaults().withTiles(Tiles.of("hex:24x17"));
    private static final GeneratedWorld MADE = Heath.ENGINE.generate(REQUEST.withSeed(3));
    private static final String JSON = Heath.json(MADE.world());

    private static Arguments damage(String message, Consumer<ObjectNode> edit) {
        return Arguments.of(Named.of(message, edit), message);
    }

    private static ArrayNode longRiver(JsonNode world) {
        return (ArrayNode) world.get("rivers")
                .valueStream()
                .map(river -> river.get("points"))
                .filter(points -> points.size() > 3)
                .findFirst()
                .orElseThrow();
    }

    static Stream<Arguments> damages() {
        return Stream.of(
                damage(
                        "has no tile of hex:24x17",
                        world -> world.withObject("/locations/0/tile").put("row", 17)),
                damage(
                        "have the same tile",
                        world -> world.withObject("/locations/0/tile").put("row", 1)),
                damage("the world has no grid", world -> world.putNull("tiles")),
                damage(
                        "outline and the centre",
                        world -> world.withObject("/locations/0").set("centroid", world.at("/locations/1/centroid"))),
                damage("but has no border with it", world -> world.put("wraps", true)),
                damage("is not next to its own", world -> {
                    world.withObject("/locations/0/tile").put("column", 9);
                    world.withObject("/locations/9/tile").put("column", 0);
                }),
                damage(
                        "disagree on whether one runs",
                        world -> world.withArray("/rivers").removeAll()),
                damage("leaves the sides", world -> longRiver(world).remove(1)),
                damage("breaks off inland", world -> {
                    ArrayNode points = longRiver(world);
                    points.remove(points.size() - 1);
                }));
    }

    @ParameterizedTest
    @MethodSource("damages")
    void damageIsFound(Consumer<ObjectNode> edit, String message) throws JsonProcessingException {
        ObjectNode world = (ObjectNode) new ObjectMapper().readTree(JSON);
        edit.accept(world);

        assertThat(Heath.ENGINE.validate(Heath.parse(world.toString())))
                .anyMatch(each ->
                        each.invariant() == Invariant.TILES && each.message().contains(message));
    }

    @Test
    void tilesAreHeldToTheirTerrain() {
        GeneratedWorld other = Heath.ENGINE.generate(REQUEST.withSeed(4));

        assertThat(Heath.ENGINE.validate(new GeneratedWorld(MADE.world(), other.terrain(), MADE.placement())))
                .anyMatch(each -> each.message().contains("most of its terrain is not"));
    }
}
