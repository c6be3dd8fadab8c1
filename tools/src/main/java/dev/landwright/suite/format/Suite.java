package dev.landwright.suite.format;

import dev.landwright.pack.Pack;
import dev.landwright.problem.ProblemException;
import dev.landwright.problem.Problems;
import dev.landwright.problem.SourceFile;
import dev.landwright.yaml.Allowance;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.YamlParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One test file. Each map's keys are the names of its tests. */
public record Suite(
        @Doc("What every case and scenario is given, unless it says otherwise.")
        Given given,

        @Doc("What the rules make of one Location.") Map<String, RuleCase> cases,
        @Doc("Games on a small map, played step by step.") Map<String, Scenario> scenarios,
        @Doc("What generated worlds hold, over many seeds.") Map<String, WorldsCase> worlds,
        @Doc("What a citadel's site is like.") Map<String, CitadelCase> citadels) {

    private static final int MOST_WORLDS = 100_000;

    /**
     * Reads the files, and leaves out those that have a problem. In the result each row of a table is a case of its own,
     * and each case and scenario has the shared {@code given}.
     */
    public static List<Suite> readAll(List<SourceFile> files, Pack pack, Problems problems) {
        Allowance allowance = new Allowance("tests");
        List<Suite> suites = new ArrayList<>();
        try {
            files.forEach(file -> read(file, pack, allowance, problems).ifPresent(suites::add));
        } catch (ProblemException tooMuch) {
            problems.addAll(tooMuch.problems());
        }
        long worlds = 0;
        for (WorldsCase test :
                suites.stream().flatMap(suite -> suite.worlds.values().stream()).toList()) {
            worlds += test.eachSeed().size();
            if (worlds > MOST_WORLDS) {
                problems.add(
                        test.position(),
                        "With this, the pack's tests are past the limit of " + MOST_WORLDS + " seeds in all.");
                break;
            }
        }
        return List.copyOf(suites);
    }

    private static Optional<Suite> read(SourceFile file, Pack pack, Allowance allowance, Problems problems) {
        Problems own = new Problems();
        Optional<Suite> suite = YamlParser.parse(file, own).map(root -> {
            allowance.spend(root, root.position());
            return new Binder(pack.ids(), own).bind(Tables.expand(root, pack.ids(), allowance, own), Suite.class);
        });
        if (own.isEmpty()) {
            suite.ifPresent(read -> read.check(pack, own));
        }
        problems.addAll(own.list());
        return own.isEmpty() ? suite : Optional.empty();
    }

    private void check(Pack pack, Problems problems) {
        cases.values().forEach(each -> each.check(pack, problems));
        scenarios.values().forEach(each -> each.check(pack, problems));
        worlds.values().forEach(each -> each.check(pack, problems));
        citadels.values().forEach(each -> each.check(pack, problems));
    }
}
