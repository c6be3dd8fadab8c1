package dev.landwright.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.TestFiles;
import dev.landwright.WorldRequest;
import dev.landwright.check.PackCheck;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import dev.landwright.suite.report.ReportText;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Assertions over seeds, held against what the worlds themselves hold. */
class WorldClaimsTest {
    private static final Path IRONWAY = Path.of("../examples/ironway");
    private static final Engine PACK = Engine.load(IRONWAY);
    private static final List<World> WORLDS = LongStream.rangeClosed(1, 3)
            .mapToObj(
                    seed -> PACK.generate(WorldRequest.defaults().withSeed(seed).withLocations(200))
                            .world())
            .toList();

    private static String run(String keys) {
        String suite = "worlds: {a: {seeds: 1..3, locations: 200, " + keys + "}}";
        return ReportText.of(
                Suites.of(PACK, List.of(new SourceFile("a.test.yaml", suite))).run(), false);
    }

    private static List<Location> land() {
        return WORLDS.stream()
                .flatMap(world -> world.locations().stream())
                .filter(location -> location.kind().isLand())
                .toList();
    }

    @Test
    void pooledCountsAndSharesAreThoseOfTheWorlds() {
        long roomless =
                land().stream().filter(location -> location.capacity() == 0).count();
        long steep = land().stream()
                .filter(location -> location.fact("gradient") >= 20)
                .count();
        long towns = WORLDS.stream()
                .flatMap(world -> world.features().stream())
                .filter(feature -> feature.family().equals("Town"))
                .count();
        int capacity = land().stream().mapToInt(Location::capacity).sum();

        assertThat(
                        run(
                                "pooled: yes, where: {on: land}, of: {families: Town}, expect: {capacities: {0: 100%}, total: 99%.., locations: 0}"))
                .contains(
                        "100% Locations of capacity 0 in 3 worlds together",
                        "in all: " + Numbers.text(100.0 * roomless / land().size()) + "%",
                        "in all: " + Numbers.text(100.0 * towns / capacity) + "%",
                        "in all: " + land().size());
        assertThat(run("pooled: yes, where: {on: land, facts: {gradient: 20..}}, expect: {locations: " + steep + "}"))
                .isEqualTo("1 test: 1 passed, 0 failed.\n");
    }

    @Test
    void eachPartIsJudgedOnItsOwn() {
        int regions = WORLDS.stream().mapToInt(world -> world.regions().size()).sum();

        assertThat(run("per: region, expect: {features: {Port: 9..}}"))
                .contains("in 100% of " + regions + " Regions", "true in 0 (0%); seed 1, Region R");
    }

    @Test
    void aRangeOfPercentCanFailOnEitherSide() {
        assertThat(run("percent: 20..80, expect: {features: {Port: 1..}}"))
                .contains("in 20 to 80% of 3 worlds", "true in 3 (100%); seed 1: ");
        assertThat(run("percent: 20..80, expect: {features: {Port: 50..}}")).contains("true in 0 (0%)");
    }

    @Test
    void aFixedCountIsConstantAndFollowsNothing() {
        assertThat(run("of: {features: Port}, expect: {constant: 0, correlation: 0.5..}"))
                .contains("actual: 1: Port", "actual: 0: Port 0");
    }

    @Test
    void aShareOfNothingMeetsNoClaim() {
        assertThat(run("where: {facts: {gradient: 1000..}}, expect: {occupied: ..5%}"))
                .contains("seed 1: a share of nothing");
    }

    @Test
    void aTestMayBringItsOwnMap(@TempDir Path folder) throws IOException {
        PackSources.read(IRONWAY).all().forEach(file -> TestFiles.write(folder.resolve(file.path()), file.text()));
        PACK.export(
                WorldRequest.defaults().withSeed(2).withLocations(200),
                folder.resolve("content/worlds/two"),
                List.of());
        String suite = "worlds: {own map: {seeds: 2, map: %s, expect: {locations: "
                + WORLDS.get(1).locations().size() + "}}}";
        Path file = folder.resolve("rules/map.test.yaml");

        Files.writeString(file, suite.formatted("content/worlds/two"));
        assertThat(ReportText.of(
                        Suites.of(Engine.load(folder))
                                .matching(List.of("own map"))
                                .run(),
                        false))
                .isEqualTo("1 test: 1 passed, 0 failed.\n");
        assertThat(ReportText.of(
                        Suites.of(Engine.load(
                                        PackSources.of(PackSources.read(folder).all())))
                                .matching(List.of("own map"))
                                .run(),
                        false))
                .contains("1 skipped");
        for (String wrong : List.of("content/worlds/too", "..")) {
            Files.writeString(file, suite.formatted(wrong));
            assertThat(PackCheck.of(PackSources.read(folder)).problems())
                    .singleElement()
                    .asString()
                    .contains("The pack has no map at");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            percent: 0, expect: {total: 1} | could never fail
            pooled: yes, per: area, expect: {total: 1} | Pooled worlds are judged as one
            where: {on: land}, expect: {constant: 1} | compare whole worlds
            of: {features: Port}, expect: {features: {Spa: 0}} | "of" leaves Spa out
            expect: {occupied: 5%5} | This must be a number
            """)
    void aFaultyTestIsRefused(String keys, String message) {
        assertThat(run(keys)).contains(message, "0 passed");
    }
}
