package dev.landwright.suite.format;

import dev.landwright.pack.load.LoadedPack;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A place to settle, and what its site should be like. */
public record CitadelCase(
        @Id String name,
        Position position,
        Planet given,
        @Doc("What must be so.") Site expect,
        @Doc("What must not be so.") Site deny,
        @Doc(Tables.DOC) List<List<Node>> table)
        implements Written {

    /** What is not stated follows from the facts if there are any, else from the default profile, or is rolled. */
    public record Planet(
            @Doc("A fact that is not stated has its fallback.")
            Map<@Ref("facts") String, Node> facts,

            @Nullable @Ref("citadel.planetTypes") String planetType,
            @Nullable @Range(min = 1, max = 1000) Integer size,
            @Nullable @Ref("citadel.hazards") String hazard,
            @Nullable @Ref("citadel.terrains") String terrain,

            @Doc("A shape class.") @Nullable @Ref("citadel.shapes")
            String shape,

            @Doc("A grid's id, which decides the shape and the size.") @Nullable @Ref("citadel.templates")
            String template,

            @Default("1") long seed) {}

    /** Claims about the planet's profile, and about the site as it is when just settled. */
    public record Site(
            @Nullable @Ref("citadel.planetTypes") String planetType,
            @Doc(NumberRange.DOC) @Nullable Node size,
            @Nullable @Ref("citadel.hazards") String hazard,
            @Nullable @Ref("citadel.terrains") String terrain,
            @Nullable @Ref("citadel.shapes") String shape,

            @Doc("Its usable plots. " + NumberRange.DOC) @Nullable
            Node slots,

            @Doc("The plots out of the fog at level 1. " + NumberRange.DOC) @Nullable
            Node revealed,

            @Doc(NumberRange.DOC) @Nullable Node guaranteedMaxLevel,
            @Doc(NumberRange.DOC) @Nullable Node hardCap) {

        private List<Node> numbers() {
            return Stream.of(size, slots, revealed, guaranteedMaxLevel, hardCap)
                    .filter(Objects::nonNull)
                    .toList();
        }

        private boolean isEmpty() {
            return numbers().isEmpty()
                    && Stream.of(planetType, hazard, terrain, shape).allMatch(Objects::isNull);
        }
    }

    void check(LoadedPack pack, Problems problems) {
        Given.checkFacts(given.facts, pack.catalog(), problems);
        Stream.concat(expect.numbers().stream(), deny.numbers().stream())
                .forEach(number -> NumberRange.check(number, problems));
        if (expect.isEmpty() && deny.isEmpty()) {
            problems.add(position, Claims.NONE);
        }
    }
}
