package dev.landwright.validation.checks;

import com.google.common.collect.Lists;
import dev.landwright.location.Location;
import dev.landwright.placement.Feature;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Placed;
import dev.landwright.validation.Invariant;
import dev.landwright.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Whether the world is as its record of hand edits says. Its classes are held with the other labels. */
record HandChecks(World world, Board board, Violations violations) {
    void run() {
        Set<String> features = Set.copyOf(Lists.transform(world.features(), Feature::id));
        Set<List<String>> overruled = new HashSet<>();
        List<HandEdit> starts = board.pins().starts(Math.max(1, world.starts().size()));
        for (HandEdit edit : Lists.reverse(world.byHand())) {
            boolean holds = features.containsAll(edit.featureIds());
            for (String id : edit.locationIds()) {
                Location location = world.locations().get(board.topology().indexOf(id));
                holds &= switch (edit.kind()) {
                    case NAME ->
                        !id.equals(edit.place())
                                || !overruled.add(List.of(id))
                                || location.name().equals(edit.subject());
                    case FACT ->
                        !overruled.add(List.of(id, edit.subject()))
                                || !location.facts().table().has(edit.subject())
                                || location.factsBefore().getOrDefault(edit.subject(), location.fact(edit.subject()))
                                        == edit.number();
                    case START ->
                        !starts.contains(edit)
                                || starts.indexOf(edit)
                                        == world.startLocationIds().indexOf(id);
                    case PIN, FORBID, CLASS, KEEP, ROLL -> true;
                };
            }
            if (!holds) {
                violations.add(Invariant.HAND, "The world is not as it was set by hand: " + edit);
            }
        }
        int ahead = board.aheadOfTheQueue().size();
        for (int index = 0; index < board.all().size(); index++) {
            Placed feature = board.all().get(index);
            String barred = board.pins()
                    .whyBarred(
                            feature.template(),
                            board.topology().cell(feature.location()).id(),
                            index >= ahead);
            if (barred != null && !board.pins().holds(feature.id())) {
                violations.add(Invariant.HAND, feature.id() + " stands where it is barred by hand. " + barred);
            }
        }
    }
}
