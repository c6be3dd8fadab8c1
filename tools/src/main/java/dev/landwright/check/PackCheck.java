package dev.landwright.check;

import dev.landwright.citadel.Harness;
import dev.landwright.pack.Pack;
import dev.landwright.pack.PackFiles;
import dev.landwright.problem.Problems;
import dev.landwright.rules.Rule;
import dev.landwright.rules.RuleBook;
import dev.landwright.suite.format.Suite;
import dev.landwright.yaml.YamlParser;
import java.util.List;

/** Every check on a pack that needs no world, in one pass. Drools compiles nothing for it. */
public final class PackCheck {
    private PackCheck() {}

    /** Throws nothing for a faulty pack: its problems are the result. */
    public static CheckReport of(PackFiles files) {
        Problems problems = new Problems();
        Pack pack = Pack.read(files, problems);
        boolean catalogIsSound = problems.isEmpty();
        List<Rule> rules = RuleBook.read(pack, problems).rules();
        Reading reading = new Reading(pack, rules, catalogIsSound, problems.list());
        Findings findings = new Findings(pack, problems, new Problems());

        new ConditionCheck(reading, findings).run();
        new TemplateCheck(reading, findings).run();
        new LabelCheck(reading, findings).run();
        new UsageCheck(reading, findings).run();
        new LayoutCheck(reading, findings).run();
        if (catalogIsSound) {
            problems.addAll(Harness.verify(pack).problems());
            // After the search for unused definitions, since a test that names one does not make it useful.
            files.suites().forEach(suite -> Suite.read(suite, pack, problems));
        } else {
            files.suites().forEach(suite -> YamlParser.parse(suite, problems));
        }
        return new CheckReport(
                problems.list(),
                findings.warnings().list(),
                files.all().size(),
                rules.size(),
                pack.catalog().features().size());
    }
}
