package dev.landwright.valenar;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.landwright.Game;
import dev.landwright.Heath;
import dev.landwright.TrialLocation;
import dev.landwright.WorldRequest;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.engine.Engine;
import dev.landwright.location.Division;
import dev.landwright.location.Location;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.Feature;
import dev.landwright.play.Opening;
import dev.landwright.source.SourceFile;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.files.WorldFiles;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the built-in pack promises of whole worlds, on a few seeds. */
class ValenarWorldsTest {
    private static final List<World> WORLDS =
            Stream.of(1, 2, 3).map(TrialLocation.VALENAR::generate).toList();
    private static final World BALTIC = baltic();

    @Test
    void mostLandIsEmptyAndCrowdedLandIsRare() {
        WORLDS.forEach(ValenarWorldsTest::assertSoundAndSparse);
    }

    @Test
    void eachStartHasItsOwnShieldAndNexusAndNoOtherPlaceMay() throws IOException {
        World world = TrialLocation.VALENAR
                .generate(WorldRequest.defaults().withSeed(2).withStarts(6))
                .world();
        List<String> starts = world.startLocationIds();
        assertThat(TrialLocation.VALENAR.validate(world)).isEmpty();
        assertThat(world.features())
                .filteredOn(feature -> feature.origin().reservation().equals("nexus"))
                .extracting(Feature::locationId)
                .containsExactlyInAnyOrderElementsOf(starts);
        List<String> provinces = world.locations().stream()
                .filter(location -> starts.contains(location.id()))
                .map(location -> location.cell().provinceId())
                .toList();
        assertThat(world.zones()).hasSize(6).allMatch(zone -> !Collections.disjoint(zone.provinceIds(), provinces));

        JsonNode json = new JsonMapper().readTree(Heath.json(world));
        for (String list : List.of("starts", "startLocationIds")) {
            ((ArrayNode) json.get(list)).remove(5);
        }
        assertThat(TrialLocation.VALENAR.validate(Heath.parse(json.toString())))
                .map(Object::toString)
                .filteredOn(fault -> fault.contains("A world has one Nexus to wake"))
                .hasSize(5)
                .allMatch(fault -> fault.contains("@" + starts.get(5)));
    }

    @Test
    void noTemplateOrClassCrowdsOutTheOthers() {
        for (World world : WORLDS) {
            List<Location> land = landOf(world);
            assertThat(world.features().stream().collect(groupingBy(Feature::templateId, counting())))
                    .allSatisfy((template, count) -> assertThat(
                                    100.0 * count / world.features().size())
                            .as(template)
                            .isLessThanOrEqualTo(6));
            assertThat(land.stream().collect(groupingBy(Location::derivedClass, counting())))
                    .allSatisfy((id, count) ->
                            assertThat(100.0 * count / land.size()).as(id).isLessThanOrEqualTo(35));
        }
    }

    /** The noise must be strong enough, which check cannot judge: the values at one distance reach those at the next. */
    @ParameterizedTest
    @CsvSource({
        "gateShadow, gateHops, 3",
        "demonPressure, gateHops, 8",
        "corruption, gateHops, 8",
        "nexusCoverage, heartHops, 3"
    })
    void noShownFactTellsOneDistanceFromTheNext(String shown, String secret, int hops) {
        List<Location> unshielded = WORLDS.stream()
                .flatMap(world -> world.locations().stream())
                .filter(each -> each.fact("shieldCoverage") == 0)
                .filter(each -> secret.equals("heartHops") || each.fact("shieldSuppression") == 0)
                .filter(each -> each.fact(shown) > 0)
                .toList();
        IntFunction<DoubleSummaryStatistics> at = distance -> unshielded.stream()
                .filter(each -> each.fact(secret) == distance)
                .mapToDouble(each -> each.fact(shown))
                .summaryStatistics();

        assertThat(at.apply(hops + 1).getMax()).isGreaterThan(at.apply(hops).getMin());
    }

