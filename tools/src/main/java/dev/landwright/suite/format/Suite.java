package dev.landwright.suite.format;

import dev.landwright.pack.Pack;
import dev.landwright.problem.Problems;
import dev.landwright.problem.SourceFile;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.YamlParser;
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

    /**
     * Reads a file. In the result each row of a table is a case of its own, and each case and scenario has the shared
     * {@code given}. Empty if the file has a problem.
     */
    public static Optional<Suite> read(SourceFile file, Pack pack, Problems problems) {
        Problems own = new Problems();
        Optional<Suite> suite = YamlParser.parse(file, own)
                .map(root -> new Binder(pack.ids(), own).bind(Tables.expand(root, pack.ids(), own), Suite.class));
        if (own.isEmpty()) {
            suite.ifPresent(read -> read.check(pack, own));
        }
        problems.addAll(own.list());
        return own.isEmpty() ? suite : Optional.empty();
    }

    private void check(Pack pack, Problems problems) {
        cases.values().forEach(each -> each.check(pack, problems));
        scenarios.values().forEach(each -> each.check(pack, problems));
        worlds.values().forEach(each -> each.check(problems));
        citadels.values().forEach(each -> each.check(pack, problems));
    }
}
