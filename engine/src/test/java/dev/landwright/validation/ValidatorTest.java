package dev.landwright.validation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import dev.landwright.Heath;
import dev.landwright.SpannedHeath;
import dev.landwright.placement.HandEdit;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Damages world.json in one way at a time. */
class ValidatorTest {
    private static final String JSON = Heath.json(Heath.WORLD);

    private record Stored(ObjectNode root) {
        ObjectNode first(String list, Predicate<JsonNode> wanted) {
            return (ObjectNode)
                    root.get(list).valueStream().filter(wanted).findFirst().orElseThrow();
        }

        ObjectNode location(String kind) {
            return first("locations", each -> each.get("kind").asText().equals(kind));
        }

        ObjectNode land() {
            return location("land-inland");
        }

        ObjectNode facts() {
            return land().withObjectProperty("facts");
        }

        ObjectNode feature(String template) {
            return first("features", each -> each.get("templateId").asText().equals(template));
        }

        ObjectNode last(String template) {
            return (ObjectNode) Streams.findLast(root.get("features")
                            .valueStream()
                            .filter(each -> each.get("templateId").asText().equals(template)))
                    .orElseThrow();
        }

        ObjectNode under(String template) {
            return first(
                    "locations",
                    each -> each.get("locationId").equals(feature(template).get("locationId")));
        }

        void removeLast(String template) {
            root.withArrayProperty("features").removeIf(last(template)::equals);
        }

        void remove(String template) {
            root.withArrayProperty("features")
                    .removeIf(each -> each.get("templateId").asText().equals(template));
        }

        /** Adds a Feature, as the queue's last, where another one stands. */
        void add(String template, JsonNode beside) {
            ObjectNode copy = feature(template).deepCopy();
            copy.put("featureId", "added " + root.get("features").size()).set("locationId", beside.get("locationId"));
            copy.set("point", beside.has("point") ? beside.get("point") : beside.get("centroid"));
            copy.withObjectProperty("origin")
                    .put("step", "score")
                    .put("reservation", "")
                    .put("anchorId", "");
            root.withArrayProperty("features").add(copy);
        }
    }

    private static Arguments damage(Invariant invariant, String message, Consumer<Stored> edit) {
        return Arguments.of(invariant, Named.of(message, edit), message);
    }

