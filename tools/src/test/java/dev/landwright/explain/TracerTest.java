package dev.landwright.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.engine.Engine;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.LocationFact;
import dev.landwright.facts.matched.NeighbourFact;
import dev.landwright.facts.matched.Place;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.load.PackSources;
import dev.landwright.rules.FactType;
import dev.landwright.rules.Rule;
import dev.landwright.source.SourceFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TracerTest {
    private static final String RULES = """
            rule "Lush"
            when
                $l : Location(fertility >= 55, (hillCoverage + rockyCoverage) * 2 > max(slopeAvg, 1),
                    moisture < -1 || tags contains "Fertile", !(kind in ("water-open", "land-inland")))
                $wet : Neighbour(of == $l, moisture >= 60) // ends ")" here
                exists Neighbour(of == $l, id != $wet.id, moisture > $l.moisture)
                not Neighbour(of == $l, corruption >= 30)
                exists Neighbour(of == $l, corruption >= 50)
            then
                placement.allow($l, "OreVein");
            end
            """;

    private static final Engine MOD = Engine.load(PackSources.of(List.of(
            new SourceFile("content/pack.yaml", "pack: {id: mod, name: Mod, base: built-in}"),
            new SourceFile("rules/mod.drl", RULES))));

    private static final RuleTrace TRACE = trace();

    private static RuleTrace trace() {
        LocationFact here =
                new LocationFact(place("here", Map.of("fertility", 41.0, "hillCoverage", 2.0, "slopeAvg", 9.0)));
        List<Object> facts =
                List.of(here, new NeighbourFact(here, place("east", Map.of("moisture", 70.0, "corruption", 45.0)), 1));
        List<Rule> lush = MOD.rules().rules().stream()
                .filter(rule -> rule.name().equals("Lush"))
                .toList();
        return new Tracer(MOD.rules()).trace(lush, facts).get(0);
    }

    private static Place place(String id, Map<String, Double> stated) {
        Facts facts =
                Facts.of(MOD.rules().vocabulary().numbersOf(FactType.LOCATION), name -> stated.getOrDefault(name, 0.0));
        return new Place(
                id, LocationKind.LAND_INLAND, "P1", "A1", "R1", facts, List.of(), List.of("Exposed"), Map.of());
    }

    @Test
    void saysWhatEachFailedConditionMet() {
        assertThat(TRACE.fired()).isFalse();
        assertThat(TRACE.failed())
                .extracting(ConditionTrace::found)
                .containsExactly(
                        "was 41",
                        "hillCoverage was 2, rockyCoverage was 0, slopeAvg was 9",
                        "moisture was 0, tags was [Exposed]",
                        "kind was land-inland",
                        "had to choose from east",
                        "found east",
                        "found none; nearest is east: corruption >= 50, was 45");
    }

    @Test
    void marksEachConditionExactlyInItsSource() {
        assertThat(TRACE.source()).isEqualTo(RULES.lines().toList());
        assertThat(TRACE.conditions())
                .extracting(verdict -> TRACE.source()
                        .get(verdict.at().line() - 1)
                        .substring(verdict.at().column() - 1, verdict.at().endColumn() - 1))
                .containsExactly(
                        "fertility >= 55",
                        "(hillCoverage + rockyCoverage) * 2 > max(slopeAvg, 1)",
                        "moisture < -1 || tags contains \"Fertile\"",
                        "!(kind in (\"water-open\", \"land-inland\"))",
                        "Neighbour(of == $l, moisture >= 60)",
                        "exists Neighbour(of == $l, id != $wet.id, moisture > $l.moisture)",
                        "not Neighbour(of == $l, corruption >= 30)",
                        "exists Neighbour(of == $l, corruption >= 50)");
    }

    @Test
    void underlinesAFailedCondition() {
        assertThat(TraceText.full(TRACE)).startsWith("""
                rule "Lush" did not fire (rules/mod.drl:1)
                  rules/mod.drl:3:19: fertility >= 55, was 41
                      $l : Location(fertility >= 55, (hillCoverage + rockyCoverage) * 2 > max(slopeAvg, 1),
                                    ^^^^^^^^^^^^^^^
                """);
    }
}
