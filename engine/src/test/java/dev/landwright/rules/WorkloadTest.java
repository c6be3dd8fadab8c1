package dev.landwright.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.facts.matched.LocationFact;
import dev.landwright.facts.matched.NeighbourFact;
import dev.landwright.problem.ProblemException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkloadTest {
    private static final RuleSet GATES = Bench.book(Bench.gate(
                    "Between wet and fertile ground",
                    "$l : Location() Neighbour(of == $l, moisture > 50) Neighbour(of == $l, fertility > 50)"))
            .of(Phase.GATES);

    @Test
    void workTooHeavyForOneSessionGivesEachSubjectItsOwnAnswerOnce() {
        List<Object> facts = new ArrayList<>();
        List<Object> between = new ArrayList<>();
        for (int subject = 0; subject < 20; subject++) {
            LocationFact location = surrounded(50, subject % 2 == 0 ? 60 : 40, facts);
            if (subject % 2 == 0) {
                between.add(location);
            }
        }
        Collections.reverse(facts);
        assertThat(new Workload(GATES.rules()).fits(facts)).isFalse();
        assertThat(GATES.conclude(facts)).extracting(Conclusion::subject).containsExactlyInAnyOrderElementsOf(between);
    }

    @Test
    void oneSubjectWithTooManyWaysToMatchIsRefusedAtTheRule() {
        List<Object> facts = new ArrayList<>();
        surrounded(5_000, 60, facts);
        assertThatThrownBy(() -> GATES.conclude(facts))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith("rules/a.drl:1:1: One Location has 5000 others within reach of the gate rules, "
                        + "which is past the limit of 200000 possible matches.");
    }

    private static LocationFact surrounded(int neighbours, double fertility, List<Object> facts) {
        LocationFact location = new LocationFact(Bench.place(0, 0));
        facts.add(location);
        for (int i = 0; i < neighbours; i++) {
            facts.add(new NeighbourFact(location, Bench.place(fertility, 60), 1));
        }
        return location;
    }
}