    static Stream<Arguments> damages() {
        return Stream.of(
                damage(
                        Invariant.REFERENCES,
                        "has the Location \"nowhere\"",
                        world -> world.feature("Grove").put("locationId", "nowhere")),
                damage(
                        Invariant.REFERENCES,
                        "has the template \"Grave\"",
                        world -> world.feature("Grove").put("templateId", "Grave")),
                damage(
                        Invariant.REFERENCES,
                        "has the Province \"\"",
                        world -> world.land().put("parentProvinceId", "")),
                damage(
                        Invariant.REFERENCES,
                        "More than one Feature",
                        world -> world.feature("Grove")
                                .set("featureId", world.feature("Road").get("featureId"))),
                damage(
                        Invariant.REFERENCES,
                        "has the category Works",
                        world -> world.feature("Grove").put("category", "Works")),
                damage(
                        Invariant.REFERENCES,
                        "Only the pack has the fact wood",
                        world ->
                                world.root().findValues("facts").forEach(facts -> ((ObjectNode) facts).remove("wood"))),
                damage(
                        Invariant.GEOMETRY,
                        "has no polygon",
                        world -> world.root()
                                .findValues("polygon")
                                .forEach(polygon -> ((ArrayNode) polygon).removeAll())),
                damage(
                        Invariant.GEOMETRY,
                        "is not valid",
                        world -> world.land()
                                .withArrayProperty("polygon")
                                .add(world.land().at("/polygon/0"))),
                damage(
                        Invariant.GEOMETRY,
                        "The centroid",
                        world -> world.land().putArray("centroid").add(0).add(0)),
                damage(
                        Invariant.GEOMETRY,
                        "square metres",
                        world -> world.land().put("areaSquareMetres", 5)),
                damage(
                        Invariant.GEOMETRY,
                        "The point",
                        world -> world.feature("Grove").putArray("point").add(0).add(0)),
                damage(
                        Invariant.BORDERS,
                        "do not agree",
                        world -> world.land()
                                .withArrayProperty("neighbourLocationIds")
                                .remove(0)),
                damage(Invariant.BORDERS, "share an edge, but are not neighbours", world -> {
                    JsonNode cutOff = world.land().get("locationId");
                    world.land().putArray("neighbourLocationIds");
                    world.root()
                            .findValues("neighbourLocationIds")
                            .forEach(ids -> ((ArrayNode) ids).removeIf(cutOff::equals));
                }),
                damage(
                        Invariant.HIERARCHY,
                        "is in several pieces",
                        world -> world.land()
                                .set(
                                        "parentProvinceId",
                                        world.location("water-open").get("parentProvinceId"))),
                damage(
                        Invariant.HIERARCHY,
                        "but not in its parent",
                        world -> world.first("provinces", any -> true).put("parentId", "elsewhere")),
                damage(
                        Invariant.KINDS,
                        "but borders no water",
                        world -> world.land().put("kind", "land-coastal")),
                damage(
                        Invariant.KINDS,
                        "has wood 40, but is water-open",
                        world -> world.location("water-open")
                                .withObjectProperty("facts")
                                .put("wood", 40)),
                damage(
                        Invariant.SMALL_WATER,
                        "more water than land",
                        world -> world.facts().put("ponds", 70)),
                damage(
                        Invariant.BOUNDS,
                        "has moisture 140",
                        world -> world.facts().put("moisture", 140)),
                damage(
                        Invariant.BOUNDS,
                        "strength, quality or risk",
                        world -> world.feature("Grove").put("quality", -1)),
                damage(
                        Invariant.COVERAGE,
                        "sum to 30",
                        world -> world.facts().put("ponds", 10).put("wood", 10).put("open", 10)),
                damage(
                        Invariant.LABELS,
                        "has the tags [Dry]",
                        world -> world.land().putArray("tags").add("Dry")),
                damage(
                        Invariant.LABELS,
                        "has the classes []",
                        world -> world.land().put("derivedClass", "").putArray("classes")),
                damage(Invariant.ZONES, "has 0 zones", world -> world.root().putArray("zones")),
                damage(
                        Invariant.ZONES,
                        "it needs 3 to 4",
                        world -> world.first("zones", any -> true).putArray("provinceIds")),
                damage(Invariant.PRESSURE, "influence", world -> world.facts().put("influence", 33)),
                damage(Invariant.GATES, "gate is closed", world -> world.add("Road", world.location("water-open"))),
                damage(
                        Invariant.CAPACITY,
                        "states a capacity of 9",
                        world -> world.land().put("capacity", 9)),
                damage(
                        Invariant.CAPACITY,
                        "over its capacity",
                        world -> List.of("Cairn", "Tannery")
                                .forEach(template -> world.add(template, world.feature("Road")))),
                damage(Invariant.SPACING, "its minSpacing is 4", world -> world.add("Cairn", world.feature("Cairn"))),
                damage(Invariant.BUDGETS, "for Cairn.", world -> world.add("Cairn", world.land())),
                damage(
                        Invariant.BUDGETS,
                        "for the Works family",
                        world -> IntStream.range(0, 20).forEach(i -> world.add("Road", world.land()))),
                damage(
                        Invariant.BUDGETS,
                        "for all Features in Region",
                        world -> IntStream.range(0, 150).forEach(i -> world.add("Grove", world.land()))),
                damage(
                        Invariant.CONFLICTS,
                        "Foul things spoil springs",
                        world -> world.add("Tannery", world.feature("Spring"))),
                damage(Invariant.CONFLICTS, "One altar", world -> world.add("Altar", world.land())),
                damage(
                        Invariant.SYNERGY,
                        "records a synergy of 9",
                        world ->
                                world.feature("Inn").withObject("/origin/score").put("synergy", 9)),
                damage(Invariant.SYNERGY, "the rules give 1.", world -> world.remove("Road")),
                damage(
                        Invariant.DISCOVERY,
                        "must begin Hidden",
                        world -> world.feature("Altar").put("discoveryState", "Discovered")),
                damage(Invariant.STORY, "slot \"altar\" of the start", world -> world.remove("Altar")),
                damage(Invariant.STORY, "slot \"ash\" of Rift@", world -> world.remove("Ash")),
                damage(Invariant.STORY, "cannot have been placed by score", world -> world.add("Altar", world.land())),
                damage(
                        Invariant.START,
                        "has no start",
                        world -> world.root().putNull("startLocationId").putArray("startLocationIds")),
                damage(Invariant.START, "\"calm\"", world -> {
                    String rift = world.feature("Rift").get("locationId").asText();
                    world.root()
                            .put("startLocationId", rift)
                            .putArray("startLocationIds")
                            .add(rift);
                }),
                damage(
                        Invariant.DATA,
                        "has the data {amount=3}",
                        world -> world.feature("Inn").putObject("data").put("amount", 3)),
                damage(
                        Invariant.HAND,
                        "barred by hand",
                        world -> world.root()
                                .putArray("byHand")
                                .addPOJO(new HandEdit(
                                        HandEdit.Kind.FORBID,
                                        "here",
                                        "Inn",
                                        0,
                                        List.of(world.feature("Inn")
                                                .get("locationId")
                                                .asText()),
                                        List.of(),
                                        ""))),
                damage(
                        Invariant.LINES,
                        "A river leaves the map, at -5,",
                        world -> world.root().withArray("/rivers/0/points/0").set(0, -5)));
    }

