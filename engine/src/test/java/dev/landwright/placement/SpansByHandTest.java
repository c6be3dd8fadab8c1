package dev.landwright.placement;

import static dev.landwright.Heath.featuresOf;
import static dev.landwright.SpannedHeath.WORLD;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.SpannedHeath;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.world.World;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;

class SpansByHandTest {
    private static final String ANCHOR = "families:\n  Wide";
    private static final List<Location> LAND =
            WORLD.locations().stream().filter(each -> each.kind().isLand()).toList();

    /** Valid, and placed the same again from what is stored. */
    private static World world(List<String> lines, String... edits) {
        String sheet = lines.stream().collect(joining("}, {", "byHand: {mine: {seed: 3, edits: [{", "}]}}\n"));
        Engine pack = SpannedHeath.edited(Stream.concat(Stream.of(ANCHOR, sheet + ANCHOR), Stream.of(edits))
                .toArray(String[]::new));
        World world = SpannedHeath.worldOf(pack);
        assertThat(pack.replay(world).features()).containsExactlyInAnyOrderElementsOf(world.features());
        return world;
    }

    private static List<Feature> whole(World world, String id) {
        return world.features().stream()
                .filter(each -> each.origin().wholeId().equals(id))
                .toList();
    }

    @Test
    void aPinGrowsAndGetsItsTrail() {
        String place = featuresOf(WORLD, "Highway").get(2).locationId();
        World world = world(List.of("place: " + place + ", pin: [Highway, Lair]"));

        assertThat(whole(world, "Highway@" + place)).hasSizeBetween(6, 9);
        assertThat(whole(world, "Lair@" + place)).hasSize(5);
        assertThat(world.byHand()).allMatch(HandEdit::fits);
    }

    @Test
    void aPinThatCannotGrowStandsAndIsReported() {
        World world = world(
                List.of("place: " + LAND.get(0).id() + ", pin: Range"), "Location(wood < 50)", "Location(wood > 100)");

        assertThat(featuresOf(world, "Range")).hasSize(1);
        assertThat(world.notes().toString()).contains("it has no room to grow to its size");
    }

    @Test
    void aTemplateThatOnlyAHandPlacesGrowsWithoutAGateWhereNothingForbidsIt() {
        String place = featuresOf(WORLD, "Highway").get(2).locationId();
        String pin = "place: " + place + ", pin: Wall";
        String wall = "  Wall: {<<: *plain, placedBy: hand, span: {size: 3}}\n  Lair:";
        String rule = "rule \"Bare ranges\"";
        String never = "rule \"Walls\" when $l : Location(%s) then placement.%s($l, \"Wall\"); end\n" + rule;

        World grown = world(List.of(pin), "  Lair:", wall);
        assertThat(featuresOf(grown, "Wall"))
                .hasSize(3)
                .allMatch(part -> LAND.stream().anyMatch(land -> land.id().equals(part.locationId())));
        assertThat(grown.byHand()).allMatch(HandEdit::fits);
        assertThat(List.of(
                        world(List.of(pin, "per: world, forbid: Wall"), "  Lair:", wall),
                        world(List.of(pin), "  Lair:", wall, rule, never.formatted("land", "forbid")),
                        world(List.of(pin), "  Lair:", wall, rule, never.formatted("wood > 100", "allow"))))
                .allSatisfy(shut -> assertThat(featuresOf(shut, "Wall")).hasSize(1));
    }

    @Test
    void aKeptPlaceKeepsTheWholeOfWhatTouchesIt() {
        for (String template : List.of("Highway", "Print")) {
            Feature part = featuresOf(WORLD, template).get(2);
            World world = world(List.of("place: " + part.locationId() + ", keep: true", "roll: 1"));

            assertThat(whole(world, part.origin().wholeId()))
                    .isEqualTo(whole(WORLD, part.origin().wholeId()));
        }
    }

    @Property(tries = 50, seed = "5", shrinking = ShrinkingMode.OFF)
    @Tag("slow")
    void anyEditsGiveASoundWorld(@ForAll long seed) {
        Random random = new Random(seed);
        List<Feature> wide = WORLD.features().stream()
                .filter(each -> each.family().equals("Wide"))
                .toList();
        List<String> lines = Stream.generate(() -> {
                    Feature at = wide.get(random.nextInt(wide.size()));
                    String place = "place: " + at.locationId();
                    String template = wide.get(random.nextInt(wide.size())).templateId();
                    return List.of(
                                    place + ", pin: " + template,
                                    place + ", discovery: Hinted, pin: " + at.templateId(),
                                    place + ", forbid: " + at.templateId(),
                                    place + ", facts: {moisture: 20}",
                                    place + ", start: true",
                                    place + ", per: area, keep: true",
                                    "per: world, keep: true",
                                    "roll: " + random.nextInt(3))
                            .get(random.nextInt(8));
                })
                .limit(5)
                .toList();

        assertThat(world(lines).byHand()).isNotEmpty();
    }
}
