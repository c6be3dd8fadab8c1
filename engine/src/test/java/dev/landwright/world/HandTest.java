package dev.landwright.world;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.landwright.Heath;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.engine.SurveyedMap;
import dev.landwright.location.Cell;
import dev.landwright.location.Division;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.HandLine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.Feature;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.select.Placement;
import dev.landwright.source.SourceFile;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Georeference;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.continent.Continent;
import dev.landwright.validation.Invariant;
import dev.landwright.validation.Violation;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandTest {
    private static final SurveyedMap SURVEY = Heath.ENGINE.survey(Heath.REQUEST);
    private static final World PLAIN = Heath.WORLD;
    private static final Location START = PLAIN.location(requireNonNull(PLAIN.startLocationId()));
    private static final Location BARE = first(each -> each.kind().isLand() && each.capacity() == 0);
    private static final Location SEA = first(each -> !each.kind().isLand());

    private static Location first(Predicate<Location> wanted) {
        return PLAIN.locations().stream().filter(wanted).findFirst().orElseThrow();
    }

    private static String at(Location location) {
        Point centre = location.cell().centroid();
        return "at: " + HandLine.at(centre.x(), centre.y(), PLAIN.widthMetres(), PLAIN.heightMetres());
    }

    private static Engine with(PackSources pack, String yaml) {
        List<SourceFile> files = new ArrayList<>(pack.all());
        files.add(new SourceFile("content/by-hand.yaml", yaml));
        return Heath.ENGINE.reload(PackSources.of(files));
    }

    private static String sheet(String... lines) {
        return "byHand:\n  mine:\n    seed: 3\n    edits:\n"
                + Stream.of(lines).map(line -> "      - {" + line + "}\n").collect(joining());
    }

    /** Every world of these tests is valid, is stored whole, and is placed the same again from what is stored. */
    private static World sound(Engine engine, GeneratedWorld made) {
        World stored = Heath.parse(Heath.json(made.world()));
        assertThat(engine.validate(stored)).isEmpty();
        assertThat(stored.locations()).isEqualTo(made.world().locations());
        Placement again = engine.replay(stored);
        assertThat(again.features())
                .containsExactlyInAnyOrderElementsOf(made.world().features());
        assertThat(again.byHand()).isEqualTo(made.world().byHand());
        return stored;
    }

    private static World world(String... lines) {
        Engine engine = with(Heath.FILES, sheet(lines));
        return sound(engine, engine.generate(SURVEY));
    }

    private static List<String> templatesAt(World world, Location location) {
        return world.features().stream()
                .filter(each -> each.locationId().equals(location.id()))
                .map(Feature::templateId)
                .toList();
    }

    private static List<Feature> inArea(World world, String area) {
        return world.features().stream()
                .filter(each ->
                        world.location(each.locationId()).cell().areaId().equals(area))
                .toList();
    }

    @Test
    void pinsStandWhereThereIsNoRoomAndPastTheStorysCeiling() {
        World world = world(at(BARE) + ", pin: [Inn, Cairn, Road, Grove, Tannery], discovery: Discovered");

        assertThat(templatesAt(world, BARE)).containsExactly("Inn", "Cairn", "Road", "Grove", "Tannery");
        assertThat(world.features().subList(0, 5))
                .allMatch(each -> each.reasonTags().contains("pinned") && each.discovery() == Discovery.DISCOVERED);
    }

    @Test
    void theRestOfTheWorldKeepsItsDistanceFromAPin() {
        Feature cairn = Iterables.getLast(Heath.featuresOf(PLAIN, "Cairn"));
        Location beside = PLAIN.location(cairn.locationId()).cell().borders().stream()
                .map(border -> PLAIN.location(border.neighbourId()))
                .filter(each -> each.kind().isLand())
                .findFirst()
                .orElseThrow();

        World world = world(at(beside) + ", pin: Cairn");

        assertThat(Heath.featuresOf(world, "Cairn"))
                .extracting(Feature::locationId)
                .contains(beside.id())
                .doesNotContain(cairn.locationId());
        assertThat(world.byHand()).allMatch(HandEdit::fits);
    }

    @Test
    void aPinnedSourceSpreadsItsInfluenceAndHasItsClues() {
        Location calm = first(each ->
                each.kind() == LocationKind.LAND_INLAND && each.fact("influence") == 0 && each.fact("havenHops") >= 5);

        World world = world(at(calm) + ", pin: Rift");

        assertThat(world.location(calm.id()).fact("influence")).isEqualTo(100);
        assertThat(world.features()).anyMatch(each -> each.origin().anchorId().equals("Rift@" + calm.id()));
    }

    @Test
    void aPinInASlotOfTheStartTakesTheSlotsName() {
        World world = world(at(START) + ", pin: Altar, start: true");

        assertThat(Heath.featuresOf(world, "Altar")).singleElement().satisfies(altar -> {
            assertThat(altar.origin().step()).isEqualTo(PlacedBy.HAND);
            assertThat(altar.origin().reservation()).isEqualTo("altar");
        });
    }

    @Test
    void aPinThatLeavesNoStartIsNamedAsTheCause() {
        assertThatThrownBy(() -> world(at(BARE) + ", pin: Altar, facts: {haven: 0}"))
                .hasMessageContaining("set by hand in this world may be the cause");
    }

    @Test
    void aForbiddenTemplateStandsOnlyWhereItIsPinned() {
        World world = world(at(BARE) + ", pin: Road", "per: world, forbid: [Road, Rift]");

        assertThat(Heath.featuresOf(world, "Road"))
                .extracting(Feature::locationId)
                .containsExactly(BARE.id());
        assertThat(Heath.featuresOf(world, "Rift")).isEmpty();
    }

    @Test
    void namesClassesAndFactsAreSetAndRulesFollowThem() {
        Location dry =
                first(each -> each.derivedClass().equals("Heath") && each.tags().isEmpty());
        World world = world(
                "place: " + dry.name() + ", name: Åby",
                "place: åby, derivedClass: Wood, facts: {moisture: 90, wood: 30}",
                at(dry) + ", per: region, name: The North");

        Location set = world.location("Åby");
        assertThat(set.id()).isEqualTo(dry.id());
        assertThat(set.classes()).containsExactly("Wood");
        assertThat(set.tags()).contains("Wet");
        assertThat(set.fact("wood")).isEqualTo(30);
        assertThat(set.fact("open") + set.fact("ponds")).isCloseTo(70, Offset.offset(0.01));
        assertThat(world.regions())
                .anyMatch(each ->
                        each.id().equals(dry.cell().regionId()) && each.name().equals("The North"));
    }

    @Test
    void aZoneGrowsAroundAStartThatNeedsOne() {
        Location far = first(each -> each.kind() == LocationKind.LAND_INLAND && each.fact("havenHops") >= 6);

        World world = world(at(far) + ", start: true");

        assertThat(world.startLocationId()).isEqualTo(far.id());
        assertThat(world.zones().get(0).provinceIds()).contains(far.cell().provinceId());
        assertThat(world.byHand()).allMatch(HandEdit::fits);
    }

    @Test
    void whatDoesNotFitIsReported() {
        World world = world(
                at(SEA) + ", pin: Inn, start: true, facts: {trees: 5}",
                "place: Atlantis, name: Lost",
                "place: " + START.cell().regionId() + ", pin: Inn",
                "longitude: 3, latitude: 50, forbid: Inn",
                at(START) + ", pin: [Rift, Tannery, Spring], start: true");

        assertThat(world.byHand())
                .filteredOn(edit -> edit.locationIds().isEmpty())
                .hasSize(6)
                .noneMatch(HandEdit::fits);
        assertThat(String.join("\n", world.notes()))
                .contains("Inn cannot be pinned at " + SEA.id() + ". That is " + SEA.kind())
                .contains("The name of \"Atlantis\" cannot be set to Lost. This map has no such place.")
                .contains("This map does not lie on Earth.")
                .contains("Rift is pinned at " + START.id() + ". It stands, but its gate is closed")
                .contains("it conflicts with Tannery@" + START.id());
    }

    @Test
    void aStartThatFailsItsConditionsStandsAndSaysWhich() {
        World world = world(at(START) + ", within: 1, facts: {blight: 40}", at(START) + ", start: true");

        assertThat(world.startLocationId()).isEqualTo(START.id());
        assertThat(world.notes()).anyMatch(note -> note.endsWith("It stands, but it fails the condition \"calm\"."));
    }

    @Test
    void aPointHoldsOnANewCutWhereANameIsReportedLost() {
        Engine engine = with(
                Heath.FILES,
                sheet(
                        "place: " + START.id() + ", " + at(START) + ", pin: Inn",
                        "place: " + START.name() + ", pin: Road"));
        WorldRequest recut = WorldRequest.defaults()
                .withSeed(3)
                .withLocations(300)
                .withTerrain(new Continent(engine.pack().catalog().terrain()).provide(3, 400))
                .withMapName("continent");

        World world = sound(engine, engine.generate(recut));

        Cell pinned = world.location(world.features().get(0).locationId()).cell();
        assertThat(Shapes.geometryOf(pinned)
                        .contains(Shapes.pointOf(START.cell().centroid())))
                .isTrue();
        assertThat(world.notes()).anyMatch(note -> note.endsWith(" is now " + pinned.id() + "."));
        assertThat(world.byHand()).extracting(HandEdit::fits).containsExactly(true, false);
    }

    @Test
    void aPointJustOffTheShoreFindsTheLandBesideIt() {
        Location coast = first(each -> each.kind() == LocationKind.LAND_COASTAL);
        Point inland = coast.cell().centroid();
        Point offshore = coast.cell().polygon().get(0).rings().get(0).stream()
                .map(corner -> new Point(
                        corner.x() + (corner.x() - inland.x()) / 20, corner.y() + (corner.y() - inland.y()) / 20))
                .filter(point -> PLAIN.locations().stream()
                        .anyMatch(each -> !each.kind().isLand()
                                && Shapes.geometryOf(each.cell()).contains(Shapes.pointOf(point))))
                .skip(1)
                .findFirst()
                .orElseThrow();

        World world = world("at: " + HandLine.at(offshore.x(), offshore.y(), PLAIN.widthMetres(), PLAIN.heightMetres())
                + ", pin: Inn, name: Port");

        assertThat(templatesAt(world, world.location("Port"))).contains("Inn");
        assertThat(world.notes())
                .anyMatch(note -> note.contains(
                        "so its line goes to " + world.location("Port").id()));
    }

    @Test
    void longitudeAndLatitudeFindTheirPlaceOnEarth() {
        WorldData continent = new Continent(Heath.ENGINE.pack().catalog().terrain()).provide(3, 400);
        WorldData onEarth = WorldData.covering(PLAIN.widthMetres(), PLAIN.heightMetres())
                .georeference(new Georeference(Georeference.DEGREES, 10, 18, 50, 54))
                .layer(Field.ELEVATION, requireNonNull(continent.layers().get(Field.ELEVATION)))
                .build();
        Engine engine = with(Heath.FILES, sheet("longitude: 12, latitude: 53, name: Here"));

        World world = engine.generate(Heath.REQUEST.withTerrain(onEarth).withMapName("continent"))
                .world();

        Point aQuarterIn = new Point(world.widthMetres() / 4, world.heightMetres() / 4);
        assertThat(Shapes.geometryOf(world.location("Here").cell()).intersects(Shapes.pointOf(aQuarterIn)))
                .isTrue();
    }

    @Test
    void anIdOfTheCutIsGivenThePointThatWouldHoldIt() {
        assertThat(world("place: " + BARE.id() + ", pin: Inn").notes()).anyMatch(note -> note.contains(at(BARE)));
    }

    @Test
    void otherSeedsAndMapsAreLeftAloneAndSaySo() {
        Engine engine = with(
                Heath.FILES,
                sheet("per: world, forbid: Road").replace("seed: 3", "seed: 4")
                        + "  coast: {map: content/worlds/Coast/, edits: {per: world, forbid: Inn}}");

        World world = engine.generate(SURVEY).world();

        assertThat(world.features()).isEqualTo(PLAIN.features());
        assertThat(world.notes())
                .contains(
                        "By hand, but not in this world: coast is for the map Coast, mine is for seed 4 of the map continent.");
        assertThat(engine.generate(Heath.REQUEST.withMapName("coast")).world().byHand())
                .extracting(HandEdit::subject)
                .containsExactly("Inn");
    }

    @Test
    void keptPlacesStayWhileTheOthersAreRolled() {
        List<String> busiest = PLAIN.areas().stream()
                .map(Division::id)
                .sorted(Comparator.comparingInt(id -> -inArea(PLAIN, id).size()))
                .toList();
        String first = busiest.get(0);
        String second = busiest.get(1);

        World once = world("place: " + first + ", keep: true", "roll: 1");
        World twice =
                world("place: " + first + ", keep: true", "roll: 1", "place: " + second + ", keep: true", "roll: 2");

        for (World world : List.of(once, twice)) {
            assertThat(inArea(world, first)).isNotEmpty().isEqualTo(inArea(PLAIN, first));
            assertThat(world.locations())
                    .containsAll(PLAIN.locations().stream()
                            .filter(each -> each.cell().areaId().equals(first))
                            .toList());
            assertThat(world.startLocationId()).isEqualTo(PLAIN.startLocationId());
        }
        assertThat(inArea(twice, second)).containsExactlyInAnyOrderElementsOf(inArea(once, second));
        assertThat(Lists.transform(inArea(once, second), Feature::id))
                .anyMatch(id -> !Lists.transform(PLAIN.features(), Feature::id).contains(id));
    }

    @Test
    void laterLinesStillReachIntoAKeptPlace() {
        World world = world("per: world, keep: true", "roll: 5", "per: world, forbid: Rift", at(BARE) + ", pin: Inn");

        assertThat(world.features())
                .filteredOn(each -> !PLAIN.features().contains(each))
                .extracting(Feature::id)
                .containsExactly("Inn@" + BARE.id());
        assertThat(Heath.featuresOf(world, "Rift")).isEmpty();
    }

    @Test
    void validationHoldsAWorldToItsRecord() {
        Engine engine =
                with(Heath.FILES, sheet(at(BARE) + ", name: Mine, pin: Inn, forbid: Altar, facts: {moisture: 1}"));
        String json = Heath.json(engine.generate(SURVEY).world());
        String road = Heath.featuresOf(Heath.parse(json), "Road").get(0).locationId();

        for (String forged : List.of(
                json.replace("\"name\":\"Mine\"", "\"name\":\"Theirs\""),
                json.replace("\"number\":1.0", "\"number\":2.0"),
                json.replace("\"featureId\":\"Inn@" + BARE.id(), "\"featureId\":\"Pub@" + BARE.id()),
                json.replace(
                        "\"Altar\",\"number\":0.0,\"locationIds\":[\"" + BARE.id(),
                        "\"Road\",\"number\":0.0,\"locationIds\":[\"" + road))) {
            assertThat(engine.validate(Heath.parse(forged)))
                    .extracting(Violation::invariant)
                    .contains(Invariant.HAND);
        }
    }

    @Property(tries = 25, seed = "7", shrinking = ShrinkingMode.OFF)
    void anyLinesGiveASoundWorldThatAccountsForEach(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> templates = List.of("Spring", "Road", "Inn", "Tannery", "Rift", "Cairn");
        String[] lines = new String[8];
        Arrays.setAll(lines, index -> {
            String place = at(
                    random.nextInt(4) == 0
                            ? START
                            : PLAIN.locations()
                                    .get(random.nextInt(PLAIN.locations().size())));
            String template = templates.get(random.nextInt(templates.size()));
            return List.of(
                            place + ", pin: " + template,
                            place + ", pin: " + template + ", discovery: Hinted",
                            place + ", within: 1, forbid: " + template,
                            place + ", per: area, facts: {open: 20}",
                            place + ", per: province, derivedClass: Wood",
                            place + ", start: true",
                            place + ", per: area, keep: true",
                            "roll: " + index)
                    .get(random.nextInt(8));
        });

        assertThat(world(lines).byHand())
                .filteredOn(edit -> !edit.subject().equals(HandEdit.KEPT))
                .hasSameSizeAs(lines);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pin: Inn                                  | needs a place
            place: L1                                 | sets nothing
            at: [412000, 88000], pin: Inn             | two percentages
            at: [41,5, 37], pin: Inn                  | two percentages
            place: L1, pin: Imn                       | Did you mean "Inn"
            place: L1, pin: Inn, forbid: Inn          | pins and forbids
            place: L1, per: region, start: true       | in one Location
            place: L1, facts: {moisture: 101}         | from 0 to 100
            place: L1, facts: {wood: 60, open: 50}    | sum to 110
            place: L1, keep: true, roll: 2            | a line of its own
            longitude: 3, name: X                     | both a longitude and a latitude
            """)
    void aFaultyLineIsRefusedAtItsPosition(String line, String message) {
        assertThatThrownBy(() -> with(Heath.FILES, sheet(line)))
                .hasMessageContaining("by-hand.yaml:5")
                .hasMessageContaining(message);
    }

    @Test
    void aSheetForTheContinentMustNameItsSeed() {
        assertThatThrownBy(() -> with(Heath.FILES, "byHand: {mine: {edits: {roll: 1}}}"))
                .hasMessageContaining("which world it is for");
    }
}
