package dev.landwright.suite;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.WorldRequest;
import dev.landwright.suite.report.ReportText;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CasesTest {
    /** Every claim is true, so turning each table's answers round must fail each of its rows. */
    private static final String TRUE_CLAIMS = """
            given: {facts: {slopeAvg: 1}}
            cases:
              shown class:
                expect: {derivedClass: SaltFlat}
                table:
                  - [salinity, slopeAvg, holds]
                  - [60, ~, yes]
                  - [60, 10, no]
                  - [90, ~, no]
              hidden class:
                expect: {classes: SaltFlat}
                table: [[salinity, holds], [90, yes], [59.999, no]]
              stated tags, kinds and neighbours:
                given: {tags: Salty, neighbours: {east: {}, further: {beyond: east}, furthest: {beyond: further}}}
                expect: {gates: SaltPan}
                table:
                  - [kind, further.corruption, furthest.corruption, holds]
                  - [~, 49, 50, yes]
                  - [~, 50, 0, no]
                  - [land-coastal, 0, 0, no]
              formulas run only when asked:
                given: {facts: {seaAdjacency: 20}}
                expect: {tags: Salty}
                table: [[derive, holds], [[], no], [salinity, yes]]
              formula:
                given: {facts: {seaAdjacency: 20}, neighbours: {east: {facts: {seaAdjacency: 3}}}}
                table: [[expect.facts.salinity, holds], [43, yes], [43.., yes], [..42.9, no]]
              synergy:
                given: {candidate: Saltworks, features: {SaltPan: {}}}
                expect: {synergy: 1.5}
                table: [[SaltPan.hops, SaltPan.bySynergy, holds], [2, no, yes], [3, no, no], [1, yes, no]]
              conflicts hold both ways round:
                given: {features: {other: {}}}
                expect: {conflicts: other}
                table:
                  - [candidate, other.template, other.hops, holds]
                  - [Orchard, SaltPan, 1, yes]
                  - [SaltPan, Orchard, 1, yes]
                  - [SaltPan, Orchard, 2, no]
              score:
                given: {candidate: SaltPan}
                table: [[salinity, suitability, score, holds], [40, 0.4, 0.4, yes], [39, 0.39, 0, yes]]
              start:
                expect: {start: shielded}
                table: [[tags, holds], [Shielded, yes], [[], no]]
            citadels:
              caps:
                given: {shape: LINEAR}
                table: [[size, slots, hardCap, holds], [3, 11, 4, yes], [4, 11, 5, no]]
              rolled:
                expect: {planetType: ICE, shape: COMPACT}
                table: [[temperature, shape, holds], [-20, COMPACT, yes], [15, LINEAR, no]]
            """;

    @Test
    void trueClaimsPass() {
        assertThat(SaltMod.run(TRUE_CLAIMS)).isEqualTo("27 tests: 27 passed, 0 failed.\n");
    }

    @Test
    void theirOppositesFail() {
        String opposite = TRUE_CLAIMS.replace(", yes]", ", false]").replace(", no]", ", true]");
        assertThat(SaltMod.run(opposite))
                .endsWith("2 more failed; --verbose shows them all.\n27 tests: 0 passed, 27 failed.\n");
    }

    @Test
    void aFailureShowsTheConditionAtFault() {
        assertThat(
                        SaltMod.run(
                                "cases:\n  Flat by the sea:\n    given: {facts: {seaAdjacency: 35}}\n    expect: {classes: SaltFlat}"))
                .startsWith(
                        "FAIL rules/salt.test.yaml:2: Flat by the sea\n  expected: the class SaltFlat\n    actual: classes ")
                .endsWith("""
                          rule "Flat" did not fire (rules/salt.drl:1)
                            rules/salt.drl:1:32: salinity >= 60, was 5
                                rule "Flat" when $l : Location(salinity >= 60, slopeAvg < 10) then classes.match($l, "SaltFlat"); end
                                                               ^^^^^^^^^^^^^^
                          note: salinity is not stated, so it has its default. To run its formula, add "derive: salinity" under given.

                        1 test: 0 passed, 1 failed.
                        """);
    }

    @Test
    void aFailureNamesTheRuleThatStoodInTheWay() {
        assertThat(SaltMod.run("""
                        cases:
                          forbidden: {given: {tags: Salty, neighbours: {east: {facts: {corruption: 70}}}}, expect: {gates: SaltPan}}
                          hidden: {given: {facts: {salinity: 95}}, expect: {derivedClass: SaltFlat}}
                          far: {given: {candidate: Saltworks, features: {SaltPan: {hops: 3}}}, expect: {synergy: 1.5}}
                        """))
                .contains("rule \"Not by taint\" fired (rules/salt.drl:5)", "corruption >= 50), found east")
                .contains("actual: SaltLake is shown, since its priority is higher\n  rule \"Lake\" fired")
                .contains("actual: synergy 1\n", "found none; nearest is SaltPan: hops <= 2, was 3")
                .doesNotContain("\"Pans\"", "\"Flat\"");
    }

    @Test
    void assertionsOverSeedsCountWorlds() {
        long veins =
                SaltMod.LOADED
                        .generate(WorldRequest.defaults().withSeed(2).withLocations(200))
                        .world()
                        .features()
                        .stream()
                        .filter(feature -> feature.family().equals("Travel"))
                        .count();
        Suites suites = SaltMod.suites("""
                worlds:
                  counted: {seeds: 2, locations: 200, expect: {valid: yes, families: {Travel: %d}, features: {Orchard: 0}}}
                  in half: {seeds: 1..2, locations: 200, percent: 50, expect: {families: {Travel: %<d}}}
                  missing: {seeds: 1..2, locations: 200, percent: 50, expect: {features: {Orchard: 1..}}}
                cases:
                  quick: {deny: {tags: Salty}}
                """.formatted(veins));
        assertThat(ReportText.of(suites.run(), false)).isEqualTo("""
                FAIL rules/salt.test.yaml:4: missing
                  expected: at least 1 Orchard in 50% of 2 worlds
                    actual: true in 0 (0%); seed 1: 0; seed 2: 0
                  note: To see one: landwright generate --seed 1 --locations 200 && landwright explain out/world.json --feature Orchard

                4 tests: 3 passed, 1 failed.
                """);
        assertThat(suites.worlds()).isEqualTo(2);
        assertThat(ReportText.of(suites.withoutSeeds().run(), false))
                .isEqualTo("4 tests: 1 passed, 0 failed, 3 skipped.\n");
        assertThatThrownBy(() -> suites.matching(List.of("MISSING")).withoutSeeds())
                .hasMessageEndingWith("leaves none to run.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cases: {a: {expcet: {tags: Salty}}} | 1:13: Unknown key "expcet". Did you mean "expect"?
            cases: {a: {given: {salinity: 4}, deny: {tags: Salty}}} | 1:21: Unknown key "salinity". It belongs under "facts:".
            cases: {a: {gates: SaltPan}} | 1:13: Unknown key "gates". It belongs under "expect:" or "deny:".
            cases: {a: {given: {tags: Salty}}} | 1:9: This test claims nothing, so it could never fail. Add something under "expect:".
            cases: {a: {expect: {tags: []}}} | 1:9: This test claims nothing, so it could never fail. Add something under "expect:".
            cases: {a: {deny: {tags: Salti}}} | 1:26: "Salti" is not defined under tags. Did you mean "Salty"?
            cases: {a: {given: {facts: {salinity: 140}}, deny: {tags: Salty}}} | 1:39: salinity must be a number from 0 to 100, but is "140".
            cases: {a: {given: {facts: {salinity: "1,5"}}, deny: {tags: Salty}}} | 1:39: salinity must be a number from 0 to 100, but is "1,5". Write a decimal point and no commas.
            cases: {a: {expect: {synergy: 2}}} | 1:13: This is a claim about one template. Name it under "given:", as in "candidate: Template".
            cases: {a: {given: {candidate: Orchard}, expect: {bias: 3-5}}} | 1:57: This must be a number, or a rising range such as 3..12, 3.. or ..12, but is "3-5".
            cases: {a: {given: {candidate: Orchard}, deny: {conflicts: SaltPan}}} | 1:42: "SaltPan" is not among the features that this test is given.
            cases: {a: {given: {features: {SaltPen: {}}}, deny: {tags: Salty}}} | 1:32: "SaltPen" is no template's id, so it needs the key "template". Did you mean "SaltPan"?
            cases: {a: {given: {facts: {salinity: 4}}, expect: {facts: {salinity: 4}}}} | 1:71: salinity is stated, so it cannot also be worked out from its formula.
            cases: {a: {expect: {activities: Foraj}}} | 1:13: "Foraj" is not defined under play.activities. Did you mean "Forage"?
            cases: {a: {expect: {blockers: {Forage: []}}}} | 1:13: An activity under blockers needs at least one code. To say that nothing blocks it, list it under activities.
            cases: {a: {given: {features: {Ford: {hops: 1}}}, deny: {offered: Hunt}}} | 1:32: In a test of play, hops cannot place Ford. Add a neighbour, and name it with "in".
            scenarios: {a: {steps: [{attempt: Forage}]}} | 1:13: This test claims nothing, so it could never fail. Add something under "expect:".
            scenarios: {a: {steps: [{travel: east, refused: no-route}]}} | 1:25: "east" is not among the Locations that this test is given. The choices are here.
            scenarios: {a: {steps: [{attempt: Hunt, pass: 1, expect: {at: here}}]}} | 1:25: A step makes one move. Start the next with a dash.
            cases: {a: {deny: {tags: Salty}, table: [[salinty], [1]]}} | 1:43: A column cannot be "salinty": it is no fact, and no key of given or expect. Did you mean "salinity"?
            cases: {a: {deny: {tags: Salty}, table: [[salinity, holds], [1]]}} | 1:61: This row has 1 cell, but the table has 2 columns. Write ~ to leave one as it is.
            cases: {a: {deny: {tags: Salty}, table: [[salinity, holds], [1, maybe]]}} | 1:65: holds must be true or false, but is "maybe".
            cases: {a: {deny: {tags: Salty}, table: [[salinity], [1], [1]]}} | 1:59: This row repeats the one on line 1.
            cases: {a: {deny: {tags: Salty}, table: [[salinity]]}} | 1:41: A table is a row of column names and then rows of values, each written as in "- [fertility, holds]".
            worlds: {a: {seeds: 1.., expect: {valid: yes}}} | 1:21: seeds must be a whole number, or a range of at most 10000 such as 1..20, but is "1..".
            worlds: {a: {seeds: 1}} | 1:10: This test claims nothing, so it could never fail. Add something under "expect:".
            """)
    void aFaultyTestFailsAndSaysWhy(String yaml, String message) {
        Suites suites = SaltMod.suites(yaml);
        assertThat(suites.problems()).hasSize(1);
        assertThat(suites.run().tests())
                .singleElement()
                .satisfies(test -> assertThat(test.failures())
                        .extracting(TestResult.Failure::actual)
                        .containsExactly("rules/salt.test.yaml:" + message));
    }

    @Test
    void aCrowdedCaseIsRefused() {
        String crowd = IntStream.rangeClosed(0, 100)
                .mapToObj(each -> "n" + each + ": {}")
                .collect(joining(", "));
        assertThat(SaltMod.run("cases: {a: {deny: {tags: Salty}, given: {neighbours: {" + crowd + "}}}}"))
                .contains("at most 100 neighbours");
    }

    @Test
    void aFewLinesCannotStandForEndlessWork() {
        String given = "given: {tags: [" + "Salty, ".repeat(1_000) + "]}";
        assertThatThrownBy(() ->
                        SaltMod.suites("cases: {a: {" + given + ", table: [[salinity]" + ", [1]".repeat(1_000) + "]}}"))
                .hasMessageContaining("tests are past the limit of 1000000 values");
        assertThatThrownBy(() -> SaltMod.suites(given + "\ncases:\n" + tests(1_000, "{deny: {tags: Salty}}")))
                .hasMessageContaining("tests are past the limit of 1000000 values");
        assertThatThrownBy(() -> SaltMod.suites("worlds:\n" + tests(11, "{seeds: 1..10000, expect: {valid: yes}}")))
                .hasMessageContaining("limit of 100000 seeds");
        assertThat(SaltMod.run("cases: {a: {table: [[" + "a, ".repeat(101) + "], [1]]}}"))
                .contains("at most 100 columns");
    }

    @Test
    void theTimeInScenariosIsLimitedInEachAndInAll() {
        assertThat(SaltMod.run("scenarios: {a: " + passing(20_000, "") + "}"))
                .contains("lets 200000000 ticks pass, which is past the limit of 100000.");
        assertThat(SaltMod.run("scenarios: {a: " + passing(10, "") + "}")).contains("1 passed");
        assertThat(SaltMod.run("scenarios: {a: " + passing(10, "{attempt: Forage}, ") + "}"))
                .contains("the scenario is past the limit of 100000 ticks");
        assertThatThrownBy(() -> SaltMod.suites("scenarios:\n" + tests(11, passing(10, ""))))
                .hasMessageContaining("limit of 1000000 ticks");
    }

    private static String passing(int steps, String first) {
        return "{steps: [" + first + "{pass: 10000}, ".repeat(steps) + "{expect: {at: here}}]}";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `  b: {deny: {tags: Salti}}`                    | 2 tests: 1 passed, 1 failed.
            `  b: 7`                                        | 2 tests: 1 passed, 1 failed.
            `  b: {deny: {tags: Salty}, table: [[x], [1]]}` | 2 tests: 1 passed, 1 failed.
            scenarois: {b: {}}                              | 2 tests: 1 passed, 1 failed.
            worlds: [b]                                     | 2 tests: 1 passed, 1 failed.
            given: {facts: {salinty: 1}}                    | 1 test: 0 passed, 1 failed.
            `  b: {deny: `                                  | 1 test: 0 passed, 1 failed.
            """)
    void aTypoFailsOnlyTheTestsThatItBearsOn(String line, String totals) {
        assertThat(SaltMod.run("cases:\n  a: {deny: {tags: Salty}}\n" + line)).endsWith(totals + "\n");
    }

    private static String tests(int count, String body) {
        return IntStream.range(0, count)
                .mapToObj(each -> "  t" + each + ": " + body + "\n")
                .collect(joining());
    }

    @Test
    void aRunWithNoTestsFails() {
        assertThatThrownBy(() -> SaltMod.suites("cases:")).hasMessageStartingWith("The pack has no tests.");
        assertThatThrownBy(() -> SaltMod.suites(TRUE_CLAIMS).matching(List.of("synergy", "pepper")))
                .hasMessage("No test has \"pepper\" in its name or in the name of its file.");
    }
}
