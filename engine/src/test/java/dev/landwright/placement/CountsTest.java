package dev.landwright.placement;

import static dev.landwright.Heath.featuresOf;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.landwright.Heath;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.engine.SurveyedMap;
import dev.landwright.location.Cell;
import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.select.Decision;
import dev.landwright.placement.select.Dice;
import dev.landwright.placement.select.Ledger;
import dev.landwright.placement.select.Lots;
import dev.landwright.placement.select.Outcome;
import dev.landwright.source.SourceFile;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts and draws, on the tests' own pack with three more templates that may stand on any land. */
class CountsTest {
    private static final SurveyedMap SURVEY = Heath.ENGINE.survey(Heath.REQUEST);
    private static final SurveyedMap[] SEEDS = IntStream.rangeClosed(1, 12)
            .mapToObj(seed ->
                    Heath.ENGINE.survey(WorldRequest.defaults().withSeed(seed).withLocations(150)))
            .toArray(SurveyedMap[]::new);
    private static final String WONDERS = """
            features:
              Arch: &wonder {name: a, description: d, family: Wonders, rarity: wonder, kinds: [land-inland, land-coastal], weights: {open: 1, traffic: 1}}
              Geyser: {<<: *wonder}
              Crater: {<<: *wonder}
            families: {Wonders: {name: Wonders}}
            rarities: {wonder: {budget: 5}}
            """;

    private static PackSources files(String catalog) {
        List<SourceFile> files = new ArrayList<>(Heath.FILES.all());
        files.add(new SourceFile("catalogs/wonders.yaml", catalog));
        files.add(new SourceFile("rules/wonders.drl", """
                rule "Wonders" when $l : Location() then placement.allow($l, "Arch"); placement.allow($l, "Crater"); end
                rule "Geysers" when $l : Location(classes contains "Wood") then placement.allow($l, "Geyser"); end
                """));
        return PackSources.of(files);
    }

    private static Engine pack(String catalog) {
        return Heath.ENGINE.reload(files(catalog));
    }

    private static String geysers(String count) {
        return WONDERS.replace("Geyser: {", "Geyser: {count: " + count + ", ");
    }

    private static World valid(Engine pack, SurveyedMap survey) {
        World world = Heath.parse(Heath.json(pack.generate(survey).world()));
        assertThat(pack.validate(world)).isEmpty();
        return world;
    }

    private static List<World> overSeeds(String catalog) {
        Engine pack = pack(catalog);
        return Stream.of(SEEDS).map(survey -> valid(pack, survey)).toList();
    }

    private static Multiset<String> by(World world, String template, Function<Cell, String> part) {
        return HashMultiset.create(Lists.transform(
                featuresOf(world, template),
                feature -> part.apply(world.location(feature.locationId()).cell())));
    }

    private static Set<String> wondersOf(Stream<Feature> features) {
        return features.filter(feature -> feature.family().equals("Wonders"))
                .map(Feature::templateId)
                .collect(Collectors.toSet());
    }

    @Test
    void aNumberIsMetWhateverTheRaritysBudget() {
        World world = valid(pack(geysers("{number: 12}")), SURVEY);

        assertThat(featuresOf(world, "Geyser")).hasSize(12);
        assertThat(featuresOf(world, "Arch")).hasSize(2);
        assertThat(world.shortfalls()).isEmpty();
    }

    @Test
    void aRangeGivesEachOfItsNumbers() {
        assertThat(overSeeds(geysers("{number: 1..3}")))
                .map(world -> featuresOf(world, "Geyser").size())
                .containsOnly(1, 2, 3);
    }

