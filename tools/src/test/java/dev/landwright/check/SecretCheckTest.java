package dev.landwright.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.problem.Problem;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretCheckTest {
    private static final String FACTS = """
            facts:
              omen: {group: pressure, description: d, forHost: true, %s}
              unseen: {group: workings, description: d, forHost: true, formula: 2 * heartHops}
              blurred: {group: workings, description: d, forHost: true, formula: heartHops + 3 * noise("x")}
            """;

    private static List<String> warnings(String catalog) {
        CheckReport report = PackCheck.withoutCitadels(Mods.of(catalog, ""));
        assertThat(report.problems()).isEmpty();
        return report.warnings().stream().map(Problem::message).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            formula: 'gateInfluence + ramp(gateHops, 14, 3) * shieldSuppression' | gateHops and gateInfluence
            measure: source.influence                                            | gateHops and gateInfluence
            formula: '(60 + 0.4 * shieldCoverage) * ramp(heartHops, 5, 0)'       | heartHops
            formula: unseen + moisture                                           | heartHops
            formula: edgeNearness / 2                                            | edgeHops and edgeNearness
            """)
    void aShownFactWithOneUnknownGivesItAway(String definition, String secrets) {
        assertThat(warnings(FACTS.formatted(definition)))
                .singleElement()
                .asString()
                .startsWith("Players see omen, and can work out the secret " + secrets + " from it exactly.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"gateHops + 3 * noise(\"x\")", "blurred", "gateHops + heartHops", "50 * (gateHops < 5)", "threat"
            })
    void noiseASecondUnknownOrAComparisonKeepsIt(String formula) {
        assertThat(warnings(FACTS.formatted("formula: '" + formula + "'"))).isEmpty();
    }

    @Test
    void channelsAndRisksAreShownToo() {
        assertThat(warnings("""
                override:
                  features: {GrazingHerd: {risk: gateInfluence}}
                  play: {channels: {ThreatLevel: {base: threat + heartHops}}}
                """))
                .map(message -> message.substring(0, message.indexOf(',')))
                .containsExactlyInAnyOrder("Players see the risk of GrazingHerd", "Players see ThreatLevel");
    }
}
