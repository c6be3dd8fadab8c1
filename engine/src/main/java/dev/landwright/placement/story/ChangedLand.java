package dev.landwright.placement.story;

import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Location;
import java.util.List;
import java.util.Map;

/**
 * The Locations before and after the effects of their Features, in the order of the cells.
 *
 * @param before as placement judged them
 * @param causes by cell, the Features whose effects reach it
 */
public record ChangedLand(List<Place> before, List<Place> after, ImmutableSetMultimap<Integer, String> causes) {

    /** The earlier value of each fact that differs, by name. */
    public Map<String, Double> factsBefore(int index) {
        Facts was = before.get(index).facts();
        Facts is = after.get(index).facts();
        return causes.isEmpty() || was.equals(is)
                ? Map.of()
                : ImmutableSortedMap.copyOf(Maps.filterKeys(was.asMap(), fact -> was.get(fact) != is.get(fact)));
    }

    /** A world's Locations with the facts that placement judged. Their classes and tags are still those of today. */
    public static List<Location> undone(List<Location> locations) {
        return List.copyOf(Lists.transform(locations, location -> {
            Facts is = location.facts();
            return location.factsBefore().isEmpty()
                    ? location
                    : new Location(
                            location.cell(),
                            Facts.of(is.table(), fact -> location.factsBefore().getOrDefault(fact, is.get(fact))),
                            location.classes(),
                            location.tags(),
                            location.capacity(),
                            location.suppliedFacts());
        }));
    }
}
