package dev.landwright.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.suite.report.Lcov;
import dev.landwright.suite.report.ReportText;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ThoroughnessTest {
    private static final Suites SUITES = SaltMod.suites("""
            cases:
              flat:
                expect: {classes: SaltFlat}
                table: [[salinity, holds], [60, yes], [59, no]]
              pans:
                expect: {gates: SaltPan}
                table: [[salinity, holds], [40, yes], [39, no]]
            """);

    @Test
    void coverageCountsOnlyTheRulesThatAClaimIsAbout() {
        assertThat(ReportText.of(SUITES.coverage())).isEqualTo("""
                rules/salt.drl:1:48: slopeAvg < 10 never failed.
                rules/salt.drl:2: rule "Lake" is in no test.
                rules/salt.drl:3: rule "Salty" is in no test.
                rules/salt.drl:5: rule "Not by taint" never fired.
                rules/salt.drl:5:42: exists Neighbour(of == $l, hops <= 2, corruption >= 50) never held.
                rules/salt.drl:7: rule "Works" is in no test.
                rules/salt.drl:9: rule "No trees" is in no test.
                Coverage 32.3%: 2 of 7 rules both fired and did not; 2 of 10 conditions both held and failed.
                """);
    }

    @Test
    void lcovHasAPairOfBranchesForEachRuleAndCondition() {
        assertThat(Lcov.of(SUITES.coverage()).lines())
                .startsWith("SF:rules/salt.drl", "FN:1,Flat")
                .containsSubsequence(
                        "FNDA:2,Flat",
                        "FNF:7",
                        "FNH:3",
                        "BRDA:1,2,0,2",
                        "BRDA:1,2,1,0",
                        "BRDA:2,3,0,-",
                        "BRF:34",
                        "BRH:11",
                        "DA:1,2",
                        "DA:2,0")
                .endsWith("end_of_record");
    }

    /** What genhtml 2 demands. "Not by taint" has a condition that never held. */
    @Test
    void inLcovALineIsHitExactlyWhenABranchOnItWasTaken() {
        Set<String> taken = new TreeSet<>();
        Set<String> hit = new TreeSet<>();
        Lcov.of(SUITES.coverage())
                .lines()
                .filter(line -> line.matches("(BR)?DA:.*,[1-9]\\d*"))
                .forEach(line -> (line.startsWith("BR") ? taken : hit).add(line.replaceAll(".*:|,.*", "")));
        assertThat(hit).containsExactly("1", "4", "5").isEqualTo(taken);
    }

    @Test
    void listsTheChangesThatNoTestNoticesEvenAtARemove() {
        Mutations mutations = SUITES.mutate();
        assertThat(mutations.unnoticed())
                .filteredOn(change -> List.of("Flat", "Salty", "Pans").contains(change.rule()))
                .extracting(Object::toString)
                .containsExactly(
                        "slopeAvg < 10 becomes slopeAvg < 9",
                        "slopeAvg < 10 becomes slopeAvg < 11",
                        "drop slopeAvg < 10",
                        "seaAdjacency > 70.5 becomes seaAdjacency > 70.4",
                        "seaAdjacency > 70.5 becomes seaAdjacency > 70.6",
                        "drop seaAdjacency > 70.5");
        assertThat(mutations.noticed()).isEqualTo(9);
    }
}
