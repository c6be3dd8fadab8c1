package dev.landwright.placement;

import static dev.landwright.placement.Rivals.ENGINE;
import static dev.landwright.placement.Rivals.SURVEY;
import static dev.landwright.placement.Rivals.WORLD;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.landwright.Heath;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Tiles;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several starts: their shares, guarantees and fairness. Each figure is counted afresh from the finished world. */
class StartsTest {
    private static final Topology MAP = Topology.of(WORLD.locations());
    private static final List<World> WORLDS = Stream.concat(
                    Stream.of(WORLD),
                    IntStream.rangeClosed(1, 4)
                            .mapToObj(seed -> ENGINE.generate(WorldRequest.defaults()
                                            .withSeed(seed)
                                            .withTiles(Tiles.of("hex:40x26"))
                                            .withWrap(true)
                                            .withStarts(4))
                                    .world()))
            .toList();

    private static List<Feature> near(World world, Start start, int hops) {
        Topology map = Topology.of(world.locations());
        Set<String> ids = map.within(map.indexOf(start.locationId()), hops).stream()
                .map(hop -> map.cell(hop.index()).id())
                .collect(Collectors.toSet());
        return world.features().stream()
                .filter(each -> ids.contains(each.locationId()))
                .toList();
    }

    private static List<String> landOf(World world, Start start) {
        Set<String> share = Set.copyOf(start.share());
        return world.locations().stream()
                .filter(each -> each.kind().isLand())
                .map(Location::id)
                .filter(share::contains)
                .toList();
    }

    private static World valid(Engine pack) {
        World world = Heath.parse(Heath.json(pack.generate(SURVEY).world()));
        assertThat(pack.validate(world)).isEmpty();
        assertThat(pack.replay(world).features()).isEqualTo(world.features());
        assertThat(pack.replay(world).starts()).isEqualTo(world.starts());
        return world;
    }

    private static Engine byHand(String... lines) {
        return Rivals.with(
                "content/hand.yaml",
                Stream.of(lines)
                        .map(line -> "{" + line + "}")
                        .collect(joining(", ", "byHand: {own: {seed: 2, edits: [", "]}}")));
    }

    @Test
    void aWorldIsStoredWholeAndPlacedAgainAlike() {
        assertThat(valid(ENGINE).starts()).hasSize(4).isEqualTo(WORLD.starts());
        assertThat(WORLD.startLocationId()).isEqualTo(WORLD.startLocationIds().get(0));
        assertThat(Heath.json(WORLD)).contains("\"startLocationIds\"");
        assertThat(Heath.json(Heath.WORLD)).contains("\"startLocationIds\"").doesNotContain("\"starts\"");
        assertThat(WORLDS)
                .allSatisfy(world -> assertThat(ENGINE.validate(world)).isEmpty());
    }

    @Test
    void everyStartMeetsTheRulesAndHasWhatIsGuaranteed() {
        assertThat(WORLDS)
                .allSatisfy(world -> assertThat(world.starts()).allSatisfy(start -> {
                    assertThat(world.location(start.locationId()).fact("soil")).isGreaterThanOrEqualTo(30);
                    assertThat(near(world, start, 0))
                            .extracting(Feature::templateId)
                            .contains("Hearth");
                    assertThat(near(world, start, 4))
                            .extracting(Feature::templateId)
                            .containsOnlyOnce("Hearth");
                    assertThat(near(world, start, 2))
                            .extracting(Feature::templateId)
                            .contains("Iron");
                    assertThat(near(world, start, 2))
                            .filteredOn(each -> each.family().equals("Food"))
                            .hasSizeGreaterThan(1);
                }));
    }