    @Test
    void everyClassAndTagOccurs() {
        List<Location> locations =
                WORLDS.stream().flatMap(world -> world.locations().stream()).toList();

        assertThat(locations.stream().map(Location::derivedClass).distinct())
                .containsExactlyInAnyOrderElementsOf(
                        TrialLocation.CATALOG.classes().keySet());
        assertThat(locations.stream()
                        .flatMap(location -> location.tags().stream())
                        .distinct())
                .containsAll(TrialLocation.CATALOG.tags().keySet());
    }

    @Test
    void smallWorldsHaveAStartWithEitherKindOfNexus() {
        Set<String> kinds = new TreeSet<>();
        for (int seed = 1; seed <= 10; seed++) {
            GeneratedWorld generation = TrialLocation.VALENAR.generate(
                    WorldRequest.defaults().withSeed(seed).withLocations(60));
            assertThat(TrialLocation.VALENAR.validate(generation)).isEmpty();
            generation.world().features().stream()
                    .filter(feature -> feature.origin().reservation().equals("nexus"))
                    .forEach(nexus -> kinds.add(nexus.templateId()));
        }
        assertThat(kinds).containsExactly("DamagedWardheart", "DormantNexus");
    }

    @ParameterizedTest
    @ValueSource(strings = {"RoadTrace", "OreVein", "DemonTracks"})
    void removingACommonTemplateKeepsNineInTenOfTheOthers(String template) {
        Engine without =
                Engine.load(PackSources.of(List.of(new SourceFile("content/pack.yaml", """
                pack: {id: mod, name: Mod, base: built-in}
                remove:
                  features: [%s]
                """.formatted(template)))));
        List<Feature> after = without.generate(1).features();
        Set<String> kept = new HashSet<>(after.stream().map(Feature::id).toList());
        List<Feature> others = WORLDS.get(0).features().stream()
                .filter(feature -> !feature.templateId().equals(template))
                .toList();

        assertThat(others).hasSizeLessThan(WORLDS.get(0).features().size());
        assertThat(after).noneMatch(feature -> feature.templateId().equals(template));
        assertThat(others.stream()
                        .filter(feature -> kept.contains(feature.id()))
                        .count())
                .isGreaterThanOrEqualTo(Math.round(0.9 * others.size()));
    }

    /** A new character looks at every fifth Location from afar, and then around it. */
    @Test
    @Tag("slow")
    void theEstimatesOfHiddenFeaturesAddUpToTheTruth() {
        Multiset<String> estimated = HashMultiset.create();
        Multiset<String> hidden = HashMultiset.create();
        for (World world : WORLDS) {
            Multiset<String> held = HashMultiset.create(Lists.transform(world.features(), Feature::locationId));
            for (int index = 0; index < world.locations().size(); index += 5) {
                String id = world.locations().get(index).id();
                Game sighted = TrialLocation.VALENAR.newGame(world, Opening.USUAL.withCharacterAt(id));
                for (Game game :
                        List.of(sighted, sighted.perform(id, "LookAround", "").game())) {
                    LocationDossier known = game.dossier(id);
                    estimated.add(known.knowledgeState(), known.hiddenFeatureCountEstimate());
                    hidden.add(
                            known.knowledgeState(),
                            held.count(id)
                                    - known.features().size()
                                    - known.hints().size());
                }
            }
        }

        assertThat((double) estimated.count("Sighted") / hidden.count("Sighted"))
                .isBetween(0.75, 1.3);
        assertThat((double) estimated.count("Scouted") / hidden.count("Scouted"))
                .isBetween(0.6, 1.6);
    }

