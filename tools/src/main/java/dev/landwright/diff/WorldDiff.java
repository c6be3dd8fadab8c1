package dev.landwright.diff;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import dev.landwright.placement.Fairness;
import dev.landwright.placement.Feature;
import dev.landwright.placement.HandEdit;
import dev.landwright.world.World;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one world differs from another on the same ground. Features are listed by template, and Locations in their order.
 *
 * @param sameGround if not, the two have other Locations, so that every list is empty and only {@code counts} compares them
 * @param counts the templates whose number of Features differs
 * @param altered the Features that stayed, but with another strength, quality, risk, first state or data
 * @param facts those that both worlds have, and whose value differs somewhere
 * @param start the first start; null if it stayed
 * @param starts each start that is gone or new, paired where both are
 * @param shares how many Locations lie in another share
 * @param fairness the measures in which the worst or the best start scores otherwise
 * @param byHand the hand edits that only one of the two has, each after "now:" or "no longer:"
 */
public record WorldDiff(
        long seed,
        boolean sameGround,
        int featuresBefore,
        int featuresAfter,
        List<Count> counts,
        List<Standing> added,
        List<Standing> removed,
        List<Move> moved,
        List<Standing> altered,
        List<Reclassified> reclassified,
        List<Retagged> retagged,
        List<FactShift> facts,
        List<DataChange> classData,
        boolean zonesMoved,
        @Nullable StartMove start,
        List<StartMove> starts,
        int shares,
        List<FairnessShift> fairness,
        List<String> byHand) {

    public record Count(String template, int before, int after) {}

    /** A Feature at its Location. */
    public record Standing(String template, String locationId, String locationName) {}

    /** A Feature that is gone, paired with the nearest new one of its template. */
    public record Move(Standing from, Standing to, long kilometres) {}

    /** The classes are those that are shown, and empty for none. */
    public record Reclassified(String locationId, String locationName, String before, String after) {}

    public record Retagged(String locationId, String locationName, List<String> gained, List<String> lost) {}

    /** {@code greatest} is the change that is furthest from 0. */
    public record FactShift(String fact, int locations, double greatest) {}

    /** One of the game's own values of classes, and at how many Locations it differs. */
    public record DataChange(String name, int locations) {}

    /** Location ids, or empty where there is no start. */
    public record StartMove(String before, String after) {}

    /** Null where a world has no such measure, or only one start. */
    public record FairnessShift(
            String measure,
            @Nullable Fairness before,
            @Nullable Fairness after) {}

    public static WorldDiff between(World before, World after) {
        boolean sameGround = ground(before).equals(ground(after));
        FeatureChanges features = sameGround ? new FeatureChanges(before, after) : new FeatureChanges(after, after);
        LocationChanges locations =
                new LocationChanges(sameGround ? before.locations() : after.locations(), after.locations());
        StartChanges starts = new StartChanges(sameGround ? before : after, after);
        StartMove start = new StartMove(
                Objects.requireNonNullElse(before.startLocationId(), ""),
                Objects.requireNonNullElse(after.startLocationId(), ""));
        return new WorldDiff(
                after.seed(),
                sameGround,
                before.features().size(),
                after.features().size(),
                counts(before, after),
                features.added(),
                features.removed(),
                features.moved(),
                features.altered(),
                locations.reclassified(),
                locations.retagged(),
                locations.facts(),
                locations.data(),
                sameGround && !before.zones().equals(after.zones()),
                !sameGround || start.before.equals(start.after) ? null : start,
                starts.moved(),
                starts.shares(),
                new StartChanges(before, after).fairness(),
                Stream.concat(onlyIn(before, after, "no longer: "), onlyIn(after, before, "now: "))
                        .toList());
    }

    private static Stream<String> onlyIn(World world, World other, String prefix) {
        Set<String> others = Set.copyOf(Lists.transform(other.byHand(), HandEdit::toString));
        return world.byHand().stream()
                .map(HandEdit::toString)
                .filter(edit -> !others.contains(edit))
                .map(edit -> prefix + edit);
    }

    private static List<List<Object>> ground(World world) {
        return Lists.transform(
                world.locations(),
                each -> List.of(each.id(), each.cell().centroid(), each.cell().areaSquareMetres()));
    }

    private static List<Count> counts(World before, World after) {
        Multiset<String> was = HashMultiset.create(Lists.transform(before.features(), Feature::templateId));
        Multiset<String> is = HashMultiset.create(Lists.transform(after.features(), Feature::templateId));
        return Sets.union(was.elementSet(), is.elementSet()).stream()
                .sorted()
                .map(template -> new Count(template, was.count(template), is.count(template)))
                .filter(count -> count.before != count.after)
                .toList();
    }

    /** Whether anything that is compared differs. */
    public boolean differs() {
        return !sameGround
                || zonesMoved
                || start != null
                || shares > 0
                || !Stream.of(
                                added,
                                removed,
                                moved,
                                altered,
                                reclassified,
                                retagged,
                                facts,
                                classData,
                                starts,
                                fairness,
                                byHand)
                        .allMatch(List::isEmpty);
    }
}
