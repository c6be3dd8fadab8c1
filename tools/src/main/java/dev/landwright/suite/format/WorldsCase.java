package dev.landwright.suite.format;

import dev.landwright.pack.Scale;
import dev.landwright.problem.Position;
import dev.landwright.problem.Problems;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the worlds of some seeds should hold. Each claim is judged on its own. */
public record WorldsCase(
        @Id String name,
        Position position,
        @Doc("A seed, or a range such as 1..20.") Node seeds,

        @Doc("About how many Locations each world has. Default: the pack's scale decides.")
        @Nullable
        @Range(min = 1, max = Scale.MOST_LOCATIONS)
        Integer locations,

        @Doc("The least percentage of the worlds in which each claim must hold.")
        @Default("100")
        @Range(min = 1, max = 100)
        double percent,

        Counts expect)
        implements Written {

    private static final int MOST_SEEDS = 10_000;

    /** How many of each thing one world has. */
    public record Counts(
            @Doc("Features, by template. " + NumberRange.DOC)
            Map<@Ref("features") String, Node> features,

            @Doc("Features, by family. " + NumberRange.DOC) Map<@Ref("families") String, Node> families,

            @Doc("Locations, by the class that is shown. " + NumberRange.DOC)
            Map<@Ref("classes") String, Node> classes,

            @Doc("Locations, by tag. " + NumberRange.DOC) Map<@Ref("tags") String, Node> tags,

            @Doc("Whether the world must have a start and keep every invariant.") @Default("false")
            boolean valid) {}

    /** For a checked case. */
    public List<Long> eachSeed() {
        NumberRange range = NumberRange.of(seeds);
        return LongStream.rangeClosed((long) range.least(), (long) range.most())
                .boxed()
                .toList();
    }

    void check(Problems problems) {
        if (NumberRange.parse(seeds)
                .filter(range ->
                        range.least() % 1 == 0 && range.most() % 1 == 0 && range.most() - range.least() < MOST_SEEDS)
                .isEmpty()) {
            problems.add(
                    seeds.position(),
                    "seeds must be a whole number, or a range of at most " + MOST_SEEDS + " such as 1..20"
                            + NumberRange.butIs(seeds));
        }
        List<Node> counts = Stream.of(expect.features, expect.families, expect.classes, expect.tags)
                .flatMap(each -> each.values().stream())
                .toList();
        counts.forEach(count -> NumberRange.check(count, problems));
        if (counts.isEmpty() && !expect.valid) {
            problems.add(position, Claims.NONE);
        }
    }
}
