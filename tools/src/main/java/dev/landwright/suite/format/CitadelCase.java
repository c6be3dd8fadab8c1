package dev.landwright.suite.format;

import com.google.common.collect.Streams;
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

            @Default("1") long seed,

            @Doc("Takes the place of all the traits that would be rolled.") @Nullable
            Ground ground,

            @Doc("The level that it is built up to.") @Default("1") @Range(min = 1, max = 9)
            int level,

            @Doc("Buildings with their levels, which stand in place of all others.")
            Map<@Ref("citadel.buildings") String, @Range(min = 1, max = 20) Integer> buildings) {}

    /** What every plot is like. There is no hazard and no site trait. */
    public record Ground(
            @Doc("By default the profile's.") @Nullable @Ref("citadel.terrains")
            String terrain,

            @Nullable @Ref("citadel.deposits") String deposit,

            @Doc("Of the deposit.") @Default("1") @Range(min = 1, max = 1000)
            int magnitude,

            @Nullable @Ref("citadel.features") String feature,

            @Doc("An axis that is not stated changes no yield.")
            Map<@Ref("citadel.axes") String, @Range(min = 0, max = 100) Integer> axes,

            @Doc("By default it is rolled.") @Nullable @Ref("citadel.energySources")
            String energySource) {}

    /** Claims about the planet's profile, and about the site as it is when settled and built on. */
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
            @Doc(NumberRange.DOC) @Nullable Node hardCap,

            @Doc("What all its buildings make of each good. " + NumberRange.DOC)
            Map<@Ref("citadel.goods") String, Node> output,

            @Doc("The same, less upkeep and the sprawl tax.")
            Map<@Ref("citadel.goods") String, Node> net) {

        private List<Node> numbers() {
            return Streams.concat(
                            Stream.of(size, slots, revealed, guaranteedMaxLevel, hardCap),
                            output.values().stream(),
                            net.values().stream())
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
