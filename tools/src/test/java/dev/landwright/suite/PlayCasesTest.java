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
            """)
    void aFalseStepFailsAndEndsItsScenario(String step, String expected, String actual) {
        TestResult result = SaltMod.suites("""
                        scenarios:
                          played:
                            given:
                              features: {pack: {template: PredatorTrail}, vein: {template: OreVein}}
                              neighbours: {bay: {kind: water-coast}, east: {knowledge: Surveyed, facts: {threat: 7}}}
                            steps:
                              - %s
                              - expect: {founded: yes}
                        """.formatted(step)).run().tests().get(0);
        assertThat(result.failures()).singleElement().satisfies(failure -> {
            assertThat(failure.expected()).isEqualTo("at step 1 (line 7), " + expected);
            assertThat(failure.actual()).startsWith(actual);
        });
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
