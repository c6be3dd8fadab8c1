package dev.landwright.placement;

import com.google.common.collect.ImmutableSortedMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where one faction begins.
 *
 * @param scores what it has of each of the pack's measures of fairness, by id
 * @param share the ids of the Locations that fall to it, in the world's order. Empty in a world with one start, whose
 *     share is the whole world
 */
public record Start(String locationId, Map<String, Double> scores, List<String> share) {
    public Start {
        scores = ImmutableSortedMap.copyOf(scores);
        share = List.copyOf(share);
    }

    /** The only start of a world, with no scores; none for null. */
    public static List<Start> only(@Nullable String locationId) {
        return locationId == null ? List.of() : List.of(new Start(locationId, Map.of(), List.of()));
    }
}