    @Test
    void theScoresAreWhatTheStartsHaveAndLieWithinTheTolerance() {
        for (World world : WORLDS) {
            for (Start start : world.starts()) {
                double resources = near(world, start, 2).stream()
                        .mapToInt(each -> each.templateId().equals("Iron")
                                ? 2
                                : each.family().equals("Home") ? 0 : 1)
                        .sum();
                assertThat(resources).isGreaterThanOrEqualTo(7);
                assertThat(start.scores())
                        .isEqualTo(Map.of("land", (double) landOf(world, start).size(), "resources", resources));
            }
            assertThat(Fairness.of(world.starts())).hasSize(2).allMatch(each -> each.ratio() >= 0.85);
        }
    }

    @Test
    void aShareIsAllTheLandThatItsStartReachesFirstOnFoot() {
        for (World world : WORLDS) {
            Topology map = Topology.of(world.locations());
            Map<String, Map<Integer, Integer>> walks =
                    Maps.toMap(world.startLocationIds(), id -> walkFrom(map.indexOf(id), map));
            for (Start start : world.starts()) {
                for (int land : Lists.transform(landOf(world, start), map::indexOf)) {
                    int nearest = Collections.min(
                            Lists.transform(List.copyOf(walks.values()), walk -> walk.getOrDefault(land, 999)));
                    assertThat(walks.get(start.locationId())).containsEntry(land, nearest);
                }
            }
            assertThat(world.starts().stream()
                            .flatMap(start -> landOf(world, start).stream())
                            .map(map::indexOf))
                    .hasSameElementsAs(walks.values().stream()
                            .flatMap(walk -> walk.keySet().stream())
                            .toList());
        }
    }

    private static Map<Integer, Integer> walkFrom(int start, Topology map) {
        Map<Integer, Integer> hops = new HashMap<>(Map.of(start, 0));
        for (Deque<Integer> next = new ArrayDeque<>(List.of(start)); !next.isEmpty(); next.remove()) {
            for (int other : map.neighbours(next.element())) {
                if (map.cell(other).kind().isLand()
                        && hops.putIfAbsent(other, hops.getOrDefault(next.element(), 0) + 1) == null) {
                    next.add(other);
                }
            }
        }
        return hops;
    }

    @Test
    void withNoMeasureOfLandTheStartsStillLieEvenly() {
        World world = valid(Rivals.edited("land: {per: share, locations: land}", ""));
        List<Integer> lands =
                Lists.transform(world.starts(), start -> landOf(world, start).size());

        assertThat(Collections.min(lands)).isGreaterThan(Collections.max(lands) * 3 / 4);
    }

    @Test
    void eachShareHasALuxuryOfItsOwnThatIsRareElsewhere() {
        for (World world : WORLDS) {
            List<String> own = new ArrayList<>();
            for (Start start : world.starts()) {
                Multiset<String> held = world.features().stream()
                        .filter(each ->
                                each.family().equals("Luxury") && start.share().contains(each.locationId()))
                        .map(Feature::templateId)
                        .collect(Collectors.toCollection(HashMultiset::create));
                String commonest = Collections.max(held, Comparator.comparingInt(held::count));
                own.add(commonest);
                assertThat(held.count(commonest)).isBetween(3, 4);
                assertThat(Heath.featuresOf(world, commonest)).hasSize(held.count(commonest) + 1);
            }
            assertThat(own).doesNotHaveDuplicates();
        }
    }

    @Test
    void aDrawWithTooFewToGoRoundReportsIt() {
        assertThat(valid(Rivals.edited(", Salt: 1}", "}")).shortfalls())
                .anyMatch(each ->
                        each.toString().contains("the draw \"luxuries\", but 0 could be placed: in the share of L"));
    }

    @Test
    void theShareIsAScopeOfFactsAndCounts() {
        World world = valid(
                Rivals.edited("Herd: {<<: *template}", "Herd: {<<: *template, count: [{per: share, number: 6}]}"));
        Set<Double> customs = new HashSet<>();
        for (Start start : world.starts()) {
            List<Location> share = Lists.transform(start.share(), world::location);
            double custom = share.get(0).fact("custom");
            customs.add(custom);
            assertThat(share)
                    .allMatch(each ->
                            each.fact("homeland") == landOf(world, start).size() && each.fact("custom") == custom);
            assertThat(Heath.featuresOf(world, "Herd"))
                    .filteredOn(each -> start.share().contains(each.locationId()))
                    .hasSize(6);
        }
        assertThat(customs).hasSize(4);
    }

