package dev.landwright.suite.format;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.Catalog;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.FactDefinition;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.Pack;
import dev.landwright.problem.Numbers;
import dev.landwright.problem.Position;
import dev.landwright.problem.Problems;
import dev.landwright.problem.Suggestions;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The Location that a case is about, and what is around it. */
public record Given(
        Position position,
        @Default("land-inland") LocationKind kind,

        @Doc("A fact that is not stated has its fallback; formulas are not run.")
        Map<@Ref("facts") String, Node> facts,

        @Doc("Facts to work out from their formulas.") List<@Ref("facts") String> derive,

        @Doc("Classes that it has besides those that rules give it.")
        List<@Ref("classes") String> classes,

        @Doc("Tags that it has besides those that rules give it.")
        List<@Ref("tags") String> tags,

        @Doc("Other Locations, under names of your choice.") Map<String, Neighbour> neighbours,

        @Doc("Features in it or near it, each under its template's id or a name of your choice.")
        Map<String, Feature> features,

        @Doc("The template that conflicts, synergy, bias, suitability and score are about.") @Nullable @Ref("features")
        String candidate,

        @Doc("The hops to the start.") @Default("99") @Range(min = 0, max = 99)
        int startHops)
        implements StatedLocation {

    /** The id of the Location that a case is about. */
    public static final String HERE = "here";

    /** Another Location. */
    public record Neighbour(
            @Id String name,
            Position position,

            @Doc("The neighbour that it borders, in place of the case's own Location.") @Default(HERE)
            String beyond,

            @Default("land-inland") LocationKind kind,
            Map<@Ref("facts") String, Node> facts,
            List<@Ref("classes") String> classes,
            List<@Ref("tags") String> tags)
            implements StatedLocation {}

    /** A Feature that is already placed. */
    public record Feature(
            @Id String name,
            Position position,

            @Doc("Default: the name that it stands under.") @Nullable @Ref("features")
            String template,

            @Doc("How far away it is; 0 is the case's own Location.") @Default("0") @Range(min = 0, max = 30)
            int hops,

            @Doc("Default: the state in which its template begins.") @Nullable
            Discovery discovery,

            @Doc("Whether a synergy drew it here, so that it gives none itself.") @Default("false")
            boolean bySynergy) {

        public String templateId() {
            return template == null ? name : template;
        }
    }

    void check(Pack pack, Problems problems) {
        checkFacts(facts, pack.catalog(), problems);
        for (String name : derive) {
            checkDerivable(
                    name,
                    pack.catalog(),
                    facts.containsKey(name) ? requireNonNull(facts.get(name)).position() : position,
                    problems);
        }
        Set<String> earlier = new HashSet<>(List.of(HERE));
        for (Neighbour neighbour : neighbours.values()) {
            checkFacts(neighbour.facts(), pack.catalog(), problems);
            if (!earlier.contains(neighbour.beyond())) {
                problems.add(
                        neighbour.position(),
                        "beyond must name a neighbour that is written before this one."
                                + Suggestions.hint(neighbour.beyond(), earlier));
            }
            if (!earlier.add(neighbour.name())) {
                problems.add(neighbour.position(), "\"" + HERE + "\" is the case's own Location. Choose another name.");
            }
        }
        for (Feature feature : features.values()) {
            if (!pack.catalog().features().containsKey(feature.templateId())) {
                problems.add(
                        feature.position(),
                        "\"" + feature.name() + "\" is no template's id, so it needs the key \"template\"."
                                + Suggestions.hint(
                                        feature.name(),
                                        pack.catalog().features().keySet()));
            }
        }
    }

    void checkDerivable(String fact, Catalog catalog, Position at, Problems problems) {
        if (facts.containsKey(fact)) {
            problems.add(at, fact + " is stated, so it cannot also be worked out from its formula.");
        } else if (requireNonNull(catalog.facts().get(fact)).formula() == null) {
            problems.add(at, fact + " has no formula to work it out from. State it under given.");
        }
    }

    static void checkFacts(Map<String, Node> facts, Catalog catalog, Problems problems) {
        facts.forEach((name, written) -> {
            FactDefinition fact = requireNonNull(catalog.facts().get(name));
            Optional<Interval> value = Interval.parse(written).filter(Interval::isOneNumber);
            if (value.isEmpty()
                    || fact.clamp(value.get().least()) != value.get().least()) {
                problems.add(
                        written.position(),
                        name + " must be a number from " + Numbers.text(fact.min()) + " to " + Numbers.text(fact.max())
                                + Interval.butIs(written));
            }
        });
    }
}