    @Test
    void inTheBalticNorwayIsUplandAndEstoniaIsNot() {
        List<Location> norway = within(BALTIC, 9, 12, 60.5, 63.5);
        List<Location> estonia = within(BALTIC, 23.5, 27.5, 57.8, 59.5);

        assertSoundAndSparse(BALTIC);
        assertThat(norway).filteredOn(ValenarWorldsTest::isUpland).hasSizeGreaterThan(norway.size() / 2);
        assertThat(estonia).hasSizeGreaterThan(20).noneMatch(ValenarWorldsTest::isUpland);
    }

    @Test
    void coolLowlandIsNoDesert() {
        assertThat(within(BALTIC, 24, 32, 53, 56))
                .hasSizeGreaterThan(100)
                .extracting(location -> location.facts().get("moisture"))
                .allMatch(moisture -> moisture >= 30);
    }

    @Test
    void theStartKeepsAwayFromWhereLandRunsOffTheMap() {
        assertThat(within(BALTIC, 24, 32, 53, 53.1))
                .isNotEmpty()
                .allMatch(location -> location.facts().get("edgeHops") == 0);
        assertThat(within(BALTIC, 9, 32, 53, 66))
                .filteredOn(location -> location.cell().id().equals(BALTIC.startLocationId()))
                .singleElement()
                .matches(start -> start.facts().get("edgeHops") >= 3);
        assertThat(landOf(WORLDS.get(0))).allMatch(location -> location.facts().get("edgeHops") == 99);
    }

    @Test
    void twoMapsWithOneSeedNameTheirRegionsApart() {
        assertThat(BALTIC.regions().stream().map(Division::name))
                .doesNotContainAnyElementsOf(
                        WORLDS.get(0).regions().stream().map(Division::name).toList());
    }

    @Test
    void provincesComeInManySizes() {
        Collection<Long> sizes = WORLDS.stream()
                .flatMap(world -> landOf(world).stream()
                        .collect(groupingBy(location -> location.cell().provinceId(), counting()))
                        .values()
                        .stream())
                .toList();

        assertThat(sizes).contains(5L, 6L, 7L, 8L, 9L, 10L);
        assertThat(Collections.frequency(sizes, 7L)).isLessThan(sizes.size() / 3);
    }

    private static World baltic() {
        Path folder = Path.of("content/worlds/baltic");
        WorldData map = WorldFiles.read(
                Files.exists(folder) ? folder : Path.of("..").resolve(folder),
                TrialLocation.CATALOG.terrain(),
                opened -> {});
        return TrialLocation.VALENAR
                .generate(WorldRequest.defaults().withTerrain(map))
                .world();
    }

    /** The Baltic map runs from 9 to 32 degrees east and from 66 to 53 north. */
    private static List<Location> within(World baltic, double west, double east, double south, double north) {
        return landOf(baltic).stream()
                .filter(location -> {
                    double longitude = 9 + 23 * location.cell().centroid().x() / baltic.widthMetres();
                    double latitude = 66 - 13 * location.cell().centroid().y() / baltic.heightMetres();
                    return longitude >= west && longitude <= east && latitude >= south && latitude <= north;
                })
                .toList();
    }

    private static boolean isUpland(Location location) {
        return location.classes().contains("RockyUpland") || location.classes().contains("Mountains");
    }

    private static void assertSoundAndSparse(World world) {
        Map<String, Long> features = world.features().stream().collect(groupingBy(Feature::locationId, counting()));
        List<Location> land = landOf(world);
        int[] holding = new int[5];
        land.forEach(
                location -> holding[features.getOrDefault(location.id(), 0L).intValue()]++);

        assertThat(TrialLocation.VALENAR.validate(world)).isEmpty();
        assertThat(world.shortfalls()).isEmpty();
        assertThat(100.0 * holding[0] / land.size()).isBetween(55.0, 80.0);
        assertThat(holding[2]).isLessThan(holding[1]);
        assertThat(holding[3]).isPositive().isLessThan(holding[2]);
    }

    private static List<Location> landOf(World world) {
        return world.locations().stream()
                .filter(location -> location.kind().isLand())
                .toList();
    }
}
