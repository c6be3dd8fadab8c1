package dev.landwright.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.problem.Problem;
import dev.landwright.suite.SaltMod;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TotalCheckTest {
    private static List<String> findings(String conditions, String action) {
        CheckReport report = PackCheck.withoutCitadels(
                Mods.of(SaltMod.CATALOG, "rule \"Mine\" when " + conditions + " then " + action + "; end"));
        return Stream.concat(report.problems().stream(), report.warnings().stream())
                .filter(problem -> problem.file().equals("rules/mod.drl"))
                .map(Problem::message)
                .toList();
    }

    private static List<String> ofGate(String conditions) {
        return findings(
                "$l : Location() " + conditions.replace("N(", "Neighbour(of == $l, "),
                "placement.allow($l, \"SaltPan\")");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            accumulate(N(land); $n : count(); $n < 0)                    # $n < 0 can never hold. $n is at least 0.
            accumulate(N(land); $n : count(); $n > 6 && < 3)             # $n < 3 can never hold together with $n > 6.
            accumulate(N($m : moisture <= 40); $t : max($m); $t > 40)    # $t > 40 can never hold. $t is at least 0 and at most 40.
            not accumulate(N($m : moisture); $t : sum(0 - $m); $t > 0)   # $t > 0 can never hold. $t is at most 0.
            accumulate(N(moisture > 100); $n : count(); $n > 1)          # moisture > 100 can never hold.
            forall($n : N(land) Neighbour(this == $n, moisture > 100))   # moisture > 100 can never hold.
            exists N(moisture > 50) forall(N(moisture < 40))             # and this "forall" rules out every such Neighbour.
            exists N(moisture % 2 == 2)                                  # moisture % 2 == 2 can never hold.
            Location(this == $l, moisture > 60 && < 30)                  # moisture < 30 can never hold together with moisture > 60.
            """)
    void findsWhatCanNeverHold(String conditions, String finding) {
        assertThat(ofGate(conditions)).singleElement().asString().contains(finding);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "accumulate(N($m : moisture); $t : sum($m); $t > 100)",
                "accumulate(N($m : moisture >= 50); $t : sum($m); $t < 50)",
                "accumulate(N($m : moisture); $t : average($m); $t == 100)",
                "accumulate(N($m : moisture); $t : min($m - $l.moisture); $t < -50)",
                "not accumulate(N($m : moisture <= 5); $t : max($m); $t > 1) accumulate(N(land); $t : count(); $t > 9)",
                "exists N(hops <= 2, moisture > 50) forall(N(moisture < 40))",
                "exists N(hops <= 2, hops > 1) forall($n : N(land) Neighbour(this == $n, hops < 2))",
                "exists N(temperature % 2 < 0)",
                "exists N(moisture % 2 > 1.5)"
            })
    void raisesNoFalseAlarm(String conditions) {
        assertThat(ofGate(conditions)).isEmpty();
    }

    @Test
    void warnsOfAFactorThatIsAlwaysCut() {
        String candidate = "$c : Candidate(template == \"OreVein\", $m : moisture >= 20)";

        assertThat(findings(candidate, "placement.bias($c, $m)"))
                .containsExactly(
                        "The factor $c.moisture always counts as 10. A factor is kept from 0 to 10, and 1 changes nothing.");
        assertThat(findings(candidate, "placement.bias($c, $m / 5)")).isEmpty();
    }
}
