package dev.landwright.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import com.google.common.util.concurrent.Runnables;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SweepTest {
    private static final WorldRequest SMALL = WorldRequest.defaults().withLocations(120);
    private static final Commands COMMANDS =
            new Commands(List.of("--pack", "Ann's pack"), List.of("--locations", "120"));
    private static final Engine PACK = ironway("""
            features:
              Observatory: {name: O, description: d, family: Works, rarity: scarce, kinds: [land-inland], weights: {gradient: 1}, minCount: 1}
            """, """
            rule "<script>alert(1)</script>" when $l : Location(gradient >= 100, river >= 100) then placement.allow($l, "Observatory"); end
            """);
    private static final SweepReport REPORT = sweep(PACK, 2);

    private static Engine ironway(String catalog, String rules) {
        List<SourceFile> files =
                new ArrayList<>(PackSources.read(Path.of("../examples/ironway")).all());
        files.add(new SourceFile("catalogs/more.yaml", catalog));
        files.add(new SourceFile("rules/more.drl", rules));
        return Engine.load(PackSources.of(files));
    }

    private static SweepReport sweep(Engine pack, int threads) {
        return new Sweep(pack, SMALL, COMMANDS, true, List.of())
                .run(Seeds.parse("1..3"), threads, Runnables.doNothing());
    }

    @Test
    void countsAreThoseOfTheWorldsThemselves() {
        List<Double> towns = LongStream.rangeClosed(1, 3)
                .mapToObj(seed -> (double) PACK.generate(SMALL.withSeed(seed)).world().features().stream()
                        .filter(each -> each.templateId().equals("MarketTown"))
                        .count())
                .sorted()
                .toList();
        Spread spread = Maps.uniqueIndex(REPORT.templates(), SweepReport.TemplateRow::id)
                .get("MarketTown")
                .count();

        assertThat(List.of(spread.min(), spread.median(), spread.max())).isEqualTo(towns);
        assertThat(spread.max()).isPositive();
    }

    @Test
    void theNumberOfThreadsChangesNothing() {
        assertThat(sweep(PACK, 1)).isEqualTo(REPORT);
    }

    @Test
    void whatNeverHappensComesWithItsCauseAndCommand() {
        SweepReport.Lack lack = new SweepReport.Lack(
                "Observatory",
                3,
                1,
                0,
                1,
                "its gate is open nowhere",
                "landwright generate --seed 1 --pack 'Ann'\\''s pack' --locations 120"
                        + " && landwright explain out/world.json --feature Observatory --pack 'Ann'\\''s pack'");

        assertThat(REPORT.neverPlaced()).contains(lack);
        assertThat(REPORT.shortfalls())
                .filteredOn(each -> each.template().equals("Observatory"))
                .singleElement()
                .matches(each -> each.worlds() == 3
                        && each.cause().contains("gate closed at")
                        && each.command().equals(lack.command()));
        assertThat(REPORT.rulesNeverFired())
                .map(SweepReport.IdleRule::name)
                .contains("<script>alert(1)</script>")
                .doesNotContain("Towns grow on wheat");
    }

    @Test
    void thePageKeepsAuthorsTextAsTextAndLoadsNothing() {
        assertThat(SweepPage.of(REPORT))
                .contains("&lt;script&gt;alert(1)", "<svg")
                .doesNotContain("<script", "src=", "http:", "https:");
    }

    @Test
    void theTableHasARowForEachSeed() {
        List<String> lines = SweepCsv.of(REPORT).lines().toList();

        assertThat(lines).hasSize(4);
        assertThat(lines.get(0)).startsWith("seed,made,locations,").endsWith(",Viaduct");
        assertThat(lines.get(2)).startsWith("2,true," + REPORT.worlds().get(1).locations() + ",");
    }

    @Test
    void aFailedStartIsReportedAndTheSweepGoesOn() {
        SweepReport report = sweep(
                ironway(
                        "story: {start: {score: coal, conditions: {steep: {description: d}}}}",
                        "rule \"Steep\" when $l : Location(gradient >= 100, river >= 100) then start.meets($l, \"steep\"); end"),
                2);

        assertThat(report.failures()).map(SweepReport.Failure::seed).containsExactly(1L, 2L, 3L);
        assertThat(report.failures().get(1).command()).startsWith("landwright generate --seed 2 ");
        assertThat(SweepPage.of(report)).contains("The start condition &quot;steep&quot; failed");
        assertThat(SweepCsv.of(report)).contains("\n3,false,");
    }

    @Test
    void seedsAreRangesAndLists() {
        assertThat(Seeds.parse("7, 1..3,2,-2..-1, 9-10").values()).containsExactly(-2L, -1L, 1L, 2L, 3L, 7L, 9L, 10L);
        assertThatThrownBy(() -> Seeds.parse("9..1")).hasMessage("9..1 runs backwards. Write 1..9.");
        assertThatThrownBy(() -> Seeds.parse("1..99999999999"))
                .hasMessage("1..99999999999 is more than the limit of 10000 seeds.");
        assertThatThrownBy(() -> Seeds.parse("1...5")).hasMessageStartingWith("\"1...5\" is not a seed or a range.");
    }

    @Test
    void percentilesAreByNearestRank() {
        assertThat(Spread.of(IntStream.rangeClosed(1, 20).asDoubleStream()))
                .isEqualTo(new Spread(20, 1, 1, 5, 10, 15, 19, 20, 10.5));
    }

    @Test
    void itTellsCountsThatFollowTheLandFromFixedOnes() {
        SweepReport report = new Sweep(ironway("""
                features:
                  Mine: {name: M, description: d, family: Works, rarity: usual, kinds: [land-inland, land-coastal], weights: {traffic: 1}, minSpacing: 0, count: {oneIn: 3}}
                  Depot: {name: D, description: d, family: Works, rarity: usual, kinds: [land-coastal], weights: {traffic: 1}, count: {number: 1}}
                """, """
                rule "Mines" when $l : Location(timber >= 40) then placement.allow($l, "Mine"); end
                rule "Depots" when $l : Location() then placement.allow($l, "Depot"); end
                """), SMALL, COMMANDS, true, List.of())
                .run(Seeds.parse("1..6"), 2, Runnables.doNothing());
        Map<String, SweepReport.TemplateRow> rows = Maps.uniqueIndex(report.templates(), SweepReport.TemplateRow::id);

        assertThat(rows.get("Mine").followsLand()).isGreaterThan(0.8);
        assertThat(rows.get("Depot").followsLand()).isZero();
        assertThat(SweepText.of(report)).contains("\n  Depot: 1\n").doesNotContain("Mine: ");
    }
}
