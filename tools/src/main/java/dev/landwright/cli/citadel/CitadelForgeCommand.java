package dev.landwright.cli.citadel;

import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.citadel.library.Template;
import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.problem.ProblemException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "forge",
        description = "Print new, proved templates as a catalog file.",
        footer = "  landwright citadel forge --shape sprawling --size 5 --count 3",
        sortOptions = false)
final class CitadelForgeCommand extends PackCommand {
    private static final int MOST = 100;

    @Mixin
    private CitadelBuckets buckets;

    @Option(names = "--count", paramLabel = "N", description = "How many for each class and size. Default: 1.")
    private int count = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Decides the shapes. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--renumber",
            description = "Print the library's own templates instead, with their levels worked out afresh.")
    private boolean renumber;

    @Override
    public Integer call() {
        if (count < 1 || count > MOST) {
            throw new Misuse("--count is " + count + ", but must be from 1 to " + MOST + ".");
        }
        CitadelWorks citadels = pack.citadels();
        List<Template> templates = renumber
                ? buckets.templates(citadels).stream().map(citadels::renumbered).toList()
                : forge(citadels);
        output.result(TemplateListing.json(templates), () -> TemplateListing.yaml(templates));
        return 0;
    }

    private List<Template> forge(CitadelWorks citadels) {
        List<Template> made = new ArrayList<>();
        Set<String> done = new HashSet<>();
        for (CitadelBuckets.Bucket bucket : buckets.of(citadels)) {
            String name = bucket.shapeClass() + " with " + bucket.caps().usableSlots() + " plots";
            if (done.add(name)) {
                List<Template> found = citadels.forge(bucket.shapeClass(), bucket.size(), count, seed);
                if (found.size() < count) {
                    output.note(name + ": found " + found.size() + " of " + count
                            + " that are sound and not yet in the library.");
                }
                made.addAll(found);
            }
        }
        if (made.isEmpty()) {
            throw new ProblemException("The forge found no new template. Try a larger size, or draw one by hand.");
        }
        return made;
    }
}
