package dev.landwright.pack.catalog;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What is placed before everything else. A pack may leave out either part. */
public record StoryProfile(
        @Doc("Groups of land Provinces that the zone.* measures describe. A pack may have none.") @Nullable
        Zones zones,

        @Doc("Where the player begins. A pack may have none.") @Nullable
        Start start) {

    /** Groups of neighbouring land Provinces that the {@code zone.*} measures describe. */
    public record Zones(
            Position position,

            @Doc("What the pack calls one.") @Default("Zone")
            String name,

            @Doc("Zones for each 1,000 land Locations, rounded up.") @Range(min = 0, max = 100)
            double budget,

            @Doc("The size of the smallest zone.") @Range(min = 1, max = 100)
            int minProvinces,

            @Doc("The size of the largest zone.") @Range(min = 1, max = 100)
            int maxProvinces,

            @Doc("The fewest hops between two zones.") @Default("4") @Range(min = 2, max = 30)
            int minSpacing,

            @Doc("Whether each of several starts needs a zone. Those are spread evenly over the land, and budget,"
                    + " minSpacing and minProvinces give way to that.")
            @Default("false")
            boolean forEachStart,

            @Doc("Zones grow from the Provinces where the mean of this is highest.") @Ref("facts")
            Formula score) {}

    /** Where the player begins. */
    public record Start(
            Position position,

            @Doc(
                    "Of the land Locations that meet every condition, the one where this is highest is the start. Several starts weigh it against lying far apart.")
            @Ref("facts")
            Formula score,

            @Doc("Each must be met by a rule that concludes start.meets.")
            Map<String, Described> conditions,

            @Doc("The Features that every start brings with it.")
            Map<String, Reservation> reserves,

            @Doc("The fewest hops between two starts. They spread out further where they can.")
            @Default("4")
            @Range(min = 1, max = 100)
            int minSpacing,

            @Doc("What the starts must be alike in.") Map<String, FairnessMeasure> fairness) {}

    /** In the order of their ids. */
    public List<FairnessMeasure> fairness() {
        return start == null ? List.of() : List.copyOf(new TreeMap<>(start.fairness).values());
    }

    void check(Catalog catalog, Problems problems) {
        if (zones != null) {
            if (zones.minProvinces > zones.maxProvinces) {
                problems.add(zones.position, "minProvinces is greater than maxProvinces.");
            }
            boolean labelled = FactChecks.refuseLabels(zones.score, "zones are chosen", catalog.facts(), problems);
            for (Expression.Name fact : zones.score.names()) {
                if (!labelled
                        && (catalog.followsFrom(fact.name(), Measure.ZONE)
                                || catalog.followsFrom(fact.name(), Measure.SOURCE))) {
                    problems.add(
                            fact.position(),
                            fact + " follows from where zones and sources are, so zones cannot be chosen by it.");
                }
            }
        }
        if (start != null) {
            start.reserves.values().forEach(reserve -> reserve.check(catalog, problems));
            for (FairnessMeasure measure : start.fairness.values()) {
                measure.check(catalog, problems);
                if (start.reserves.containsKey(measure.id())) {
                    problems.add(
                            measure.position(), measure.id() + " is also a slot under reserves. Rename one of them.");
                }
            }
        }
    }
}