    @Test
    void oneStartHasTheWholeWorldAndTheSameGuarantees() {
        World world = ENGINE.generate(Rivals.REQUEST.withStarts(1)).world();

        assertThat(ENGINE.validate(Heath.parse(Heath.json(world)))).isEmpty();
        assertThat(world.starts().get(0).share()).isEmpty();
        assertThat(world.starts().get(0).scores().get("resources")).isGreaterThanOrEqualTo(7);
        assertThat(world.locations().get(0).fact("homeland")).isEqualTo((double)
                world.locations().stream().filter(each -> each.kind().isLand()).count());
    }

    @Test
    void aMeasureOfTheGroundNearbyIsMetByTheChoiceOfSites() {
        World world = valid(Rivals.edited(
                "land: {per: share, locations: land}", "soil: {within: 1, locations: soil, tolerance: 0.05}"));

        assertThat(Fairness.of(world.starts())).anyMatch(each -> each.measure().equals("soil") && each.ratio() >= 0.95);
    }

    @Test
    void aSiteThatCannotBeSuppliedGivesWayToAnother() {
        String best = WORLD.startLocationIds().get(0);
        Engine pack = byHand("place: " + best + ", within: 2, forbid: Iron");
        World world = valid(pack);

        assertThat(world.startLocationIds()).hasSize(4).doesNotContain(best);
        assertThat(pack.replay(world).startTrace().refusals().get(MAP.indexOf(best)))
                .startsWith("it had no place for its slot \"iron\"");
        assertThat(world.starts())
                .allMatch(start -> near(world, start, 2).stream()
                        .anyMatch(each -> each.templateId().equals("Iron")));
    }

