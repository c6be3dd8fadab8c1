package dev.landwright.suite.format;

import dev.landwright.pack.catalog.Catalog;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How many of each thing a world has, or a part of one. */
public record WorldClaims(
        @Doc("Features, by template. A cluster or a line is one." + WorldClaims.OF_FEATURES)
        Map<@Ref("features") String, Node> features,

        @Doc("The parts of clusters and lines, one for each Location, by template." + WorldClaims.OF_LOCATIONS)
        Map<@Ref("features") String, Node> parts,

        @Doc("Features, by family." + WorldClaims.OF_FEATURES)
        Map<@Ref("families") String, Node> families,

        @Doc("Features of each template that counts, as if all were listed." + WorldClaims.OF_FEATURES) @Nullable
        Node eachTemplate,

        @Doc("All Features. " + NumberRange.DOC + " With %, a share of the capacity.") @Nullable
        Node total,

        @Doc("Locations, by the class that is shown." + WorldClaims.OF_LOCATIONS)
        Map<@Ref("classes") String, Node> classes,

        @Doc("Locations, by tag." + WorldClaims.OF_LOCATIONS)
        Map<@Ref("tags") String, Node> tags,

        @Doc("Locations, by their capacity." + WorldClaims.OF_LOCATIONS)
        Map<@Range(min = 0) Integer, Node> capacities,

        @Doc("Locations that hold a Feature." + WorldClaims.OF_LOCATIONS) @Nullable
        Node occupied,

        @Doc("Locations. " + NumberRange.DOC + " With %, a share of those that where leaves out too.") @Nullable
        Node locations,

        @Doc("Provinces that hold a Location that counts. " + NumberRange.DOC + " With %, a share of all.") @Nullable
        Node provinces,

        @Doc("Starts, at the Locations that count. " + NumberRange.DOC) @Nullable
        Node starts,

        @Doc("By measure, what the worst start scores as a percentage of the best, as in 85..100%.")
        Map<@Ref("story.start.fairness") String, Node> fairness,

        @Doc("How many templates have the same count in every world. " + NumberRange.DOC) @Nullable
        Node constant,

        @Doc("How closely a template's count follows the land that suits it, from -1 to 1; of several, the median. "
                + NumberRange.DOC)
        @Nullable
        Node correlation,

        @Doc("Hand edits that do not fit the world. " + NumberRange.DOC) @Nullable
        Node misfits,

        @Doc("Whether the world must have a start and keep every invariant.") @Default("false")
        boolean valid) {

    static final String OF_FEATURES = " " + NumberRange.DOC + " With %, a share of the Features.";
    static final String OF_LOCATIONS = " " + NumberRange.DOC + " With %, a share of the Locations.";

    /** Whether a count is written as a percentage, as in {@code 55..80%} or {@code 70%..}. */
    public static boolean isShare(Node claimed) {
        return claimed instanceof Node.Scalar scalar && scalar.text().contains("%");
    }

    /** The same without its percent signs. */
    public static Node bare(Node claimed) {
        return claimed instanceof Node.Scalar scalar
                ? new Node.Scalar(
                        scalar.text().replaceAll("(?<=\\d) ?%(?!\\d)", ""),
                        scalar.position(),
                        scalar.end(),
                        scalar.absent())
                : claimed;
    }

    boolean comparesWorlds() {
        return constant != null || correlation != null;
    }

    void check(Position at, List<String> templates, Catalog catalog, Problems problems) {
        List<Node> counts = Stream.concat(
                        Stream.of(features, parts, families, classes, tags, capacities, fairness)
                                .flatMap(each -> each.values().stream()),
                        Stream.of(eachTemplate, total, occupied, locations, provinces, starts))
                .filter(Objects::nonNull)
                .toList();
        counts.forEach(count -> NumberRange.check(bare(count), problems));
        Stream.of(constant, correlation, misfits)
                .filter(Objects::nonNull)
                .forEach(each -> NumberRange.check(each, problems));
        if (counts.isEmpty() && !valid && misfits == null && !comparesWorlds()) {
            problems.add(at, Claims.NONE);
        }
        if (templates.isEmpty() && !catalog.features().isEmpty()) {
            problems.add(at, "No template is of those that \"of\" lists, so this test would count nothing.");
        }
        Stream.of(features, parts)
                .forEach(claims -> claims.forEach((id, count) -> {
                    if (!templates.contains(id)) {
                        problems.add(count.position(), "\"of\" leaves " + id + " out, so none would be counted.");
                    }
                }));
    }
}
