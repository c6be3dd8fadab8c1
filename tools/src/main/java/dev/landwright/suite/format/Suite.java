package dev.landwright.suite.format;

import dev.landwright.pack.load.LoadedPack;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Doc;
import java.util.List;
import java.util.Map;

/** One test file. Each map's keys are the names of its tests. */
public record Suite(
        @Doc("What every case and scenario is given, unless it says otherwise.")
        Given given,

        @Doc("What the rules make of one Location.") Map<String, RuleCase> cases,
        @Doc("Games on a small map, played step by step.") Map<String, Scenario> scenarios,
        @Doc("What generated worlds hold, over many seeds.") Map<String, WorldsCase> worlds,
        @Doc("What a citadel's site is like.") Map<String, CitadelCase> citadels) {

    /** The tests that have no problem; see {@link SuiteReader}. */
    public static List<Suite> readAll(List<SourceFile> files, LoadedPack pack, Problems problems) {
        SuiteReader reader = new SuiteReader(files, pack, problems);
        reader.faulty().forEach(test -> problems.addAll(test.problems()));
        return reader.suites();
    }

    void check(LoadedPack pack, Problems problems) {
        cases.values().forEach(each -> each.check(pack, problems));
        scenarios.values().forEach(each -> each.check(pack, problems));
        worlds.values().forEach(each -> each.check(pack, problems));
        citadels.values().forEach(each -> each.check(pack, problems));
    }
}
