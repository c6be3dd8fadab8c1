package dev.landwright.cli.citadel;

import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.citadel.library.Template;
import dev.landwright.cli.options.OutputOption;
import dev.landwright.cli.options.PackOption;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.ProblemException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(
        name = "forge",
        description = "Print new, proved templates as a catalog file.",
        footerHeading = "%nExample:%n",
        footer = "  landwright citadel forge --shape sprawling --size 5 --count 3",
        sortOptions = false)
final class CitadelForgeCommand implements Runnable {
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

    @Mixin
    private PackOption pack;

    @Mixin
    private OutputOption output;

    @Override
    public void run() {
        if (count < 1 || count > MOST) {
            throw new ParameterException(
                    output.get().command(), "--count is " + count + ", but must be from 1 to " + MOST + ".");
        }
        CitadelWorks citadels = CitadelWorks.of(LoadedPack.load(pack.read()));
        List<Template> templates = renumber
                ? buckets.templates(citadels).stream().map(citadels::renumbered).toList()
                : forge(citadels);
        output.get().result(TemplateListing.json(templates), () -> TemplateListing.yaml(templates));
    }

    private List<Template> forge(CitadelWorks citadels) {
        List<Template> made = new ArrayList<>();
        Set<String> done = new HashSet<>();
        for (CitadelBuckets.Bucket bucket : buckets.of(citadels)) {
            String name = bucket.shapeClass() + " with " + bucket.caps().usableSlots() + " plots";
            if (done.add(name)) {
                List<Template> found = citadels.forge(bucket.shapeClass(), bucket.size(), count, seed);
                if (found.size() < count) {
                    output.get()
                            .note(name + ": found " + found.size() + " of " + count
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
