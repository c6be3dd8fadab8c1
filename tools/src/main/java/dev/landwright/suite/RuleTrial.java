package dev.landwright.suite;

import dev.landwright.rules.Phase;
import dev.landwright.suite.format.Claims;
import dev.landwright.suite.format.Given;
import dev.landwright.suite.format.RuleCase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs a case about one Location. */
record RuleTrial(RuleCase written) implements Trial {

    @Override
    public boolean leavesUnstated(String fact) {
        return !written.given().facts().containsKey(fact)
                && !written.given().set().containsKey(fact)
                && !derived().contains(fact);
    }

    @Override
    public boolean reaches(Phase phase) {
        return phase == Phase.CLASSES
                || phase == Phase.TAGS
                || (phase == Phase.GATES
                        && (written.expect().score() != null || written.deny().score() != null));
    }

    private Set<String> derived() {
        Set<String> derived = new HashSet<>(written.given().derive());
        derived.addAll(written.expect().facts().keySet());
        derived.addAll(written.deny().facts().keySet());
        return derived;
    }

    @Override
    public List<Check> run(TestBench usual) {
        TestBench bench = usual.setFor(written.given());
        GivenMap map = new GivenMap(bench, written.given(), derived());
        List<Check> checks = new ArrayList<>();
        for (boolean wanted : List.of(true, false)) {
            Judge judge = new Judge(wanted, checks);
            Claims claims = wanted ? written.expect() : written.deny();
            new LocationClaims(bench, map, judge).judge(claims);
            if (!claims.aims().isEmpty()) {
                OfferListing.of(bench, GivenGame.begin(bench, map, written.given()), Given.HERE)
                        .judge(claims, judge);
            }
            String candidate = written.given().candidate();
            judge.data(
                    claims.data(),
                    () -> candidate == null
                            ? map.here().data()
                            : map.dataOf(bench.catalog().template(candidate), 0));
            if (candidate != null) {
                new CandidateClaims(
                                bench,
                                map,
                                judge,
                                bench.catalog().template(candidate),
                                written.given().startHops())
                        .judge(claims);
            }
        }
        return checks;
    }
}