    @Test
    void eachWonderAppearsAtMostOnceAtAnySize() {
        Engine pack = pack(WONDERS.replace("{budget: 5}", "{count: {most: 1}}"));

        for (SurveyedMap survey : List.of(SEEDS[0], SURVEY)) {
            assertThat(valid(pack, survey).features())
                    .filteredOn(feature -> feature.family().equals("Wonders"))
                    .map(Feature::templateId)
                    .isNotEmpty()
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void thereIsOneForEverySoManyThatPassTheGate() {
        for (World world : overSeeds(geysers("{oneIn: 6}"))) {
            long wooded = world.locations().stream()
                    .filter(location ->
                            location.kind().isLand() && location.classes().contains("Wood"))
                    .count();
            assertThat((double) featuresOf(world, "Geyser").size())
                    .isBetween(Math.floor(wooded / 6.0), Math.ceil(wooded / 6.0));
        }
    }

    @Test
    void partsSmallerThanTheRateStillGetTheirShare() {
        assertThat(featuresOf(valid(pack(geysers("{per: province, oneIn: 12}")), SURVEY), "Geyser")
                        .size())
                .isCloseTo(
                        featuresOf(valid(pack(geysers("{oneIn: 12}")), SURVEY), "Geyser")
                                .size(),
                        within(5));
    }

    @Test
    void aChanceOfThreeInTenComesUpInAboutThreeWorldsInTen() {
        Catalog catalog = pack(geysers("{chance: 0.3}")).pack().catalog();
        Topology topology = Topology.of(Heath.WORLD.locations());

        assertThat(LongStream.rangeClosed(1, 1000)
                        .mapToObj(seed -> new Lots(
                                catalog, topology, (any, at) -> true, new Dice(topology, new HashNoise(), seed)))
                        .filter(lots -> lots.whyLeftOut("Geyser", 0) == null)
                        .count())
                .isBetween(260L, 340L);
        assertThat(overSeeds(geysers("{number: 1, chance: 0.3}")))
                .allMatch(world -> world.shortfalls().isEmpty())
                .map(world -> featuresOf(world, "Geyser").size())
                .containsOnly(0, 1);
    }

    @Test
    void aMinimumForEachPartIsMetOrExplained() {
        World world = valid(pack(geysers("{per: province, least: 1}")), SURVEY);
        Set<String> bare = world.locations().stream()
                .filter(location -> location.kind().isLand())
                .map(location -> location.cell().provinceId())
                .collect(Collectors.toCollection(TreeSet::new));
        bare.removeAll(by(world, "Geyser", Cell::provinceId));

        assertThat(featuresOf(world, "Geyser")).hasSizeGreaterThan(5);
        assertThat(world.locations())
                .filteredOn(location -> bare.contains(location.cell().provinceId())
                        && location.kind().isLand())
                .isNotEmpty()
                .noneMatch(location -> location.classes().contains("Wood") && location.capacity() > 0);
        assertThat(world.shortfalls())
                .singleElement()
                .asString()
                .matches(
                        "A count asks for 1 of Geyser, but 0 could be placed: in Province P\\d+, .*gate closed at \\d+.*");
    }

    @Test
    void ceilingsHoldForLandmassesAndWithinHops() {
        World spread = valid(pack(geysers("{within: 3, most: 2}, budget: 1000")), SURVEY);
        Topology topology = Topology.of(spread.locations());
        Multiset<String> held = by(spread, "Geyser", Cell::id);

        assertThat(IntStream.range(0, topology.size())
                        .map(centre -> topology.within(centre, 3).stream()
                                .mapToInt(hop ->
                                        held.count(topology.cell(hop.index()).id()))
                                .sum())
                        .max())
                .hasValue(2);

        List<World> worlds = overSeeds(geysers("{per: landmass, number: 1}"));
        assertThat(worlds).anyMatch(world -> featuresOf(world, "Geyser").size() > 1);
        for (World world : worlds) {
            Topology map = Topology.of(world.locations());
            Parts landmasses = new Parts(map, Scope.LANDMASS, 0);
            assertThat(featuresOf(world, "Geyser"))
                    .map(feature -> landmasses.holding(map.indexOf(feature.locationId())))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aFamilysCountIsSharedByItsTemplates() {
        World world = valid(pack(WONDERS.replace("name: Wonders", "name: Wonders, count: {number: 15}")), SURVEY);

        assertThat(world.features())
                .filteredOn(feature -> feature.family().equals("Wonders"))
                .hasSize(15);
    }

    @Test
    void eachWorldDrawsItsOwnFew() {
        List<Set<String>> drawn =
                overSeeds(WONDERS + "draws: {few: {pick: 2, from: {Arch: 8, Geyser: 1, Crater: 1}}}").stream()
                        .map(world -> wondersOf(world.features().stream()))
                        .toList();

        assertThat(drawn).allMatch(wonders -> wonders.size() == 2);
        assertThat(Set.copyOf(drawn)).hasSizeGreaterThan(1);
        assertThat(drawn).filteredOn(wonders -> wonders.contains("Arch")).hasSizeGreaterThan(9);
    }

    @Test
    void eachAreaDrawsFromWhatItsWorldDrew() {
        World world = valid(pack(WONDERS + """
                draws:
                  local: {per: area, from: {Arch: 1, Geyser: 1, Crater: 1}}
                  wide: {pick: 2, from: {Arch: 1, Geyser: 1, Crater: 1}}
                """), SURVEY);
        Map<String, List<Feature>> byArea = world.features().stream()
                .filter(feature -> feature.family().equals("Wonders"))
                .collect(groupingBy(
                        feature -> world.location(feature.locationId()).cell().areaId()));

        assertThat(wondersOf(world.features().stream())).hasSize(2);
        assertThat(byArea.values())
                .hasSizeGreaterThan(5)
                .allMatch(own -> wondersOf(own.stream()).size() == 1);
    }

    @Test
    void aLongerListKeepsEachPickThatTheNewcomerDoesNotTake() {
        List<World> before = overSeeds(
                WONDERS.replace("Crater: {", "Crater: {budget: 0, ") + "draws: {one: {from: {Arch: 1, Geyser: 1}}}");
        List<World> after = overSeeds(WONDERS + "draws: {one: {from: {Crater: 1, Arch: 1, Geyser: 1}}}");

        for (int i = 0; i < SEEDS.length; i++) {
            assertThat(wondersOf(after.get(i).features().stream()))
                    .isIn(Set.of("Crater"), wondersOf(before.get(i).features().stream()));
        }
    }

    @Test
    void theLedgerNamesTheLot() {
        GeneratedWorld made =
                pack(WONDERS + "draws: {one: {from: {Arch: 1, Geyser: 0}}}").generate(SURVEY);

        assertThat(made.ledger().budgetOf("Geyser")).isZero();
        assertThat(made.ledger().decisions("Geyser"))
                .filteredOn(decision -> decision.outcome() == Outcome.NOT_DRAWN)
                .map(Decision::reason)
                .containsOnly("The draw \"one\" picked Arch for the world.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {most: 1}                | exceeds the budget of 1 for Geyser.
            {oneIn: 10000}           | exceeds the budget of 0 for Geyser.
            {chance: 0.0001}         | was not drawn. The chance of 0.01% for Geyser did not come up in the world.
            {least: 3}               | A count asks for 3 of Geyser, but 2 were placed, and the world reports no shortfall.
            """)
    void validationHoldsAStoredWorldToItsCounts(String count, String violation) {
        World world = valid(pack(WONDERS), SURVEY);

        assertThat(pack(geysers(count)).validate(world))
                .isNotEmpty()
                .allMatch(each -> each.toString().endsWith(violation));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                           | This count says nothing.
            {number: 0.25}               | number must be whole. For a Feature that only some worlds have, add a chance.
            {number: 5..2}               | number must be a rising range, but is "5..2". Write 2..5.
            {number: 2..}                | number must be a number, or a range with both its ends
            {number: 2-5}                | number must be a number, or a range such as 2..5, but is "2-5".
            {number: 2, oneIn: 9}        | number and oneIn both say how many
            {least: 3, most: 2}          | most is 2, but this count asks for at least 3.
            {chance: 30}                 | chance must be from 0 to 1
            {per: location, chance: 0.1} | This would be a roll for each Location
            {within: 2, oneIn: 9}        | This would be a roll for each Location
            {per: area, within: 2, most: 1} | within counts around each Location
            {per: regoin, most: 1}       | Did you mean "region"?
            """)
    void aFaultyCountIsRefused(String count, String message) {
        assertThatThrownBy(() -> pack(geysers(count))).hasMessageContaining(message);
    }

    @Test
    void aDrawCannotMixSourcesWithOtherTemplates() {
        assertThatThrownBy(() -> pack(WONDERS + "draws: {mixed: {from: {Rift: 1, Arch: 1}}}"))
                .hasMessageContaining("Give the sources a draw of their own.");
    }

    @Test
    void aTemplateThatWouldBeCrowdedOutGetsItsFirstPlace() {
        String crowded = WONDERS.replace("Geyser: {", "Geyser: {weights: {open: 1, wood: -0.1}, ")
                .replace("Arch: &wonder {", "Arch: &wonder {minSpacing: 0, ")
                .replace("{budget: 5}", "{budget: 10000}");

        assertThat(featuresOf(valid(pack(crowded), SURVEY), "Geyser")).isEmpty();
        assertThat(featuresOf(
                        valid(pack(crowded.replace("Geyser: {", "Geyser: {count: {first: 2}, ")), SURVEY), "Geyser"))
                .hasSize(2);
        assertThat(valid(pack(geysers("{first: 5000}")), SURVEY).shortfalls()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        [{least: 1}, {chance: 0.1}] |
        {least: 1}                  | draws: {one: {from: {Geyser: 1, Arch: 99}}}
        """)
    void aMinimumOutweighsAChanceOrADrawOfItsOwnScope(String count, String draws) {
        assertThat(overSeeds(geysers(count) + (draws == null ? "" : draws)))
                .allSatisfy(world -> assertThat(featuresOf(world, "Geyser").size()
                                + world.shortfalls().size())
                        .isPositive())
                .filteredOn(world -> featuresOf(world, "Geyser").isEmpty())
                .allSatisfy(world -> assertThat(world.shortfalls().toString()).doesNotContain("not drawn"));
    }

    @Test
    void aMinimumThatNarrowerChancesLeaveNoGroundIsExplained() {
        World world = valid(pack(geysers("[{least: 1}, {per: region, chance: 0.0001}]")), SURVEY);

        assertThat(world.shortfalls()).singleElement().asString().contains("asks for 1 of Geyser", "not drawn");
    }

    @Test
    void aCeilingKeepsThePlaceThatARarityHoldsFirst() {
        Catalog catalog = pack(geysers("{most: 1}").replace("{budget: 5}", "{count: {first: 1}}"))
                .pack()
                .catalog();

        assertThat(catalog.limitsOf(catalog.template("Geyser")).counts())
                .map(Object::toString)
                .contains("at most 1 in the world", "1 ahead of the queue in the world");
    }

    @Test
    void aDrawIsToldAsADraw() {
        Ledger ledger = pack(WONDERS + "draws: {one: {from: {Crater: 0, Arch: 1}}}")
                .generate(SURVEY)
                .ledger();

        assertThat(ledger.countsOf("Arch")).contains("Arch: in a draw for the world, where it was picked.");
        assertThat(ledger.countsOf("Crater")).contains("Crater: in a draw for the world, where it was not picked.");
    }

    @Test
    void theBudgetOfAllFeaturesIsNamedOnceItIsFull() {
        assertThat(countsOfArchWith("landBudget: 10"))
                .anyMatch(line -> line.startsWith("all Features on land: at most 10 for each 1,000"));
        assertThat(countsOfArchWith("landBudget: 10000")).noneMatch(line -> line.startsWith("all Features on"));
    }

    private static List<String> countsOfArchWith(String landBudget) {
        List<SourceFile> files = files(WONDERS).all().stream()
                .map(file -> new SourceFile(file.path(), file.text().replace("landBudget: 500", landBudget)))
                .toList();
        return Heath.ENGINE
                .reload(PackSources.of(files))
                .generate(SURVEY)
                .ledger()
                .countsOf("Arch");
    }
}
