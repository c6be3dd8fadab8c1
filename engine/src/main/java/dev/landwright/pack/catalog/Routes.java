package dev.landwright.pack.catalog;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** How travellers choose their way, from which the host measures routes and chokepoints. */
public record Routes(
        @Doc("What a kilometre through a Location costs.") @Default("1") @Ref("facts")
        Formula cost,

        @Doc("How many journeys start and end in a Location, in any unit.") @Default("1") @Ref("facts")
        Formula anchors,

        @Doc("A step across a river costs this many times more.") @Default("1.4") @Range(min = 0.01, max = 1000)
        double riverCrossing,

        @Doc("A step across a ridge costs this many times more.") @Default("1.5") @Range(min = 0.01, max = 1000)
        double ridgeCrossing,

        @Doc("A step between land and water costs this many times more.") @Default("4") @Range(min = 0.01, max = 1000)
        double shoreCrossing,

        @Doc("Journeys go to this many of the nearest Locations, so that cost keeps in step with the world.")
        @Default("600")
        @Range(min = 2, max = 10_000)
        int reach,

        @Doc("The route importance at which a Location is on a main route.") @Default("60") @Range(min = 0, max = 100)
        double mainRoute) {

    /** The facts that must be known before routes can be found: those that the formulas read, and so on. */
    public Map<String, FactDefinition> factsNeeded(Map<String, FactDefinition> facts) {
        return FactOrder.neededBy(names(), facts);
    }

    /** Whether any of the facts is measured from routes. If none is, they are not found. */
    public static boolean areReadBy(Map<String, FactDefinition> facts) {
        return facts.values().stream()
                .anyMatch(fact -> Measure.isOfRoutes(Objects.requireNonNullElse(fact.measure(), "")));
    }

    void check(Map<String, FactDefinition> facts, Problems problems) {
        Stream.of(cost, anchors)
                .forEach(formula -> FactChecks.refuseLabels(formula, "routes are found", facts, problems));
        for (Expression.Name name : names()) {
            FactOrder.neededBy(List.of(name), facts).values().stream()
                    .filter(fact -> Measure.followsRoutes(Objects.requireNonNullElse(fact.measure(), "")))
                    .findFirst()
                    .ifPresent(late -> problems.add(
                            name.position(),
                            "Routes cannot read " + name.name() + ": it depends on the measure " + late.measure()
                                    + ", which is known only after routes are. Use facts of the terrain alone."));
        }
    }

    private List<Expression.Name> names() {
        return Stream.concat(cost.names().stream(), anchors.names().stream()).toList();
    }
}
