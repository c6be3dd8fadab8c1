package dev.landwright.diff;

import com.google.common.collect.MapDifference;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.landwright.placement.Fairness;
import dev.landwright.placement.Start;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** How the starts of two worlds differ. */
record StartChanges(World before, World after) {

    /** A start that is gone is paired with the new one whose share holds it, or else with the next that is left. */
    List<WorldDiff.StartMove> moved() {
        List<Start> fresh = new ArrayList<>(after.starts());
        fresh.removeIf(start -> before.startLocationIds().contains(start.locationId()));
        List<String> gone = new ArrayList<>(before.startLocationIds());
        gone.removeAll(after.startLocationIds());
        Map<String, String> moves = new LinkedHashMap<>();
        for (boolean anywhere : List.of(false, true)) {
            for (String old : gone) {
                Optional<Start> heir = fresh.stream()
                        .filter(start -> anywhere || start.share().contains(old))
                        .findFirst();
                if (!moves.containsKey(old) && (anywhere || heir.isPresent())) {
                    moves.put(old, heir.map(Start::locationId).orElse(""));
                    heir.ifPresent(fresh::remove);
                }
            }
        }
        return Stream.concat(
                        moves.entrySet().stream().map(move -> new WorldDiff.StartMove(move.getKey(), move.getValue())),
                        fresh.stream().map(start -> new WorldDiff.StartMove("", start.locationId())))
                .toList();
    }

    /** A share that went with its start is the same share. */
    int shares() {
        Map<String, String> heirs = new HashMap<>();
        moved().forEach(move -> heirs.put(move.before(), move.after()));
        MapDifference<String, String> changes = Maps.difference(
                Maps.transformValues(holders(before), old -> heirs.getOrDefault(old, old)), holders(after));
        return changes.entriesDiffering().size()
                + changes.entriesOnlyOnLeft().size()
                + changes.entriesOnlyOnRight().size();
    }

    private static Map<String, String> holders(World world) {
        Map<String, String> holders = new HashMap<>();
        world.starts().forEach(start -> start.share().forEach(id -> holders.put(id, start.locationId())));
        return holders;
    }

    List<WorldDiff.FairnessShift> fairness() {
        Map<String, Fairness> was = Maps.uniqueIndex(Fairness.of(before.starts()), Fairness::measure);
        Map<String, Fairness> is = Maps.uniqueIndex(Fairness.of(after.starts()), Fairness::measure);
        return Sets.union(was.keySet(), is.keySet()).stream()
                .sorted()
                .filter(id -> !Objects.equals(was.get(id), is.get(id)))
                .map(id -> new WorldDiff.FairnessShift(id, was.get(id), is.get(id)))
                .toList();
    }
}