    @Test
    void topUpsAndRefusalsAreExplained() {
        List<String> reasons = Stream.of("Grain", "Herd", "Iron", "Silk", "Jade", "Tea", "Salt")
                .flatMap(template -> Rivals.GENERATION.ledger().decisions(template).stream())
                .map(each -> each.outcome() + ": " + each.reason())
                .toList();

        assertThat(reasons)
                .contains("placed: It tops up a start that was behind in \"resources\".")
                .anyMatch(each -> each.matches(
                        "unfair to a start: With it, the start L\\d+ scores \\d+ in \"resources\" but needs .*"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            minSpacing: 5  | minSpacing: 40 | room for only 1 of 4 starts: \\d+ of its \\d+ land Locations .* keep 40 hops apart
            soil >= 30     | soil > 100     | "fertile" failed at \\d+ of \\d+ land Locations
            ore >= 85      | ore > 100      | None of Iron could fill "iron" at \\d+ of the \\d+ Locations .* no gate open at \\d+
            least: 7       | least: 70      | "resources" fell short at \\d+ of the \\d+ Locations .* scores \\d+ in "resources" but needs 70
            """)
    void aFailureNamesItsCauseWithCounts(String text, String replacement, String message) {
        assertThatThrownBy(() -> Rivals.edited(text, replacement).generate(SURVEY))
                .isInstanceOf(ProblemException.class)
                .hasMessageFindingMatch(message);
    }

    @Test
    void aRuleThatAllowsOnlyOneStartIsNamed() {
        assertThatThrownBy(() -> Heath.ENGINE.generate(Heath.REQUEST.withStarts(2)))
                .hasMessageContaining("In the way: the rule \"One altar\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            score: soil           | score: homeland                  | known only after the starts are chosen
            score: soil           | score: mean(soil per share)      | known only after the starts are chosen
            locations: land       | locations: custom                | known only after the starts are made fair
            ore >= 85             | homeland >= 85                   | gate rules help to choose the starts
            per: share, locations | per: region, locations           | either per: share or a number of hops
            ', locations: land'   | ''                               | measures nothing
            'least: 7, '          | ''                               | needs the score that every start is brought up to
            least: 7              | 'least: 7, topUp: [Hearth]'      | Hearth adds nothing to resources
            'resources: {'        | 'iron: {'                        | also a slot under reserves
            per: share, distinct  | distinct                         | the world is one part
            placedBy: reservation | 'placedBy: source, influence: {strength: 1, reach: 1}, count: {per: share, most: 1}' | known only after the source Hearth is placed
            """)
    void whatCannotWorkIsRefusedWithItsReason(String text, String replacement, String message) {
        assertThatThrownBy(() -> Rivals.edited(text, replacement))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message);
    }

    @Test
    void startsThatAreSetByHandComeFirstAndStandEvenIfTheyDoNotFit() {
        String first = WORLD.startLocationIds().get(2);
        String beside = IntStream.of(MAP.neighbours(MAP.indexOf(first)))
                .mapToObj(MAP::cell)
                .filter(cell -> cell.kind().isLand())
                .findFirst()
                .orElseThrow()
                .id();
        World world = valid(byHand("place: " + first + ", start: true", "place: " + beside + ", start: true"));

        assertThat(world.startLocationIds()).hasSize(4).startsWith(first, beside);
        assertThat(world.notes()).anyMatch(note -> note.contains("the start " + beside + " is within its minSpacing"));
    }

    @Test
    void aKeptPlaceKeepsEveryStartAndShare() {
        World world = valid(byHand("place: " + WORLD.startLocationId() + ", per: province, keep: true", "roll: 3"));

        assertThat(world.startLocationIds()).isEqualTo(WORLD.startLocationIds());
        assertThat(Lists.transform(world.starts(), Start::share))
                .isEqualTo(Lists.transform(WORLD.starts(), Start::share));
        assertThat(world.features()).isNotEqualTo(WORLD.features());
    }

    @Test
    void validationHoldsSharesScoresAndFairness() {
        assertThat(faultsOf(json -> ((ObjectNode) json.at("/starts/0/scores")).put("land", 1)))
                .anyMatch(each -> each.contains("records the scores"));
        assertThat(faultsOf(json -> ((ArrayNode) json.at("/starts/0/share"))
                        .add(WORLD.startLocationIds().get(1))))
                .anyMatch(each -> each.contains("overlaps another"));
        assertThat(faultsOf(json -> ((ArrayNode) json.at("/starts/1/share")).removeAll()))
                .anyMatch(each -> each.contains("not one piece that holds its start"));
        assertThat(faultsOf(json -> ((ArrayNode) json.at("/starts/1/share")).add("L9999")))
                .anyMatch(each -> each.contains("L9999"));
        assertThat(Rivals.edited("least: 7", "least: 12").validate(WORLD))
                .anyMatch(each -> each.toString().contains("in \"resources\" but needs 12"));
        assertThat(Rivals.edited("minSpacing: 5", "minSpacing: 30").validate(WORLD))
                .anyMatch(each -> each.toString().contains("nearer than their minSpacing"));
        assertThat(Rivals.edited("number: 2", "number: 9").validate(WORLD))
                .anyMatch(each -> each.toString().contains("Fewer than 9 fill the slot \"food\""));
        assertThatThrownBy(() -> faultsOf(json -> json.remove("starts"))).hasMessageContaining("do not agree");
    }

    private static List<String> faultsOf(Consumer<ObjectNode> edit) {
        try {
            ObjectNode json = (ObjectNode) new JsonMapper().readTree(Heath.json(WORLD));
            edit.accept(json);
            return Lists.transform(ENGINE.validate(Heath.parse(json.toString())), Object::toString);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
