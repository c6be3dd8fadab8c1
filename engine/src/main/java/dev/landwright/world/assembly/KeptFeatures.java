package dev.landwright.world.assembly;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.placement.Feature;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Placed;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The Features that are carried over from earlier rolls. One comes and goes with all its parts and clues. Not thread-safe. */
final class KeptFeatures {
    private final Map<String, Feature> kept = new LinkedHashMap<>();

    Collection<Feature> all() {
        return kept.values();
    }

    boolean has(String id) {
        return kept.containsKey(id);
    }

    /** Keeps the story, what stands in some Locations, and what serves those as a clue. Returns the ids that are new. */
    List<String> add(List<Feature> features, Board board, Set<String> locationIds) {
        Map<String, Feature> byId = Maps.uniqueIndex(features, Feature::id);
        Set<String> roots = new HashSet<>(Lists.transform(board.aheadOfTheQueue(), each -> rootOf(each.id(), byId)));
        features.stream()
                .filter(each -> locationIds.contains(each.locationId()))
                .forEach(each -> roots.add(rootOf(each.id(), byId)));
        // A clue that was there already came earlier, so one pass backwards finds those of clues too.
        for (Placed feature : Lists.reverse(board.all())) {
            for (Reservation slot :
                    roots.contains(feature.id()) ? feature.template().clues().values() : List.<Reservation>of()) {
                board.within(feature.location(), slot.within()).stream()
                        .map(Board.Near::feature)
                        .filter(clue -> slot.trail() <= 1
                                && slot.accepts(clue.template().id(), clue.discovery()))
                        .forEach(clue -> roots.add(rootOf(clue.id(), byId)));
            }
        }
        List<String> added = new ArrayList<>();
        for (Feature feature : features) {
            if (roots.contains(rootOf(feature.id(), byId)) && kept.put(feature.id(), feature) == null) {
                added.add(feature.id());
            }
        }
        return added;
    }

    void remove(Predicate<Feature> unwanted) {
        Map<String, Feature> byId = Map.copyOf(kept);
        Set<String> roots = byId.values().stream()
                .filter(unwanted)
                .map(each -> rootOf(each.id(), byId))
                .collect(toSet());
        kept.keySet().removeIf(id -> roots.contains(rootOf(id, byId)));
    }

    private static String rootOf(String id, Map<String, Feature> byId) {
        String anchor = requireNonNull(byId.get(id)).origin().anchorId();
        return anchor.isEmpty() ? id : rootOf(anchor, byId);
    }
}
