package dev.landwright.suite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** That claims of play can fail, and how they say so. The built-in suites show that they can pass. */
class PlayCasesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {expect: {activities: Forage}} | Forage can be done | Forage is blocked by threat-present (
            {deny: {activities: Fight on pack}} | Fight on pack cannot be done | Fight on pack can be done
            {expect: {offered: Fight on vein}} | Fight on vein is offered | Fight on vein is not offered. On offer:
            {expect: {blockers: {Hunt: threat-present}}} | Hunt is blocked by threat-present | Hunt can be done
            {deny: {blockers: {BuildBoat: lacks}}} | BuildBoat is offered, and not blocked by lacks | BuildBoat is not offered
            {attempt: Forage, expect: {at: here}} | Forage can be done | Forage is blocked by threat-present (
            {attempt: Hunt, refused: lacks} | Hunt is blocked by lacks | Hunt can be done
            {attempt: Forage, refused: lacks} | Forage is blocked by lacks | Forage is blocked by threat-present (
            {attempt: BuildBoat, refused: lacks} | BuildBoat is blocked by lacks | BuildBoat is blocked by not-offered (
            {travel: bay, expect: {at: bay}} | the way to bay is open | the way to bay is blocked by needs-vessel (
            {travel: east, refused: no-route} | the way to east is blocked by no-route | the way to east is open
            {travel: east, expect: {at: here}} | at here | at east
            {grant: {coin: 3}, expect: {holdings: {coin: 4..}}} | coin at least 4 | coin 3
            {expect: {founded: yes}} | founded true | founded false
            {in: east, deny: {knowledge: Surveyed}} | knowledge other than Surveyed | knowledge Surveyed
            {finish: Fight, expect: {features: {pack: {handling: Secured}}}} | pack with handling Secured | pack with handling Handled
            {in: east, expect: {channels: {ThreatLevel: 1}}} | ThreatLevel 1 | ThreatLevel 7
            {grant: {coin: -1}, expect: {at: here}} | the grant is open | the grant is blocked by lacks (
            {edit: {move: east}, refused: lacks} | the edit is blocked by lacks | the edit is open
            {edit: {on: vein, effects: {removes: yes}}, deny: {features: {vein: {handling: Handled}}}} | vein is there | vein was removed
            {edit: {effects: {keeps: {ash: {name: Ash, add: {ThreatLevel: 1}}}}}, deny: {modifiers: ash}} | no modifier ash | modifiers PredatorTrail.1, ash
            {as: red, expect: {at: here}} | at here | at east
            {in: east, expect: {owner: player}} | owner player | owner red
            {expect: {ending: Fallen}} | ending Fallen | ending none
            {expect: {chains: {gate: 1}}} | gate at step 1 | gate at step 0
            {pass: 10, expect: {fired: Hunger}} | the trigger Hunger | triggers Meal
            {travel: east, deny: {events: Arrived}} | no event Arrived | events Arrived
            {expect: {signals: {attack: {}}}} | the signal attack | no signals
            {expect: {signals: {attack: {risk: 0}}}} | attack with risk 0 | no such number is given
            {expect: {routes: {east: {ticks: 2}}}} | ticks to east 2 | ticks to east 1
            {expect: {routes: {east: {way: [bay, east]}}}} | the way to east [bay, east] | the way to east [east]
            {expect: {templates: {OreVein: 2}}} | OreVein 2 | OreVein 1
            {expect: {coverage: 101..}} | coverage at least 101 | coverage
            {expect: {shows: Salt Pan}} | the dossier shows "Salt Pan" | here (here)
            {expect: {terms: {Hunt: {attempts: 2}}}} | Hunt with attempts 2 | Hunt with attempts 1
            {expect: {terms: {Hunt: {price: {vigour: 1}}}}} | Hunt costs in all vigour 1 | Hunt costs in all vigour 12
            {expect: {terms: {Fight: {amounts: {hides: 0..}}}}} | Fight adds hides at least 0 | no such number is given
            {deny: {terms: {BuildBoat: {attempts: 1}}}} | BuildBoat is offered | BuildBoat is not offered
            """)
    void aFalseStepFailsAndEndsItsScenario(String step, String expected, String actual) {
        TestResult result = SaltMod.suites("""
                        scenarios:
                          played:
                            given:
                              features: {pack: {template: PredatorTrail}, vein: {template: OreVein}}
                              neighbours: {bay: {kind: water-coast}, east: {knowledge: Surveyed, facts: {threat: 7}}}
                              rivals: {red: {at: east, core: east}}
                            steps:
                              - %s
                              - expect: {founded: yes}
                        """.formatted(step)).run().tests().get(0);
        assertThat(result.failures()).singleElement().satisfies(failure -> {
            assertThat(failure.expected()).isEqualTo("at step 1 (line 8), " + expected);
            assertThat(failure.actual()).startsWith(actual);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {as: hera, expect: {at: here}} | "hera" is not among the characters that this test is given. Did you mean "hero"?
            {expect: {owner: red}} | "red" is not among the factions that this test is given.
            {expect: {events: Arived}} | Did you mean "Arrived"?
            {expect: {signals: {attack: {rsk: 1}}}} | Did you mean "risk"?
            {expect: {terms: {Hunt: {amounts: {fod: 1}}}}} | Did you mean "food"?
            {expect: {terms: {Hunt: {}}}} | This claims nothing of Hunt.
            {expect: {routes: {here: {}}}} | This claims nothing of the route.
            {edit: {on: vein, finish: Excavate}, expect: {at: here}} | "vein" is not among the features that this test is given.
            {pass: 1, refused: lacks} | Only an attempt, a finish, a travel, a grant or an edit can be refused.
            """)
    void aStepThatMakesNoSenseSaysWhy(String step, String problem) {
        assertThat(SaltMod.run("scenarios: {played: {steps: [" + step + "]}}")).contains(problem);
    }

    @Test
    void aBlockerIsTracedToItsRuleAndItsFacts() {
        assertThat(SaltMod.run("""
                        cases:
                          blocked: {given: {features: {BanditCamp: {}}}, expect: {activities: Forage}}
                          free: {given: {knowledge: Surveyed}, expect: {blockers: {SecureLand: needs-knowledge}}}
                        """))
                .contains("fired (built-in:rules/activities/", "found BanditCamp")
                .contains("knowledge was Surveyed, $o.neededKnowledge was Surveyed");
    }
}