    @ParameterizedTest
    @MethodSource("damages")
    void catches(Invariant invariant, Consumer<Stored> edit, String message) throws IOException {
        ObjectNode root = (ObjectNode) new ObjectMapper().readTree(JSON);
        edit.accept(new Stored(root));

        assertThat(Heath.ENGINE.validate(Heath.parse(root.toString())))
                .anyMatch(violation -> violation.invariant() == invariant
                        && violation.message().contains(message));
    }

    static Stream<Arguments> damagesToWholes() {
        return Stream.of(
                damage(Invariant.SPANS, "but its size is 4", world -> world.removeLast("Range")),
                damage(
                        Invariant.SPANS,
                        "does not adjoin",
                        world -> world.last("Highway")
                                .set("locationId", world.feature("Vault").get("locationId"))),
                damage(
                        Invariant.SPANS,
                        "is not joined to",
                        world -> world.feature("Grove")
                                .withObjectProperty("origin")
                                .set("wholeId", world.feature("Range").get("featureId"))),
                damage(
                        Invariant.FORMULAS,
                        "its formula gives",
                        world -> world.land().withObjectProperty("facts").put("meanWood", 1)),
                damage(Invariant.STORY, "ends after 3 clues of 4", world -> world.removeLast("Print")),
                damage(
                        Invariant.EFFECTS,
                        "leave: lushness",
                        world ->
                                world.under("Range").withObjectProperty("facts").put("lushness", 8)),
                damage(
                        Invariant.GATES,
                        "its gate is closed",
                        world -> world.under("Range").remove("factsBefore")));
    }

    @ParameterizedTest
    @MethodSource("damagesToWholes")
    void catchesInWholes(Invariant invariant, Consumer<Stored> edit, String message) throws IOException {
        ObjectNode root = (ObjectNode) new ObjectMapper().readTree(Heath.json(SpannedHeath.WORLD));
        edit.accept(new Stored(root));

        assertThat(SpannedHeath.ENGINE.validate(Heath.parse(root.toString())))
                .anyMatch(violation -> violation.invariant() == invariant
                        && violation.message().contains(message));
    }

    @Test
    void aClusterIsNoLine() {
        World clustered = SpannedHeath.worldOf(SpannedHeath.edited("shape: line", "shape: cluster"));

        assertThat(SpannedHeath.ENGINE.validate(clustered))
                .anyMatch(violation -> violation.message().contains("forks or touches itself"));
    }

    @Test
    void everyInvariantHasADamage() {
        // This pack has no play, so SeaRoutesTest breaks the control paths, and no grid, so TileChecksTest breaks the
        // tiles.
        assertThat(Stream.concat(damages(), damagesToWholes()).map(each -> (Invariant) each.get()[0]))
                .hasSameElementsAs(EnumSet.complementOf(EnumSet.of(Invariant.CONTROL_PATHS, Invariant.TILES)));
    }

    @Test
    void anUndamagedWorldIsValid() {
        assertThat(Heath.ENGINE.validate(Heath.GENERATION)).isEmpty();
        assertThat(Heath.ENGINE.validate(Heath.parse(JSON))).isEmpty();
    }

    @Test
    void catchesLocationsThatDoNotMatchTheirTerrain() {
        GeneratedWorld other = Heath.ENGINE.generate(Heath.REQUEST.withSeed(4));

        assertThat(Heath.ENGINE.validate(new GeneratedWorld(Heath.WORLD, other.terrain(), other.placement())))
                .extracting(Violation::invariant)
                .containsOnly(Invariant.KINDS, Invariant.SMALL_WATER);
    }
}
