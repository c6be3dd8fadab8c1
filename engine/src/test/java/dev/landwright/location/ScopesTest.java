package dev.landwright.location;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.landwright.Game;
import dev.landwright.Heath;
import dev.landwright.Mod;
import dev.landwright.WideHeath;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.expression.LabelTest;
import dev.landwright.expression.Reach;
import dev.landwright.facts.Facts;
import dev.landwright.files.AtomicFiles;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.derive.Labeller;
import dev.landwright.location.derive.LocalDerivation;
import dev.landwright.location.finished.FinishedLocation;
import dev.landwright.location.finished.FinishedLocations;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.pack.load.PackSources;
import dev.landwright.play.Opening;
import dev.landwright.play.moves.GameState;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import dev.landwright.terrain.earth.Footprint;
import dev.landwright.world.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScopesTest {
    private static final List<Location> ALL = WideHeath.WORLD.locations();
    private static final Topology TOPOLOGY = Topology.of(ALL);

    private static DoubleStream among(
            Location own, Function<Cell, String> part, Predicate<Location> counted, String fact) {
        return ALL.stream()
                .filter(other -> part.apply(other.cell()).equals(part.apply(own.cell())))
                .filter(counted)
                .mapToDouble(other -> other.fact(fact));
    }

    private static Stream<Location> near(Location own, int hops) {
        return TOPOLOGY.within(TOPOLOGY.indexOf(own.id()), hops).stream().map(hop -> ALL.get(hop.index()));
    }

    private static void isEverywhere(String fact, ToDoubleFunction<Location> expected) {
        assertThat(ALL.stream().map(each -> each.fact(fact)).distinct())
                .as(fact)
                .hasSizeGreaterThan(1);
        ALL.forEach(each -> assertThat(each.fact(fact))
                .as("%s of %s", fact, each.id())
                .isCloseTo(expected.applyAsDouble(each), within(0.0011)));
    }

    @Test
    void figuresAreThoseOfAPlainSearchAndAreNotCutOffAtAHundred() {
        isEverywhere(
                "areaWood",
                own -> among(own, Cell::areaId, other -> other.kind().isLand(), "wood")
                        .average()
                        .orElse(0));
        isEverywhere(
                "provinceTrees",
                own -> among(own, Cell::provinceId, other -> true, "trees").sum());
        isEverywhere(
                "nearBlight",
                own -> near(own, 2)
                                .mapToDouble(other -> other.fact("blight"))
                                .max()
                                .orElseThrow()
                        - among(own, Cell::areaId, other -> true, "blight")
                                .min()
                                .orElseThrow());
        assertThat(ALL).anyMatch(each -> each.fact("provinceTrees") > 100);
    }

    private static List<Double> onAStrip(String formula, double... salt) {
        Catalog catalog = Strips.modded("facts:\n  salt: {group: t, description: S., measure: layer.salt, min: -9}\n"
                + "  own: {group: t, description: O., formula: '" + formula + "'}");
        LocationKind land = LocationKind.LAND_COASTAL;
        Geography strip =
                Strips.of(Map.of("layer.salt", salt), Map.of(), land, land, land, LocationKind.WATER_COAST, land);
        return FactDerivation.start(catalog, new HashNoise(), 1, strip, new Topology(strip.cells())).facts().stream()
                .map(facts -> facts.get("own"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rank(salt per world)                   | 2 2 5 1 4
            rank(salt per world where land)        | 1 1 4 5 3
            rank(salt per landmass)                | 1 1 3 1 1
            rank(0 * salt per world)               | 1 1 1 1 1
            count(salt per World)                  | 4 4 4 4 4
            count(salt > 0 within 1)               | 2 2 2 1 1
            min(salt within 1)                     | 7 -3 -3 -3 0
            sum(salt per landmass)                 | 11 11 11 9 0
            mean(salt per world where salt > 50)   | 0 0 0 0 0
            max(salt per world where salt > 50)    | 0 0 0 0 0
            max(salt, 1) + land                    | 8 8 2 9 2
            """)
    void tiesEmptyScopesAndLocationsThatAreLeftOut(String formula, String expected) {
        assertThat(onAStrip(formula, 7, 7, -3, 9, 0))
                .isEqualTo(Splitter.on(' ')
                        .splitToStream(expected)
                        .map(Double::valueOf)
                        .toList());
    }

    @Test
    void noiseIsSharedByAPartAndByNoOther() {
        assertThat(ALL.stream()
                        .map(each -> List.of(each.cell().areaId(), each.fact("luck")))
                        .distinct())
                .hasSameSizeAs(WideHeath.WORLD.areas());
        assertThat(ALL.stream().map(each -> each.fact("luck")).distinct()).hasSameSizeAs(WideHeath.WORLD.areas());
    }

    @Test
    void factsAndLabelsBuildOnOneAnotherInStages() {
        long deep =
                ALL.stream().filter(each -> each.derivedClass().equals("Deep")).count();

        isEverywhere(
                "woods",
                own -> near(own, 1)
                        .filter(other -> other.classes().contains("Wood"))
                        .count());
        isEverywhere(
                "dripping",
                own -> near(own, 1)
                        .skip(1)
                        .filter(other -> other.tags().contains("Dripping"))
                        .count());
        assertThat(deep).isPositive();
        assertThat(ALL)
                .allMatch(each -> each.fact("deepWoods") == deep)
                .allMatch(
                        each -> each.classes().contains("Deep") == (each.kind().isLand() && each.fact("woods") >= 5));
        assertThat(WideHeath.ENGINE.validate(WideHeath.WORLD)).isEmpty();
        assertThat(WideHeath.ENGINE.replay(WideHeath.WORLD).features()).isEqualTo(WideHeath.WORLD.features());
    }

    @Test
    void rulesCompareParentsAndAnIdThatTheMapLacksIsNoted() {
        String region = WideHeath.WORLD
                .location(Heath.featuresOf(WideHeath.WORLD, "Fern").get(0).locationId())
                .cell()
                .regionId();
        World world = WideHeath.edited("areaWood > 5", "regionId == \"" + region + "\", areaId != \"Nowhere\"")
                .generate(Heath.REQUEST)
                .world();

        assertThat(Heath.featuresOf(world, "Fern"))
                .isNotEmpty()
                .map(fern -> world.location(fern.locationId()))
                .allMatch(own -> own.cell().regionId().equals(region)
                        && near(own, 1)
                                .anyMatch(other -> !other.cell()
                                        .provinceId()
                                        .equals(own.cell().provinceId())));
        assertThat(world.notes())
                .contains("The rule \"Ferns\" asks for the areaId \"Nowhere\", which this map does not have.");
    }

    @Test
    void validationHoldsAFigureToItsFormula() {
        World edited = Heath.parse(
                Heath.json(WideHeath.WORLD).replaceFirst("\"provinceTrees\":[\\d.]+", "\"provinceTrees\":1234"));

        assertThat(WideHeath.ENGINE.validate(edited))
                .singleElement()
                .asString()
                .contains("provinceTrees 1234, but its formula gives");
    }

    @Test
    void afterShiftsInPlayFactsAreWhatAWorldMadeSoWouldHave() {
        Catalog catalog = WideHeath.ENGINE.pack().catalog();
        Labeller labeller = new Labeller(catalog, WideHeath.ENGINE.rules());
        LocalDerivation play =
                new LocalDerivation(catalog, labeller, new HashNoise(), WideHeath.WORLD.seed(), TOPOLOGY, ALL);
        List<Facts> facts = new ArrayList<>(Lists.transform(ALL, Location::facts));
        List<Location> pinned = new ArrayList<>(ALL);
        Set<Integer> felled = new HashSet<>();
        for (Location deep : ALL.stream()
                .filter(each -> each.tags().contains("Dripping"))
                .limit(4)
                .toList()) {
            int cell = TOPOLOGY.indexOf(deep.id());
            felled.add(cell);
            play.follow(
                            facts::get,
                            labeller.label(TOPOLOGY, facts)::get,
                            (at, fact) -> felled.contains(at) && fact.equals("trees") ? -100 : 0,
                            Map.of("trees", Set.of(cell)))
                    .forEach(facts::set);
            pinned.set(cell, Strips.pinned(deep, Map.of("trees", 0.0)));
        }
        List<Facts> afresh = FactDerivation.resume(catalog, new HashNoise(), WideHeath.WORLD.seed(), pinned, TOPOLOGY)
                .byItsOwnFormulas()
                .labelledBy(all -> labeller.label(TOPOLOGY, all))
                .facts();

        assertThat(facts).isEqualTo(afresh);
        assertThat(facts.get(0).get("deepWoods")).isLessThan(ALL.get(0).fact("deepWoods"));
    }

    @Test
    void aGameFollowsThemAndItsSaveKeepsThem() throws IOException {
        Location deep = ALL.stream()
                .filter(each -> each.fact("woods") == 5 && each.classes().equals(List.of("Deep", "Wood", "Heath")))
                .findFirst()
                .orElseThrow();
        PackSources clearing = PackSources.of(WideHeath.ENGINE.pack().files().all().stream()
                .map(file -> new SourceFile(file.path(), file.text().replace("trees: -10}", "trees: -100}")))
                .toList());
        Engine engine = WideHeath.ENGINE.reload(clearing);
        Game game = engine.newGame(WideHeath.WORLD, Opening.USUAL.withCharacterAt(deep.id()));
        for (int attempt = 0; attempt < 2; attempt++) {
            game = game.perform(deep.id(), "Fell", "").andWait().game();
        }
        Game opened = engine.openSave(new ByteArrayInputStream(AtomicFiles.Content.bytesOf(game::save)), "save.json");

        for (Game each : List.of(game, opened)) {
            GameState state = GameState.of(each.playthrough());
            assertThat(state.facts(TOPOLOGY.indexOf(deep.id())).get("woods")).isLessThan(5);
            assertThat(state.facts(0).get("deepWoods")).isLessThan(deep.fact("deepWoods"));
        }
    }

    @Test
    void aGameUnderOtherRulesCountsTheLabelsThatThoseGive() {
        Game game = WideHeath.edited("woods >= 5", "woods >= 99").newGame(WideHeath.WORLD);

        assertThat(GameState.of(game.playthrough()).facts(0).get("deepWoods")).isZero();
    }

    private static final String PLACES = """
            facts:
              east: {group: place, description: East., measure: position.x}
              south: {group: place, description: South., measure: position.y}
              latitude: {group: place, description: Latitude., measure: position.latitude, fallback: 12}
              size: {group: place, description: Size., measure: graph.bodySize}
              order: {group: place, description: Rank., measure: graph.bodyRank}
            """.stripTrailing();

    @Test
    void finishedLocationsHaveRanksAndPositionsAndWhatTheySupplyStands() {
        Engine engine = Engine.load(PackSources.of(List.of(new SourceFile("content/pack.yaml", PLACES + """

                  mass: {group: place, description: A sum., formula: sum(size per world where land)}
                pack: {id: isles, name: Isles}
                terrain: {covers: {grass: Grass.}, biomes: {plain: {temperature: 9, moisture: 50, cover: {grass: 100}}}}
                """))));
        World world = engine.generate(WorldRequest.defaults()
                        .withFinished(FinishedLocations.of(List.of(
                                FinishedLocation.of("isle", LocationKind.LAND_COASTAL)
                                        .bordering("sea")
                                        .with("mass", 1)
                                        .with("latitude", -40),
                                FinishedLocation.of("port", LocationKind.LAND_COASTAL)
                                        .bordering("sea", "hill"),
                                FinishedLocation.of("hill", LocationKind.LAND_INLAND),
                                FinishedLocation.of("sea", LocationKind.WATER_COAST)))))
                .world();

        assertThat(Stream.of("isle", "port", "hill", "sea")
                        .map(world::location)
                        .map(each -> List.of(each.fact("order"), each.fact("mass"), each.fact("latitude"))))
                .containsExactly(
                        List.of(2.0, 1.0, -40.0),
                        List.of(1.0, 5.0, 12.0),
                        List.of(1.0, 5.0, 12.0),
                        List.of(1.0, 5.0, 12.0));
        assertThat(world.locations()).allSatisfy(each -> {
            assertThat(each.fact("east"))
                    .isCloseTo(100 * each.cell().centroid().x() / world.widthMetres(), within(0.001));
            assertThat(each.fact("south"))
                    .isCloseTo(100 * each.cell().centroid().y() / world.heightMetres(), within(0.001));
        });
        assertThat(engine.validate(world)).isEmpty();
    }

    @Test
    void latitudeFallsSouthwardsOnAContinentAndIsTheTrueOneOnEarth() {
        Engine engine = Engine.load(Mod.of(PLACES, ""));
        List<Location> southwards = engine.generate(Heath.REQUEST).world().locations().stream()
                .sorted(Comparator.comparingDouble(
                        each -> each.cell().centroid().y()))
                .toList();
        World baltic = engine.generate(
                        engine.open(Path.of("../content/worlds/baltic")).withLocations(400))
                .world();
        Footprint earth = new Footprint(requireNonNull(baltic.terrain().georeference()));

        assertThat(southwards).map(each -> each.fact("latitude")).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(southwards.get(0).fact("latitude"))
                .isGreaterThan(Iterables.getLast(southwards).fact("latitude") + 1);
        assertThat(baltic.locations())
                .allSatisfy(each -> assertThat(each.fact("latitude"))
                        .isBetween(50.0, 70.0)
                        .isCloseTo(
                                earth.degreesAt(each.fact("east") / 100, each.fact("south") / 100)[1], within(0.002)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sum(trees per province) | sum(trees)                      | sum takes one value and a scope, with no comma between.
            sum(trees per province) | sum(trees per county)           | After per comes one of province, area, region, share, landmass, world.
            sum(trees per province) | sum(trees within 7)             | After within comes a number of hops from 1 to 6.
            sum(trees per province) | sum(trees where land)           | Say over what first
            sum(trees per province) | abs(trees per area)             | abs takes no scope.
            sum(trees per province) | sumAround(trees per area)       | sumAround takes one argument, and no scope.
            sum(trees per province) | sum(max(trees within 1) per area) | make the inner part a fact
            sum(trees per province) | noise("a" within 1)             | write mean(noise("ore") within 2)
            contains "Wood" within  | contains "Wod" within           | "Wod" is not defined under classes. Did you mean "Wood"?
            areaWood > 5          | mean(wood per region) > 5       | Add one with "formula: mean(wood per region)".
            contains "Wood" within  | contains "Deep" within          | circle: the class Deep needs the rule "Deep", which needs woods, which needs the class Deep.
            woods >= 5              | dripping >= 5                   | needs dripping, which needs the tag Dripping, which needs the rule "Dripping", which needs the class Deep.
            `tags:`                 | `routes: {cost: woods}\\ntags:` | woods is not known until classes and tags are settled, which is after routes are found.
            `"Fern")`               | `"Fern"); end rule "R" when $l : Location(woods > 1) then placement.allow($l, "Rift")` | woods is settled only after the sources are placed
            """)
    void aMistakeIsNamedOnce(String text, String replacement, String message) {
        assertThatThrownBy(() -> WideHeath.edited(text, replacement.replace("\\n", "\n")))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        fault -> assertThat(fault.problems())
                                .singleElement()
                                .satisfies(
                                        problem -> assertThat(problem.message()).contains(message)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "when $l : Location(land, $n : woods, $n > 1)",
                "when $l : Location() forall(Neighbour(of == $l, woods > 1))",
                "when $l : Location() accumulate(Neighbour(of == $l, $w : woods); $s : sum($w); $s > 3)",
                "when $l : Location(woods > 1) then end rule \"Child\" extends \"Deep\" when Location(this == $l, land)"
            })
    void aCircleIsFoundThroughEveryFormOfRule(String conditions) {
        List<SourceFile> files = WideHeath.files("contains \"Wood\" within", "contains \"Deep\" within").all().stream()
                .map(file -> new SourceFile(
                        file.path(), file.text().replace("when $l : Location(land, woods >= 5)", conditions)))
                .toList();

        assertThatThrownBy(() -> Engine.load(PackSources.of(files))).hasMessageContaining("These go round in a circle");
    }

    @Test
    void stagesAreBounded() {
        assertThat(chainOf(LabelTest.MOST_STAGES)
                        .generate(Heath.REQUEST)
                        .world()
                        .locations())
                .allMatch(each -> each.fact("f" + LabelTest.MOST_STAGES) == 1);
        assertThatThrownBy(() -> chainOf(LabelTest.MOST_STAGES + 1)).hasMessageContaining("at most 8 deep");
    }

    private static Engine chainOf(int stages) {
        List<SourceFile> files = new ArrayList<>(Heath.FILES.all());
        for (int stage = 1; stage <= stages; stage++) {
            files.add(new SourceFile(
                    "catalogs/" + stage + ".yaml",
                    "tags: {T#: {description: T.}}\nfacts: {f#: {group: t, description: F., formula: tags contains \"T#\"}}"
                            .replace("#", "" + stage)));
            files.add(new SourceFile(
                    "rules/" + stage + ".drl",
                    "rule \"T#\" when $l : Location(%s) then tags.add($l, \"T#\"); end"
                            .replace("#", "" + stage)
                            .replace("%s", stage == 1 ? "" : "f" + (stage - 1) + " > 0")));
        }
        return Engine.load(PackSources.of(files));
    }

    @Test
    void formulasKnowEveryScopeOfCounts() {
        assertThat(Reach.SCOPES)
                .isEqualTo(Stream.of(Scope.values())
                        .filter(scope -> scope != Scope.LOCATION)
                        .map(Scope::toString)
                        .toList());
    }
}
