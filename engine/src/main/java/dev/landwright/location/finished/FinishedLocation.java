package dev.landwright.location.finished;

import com.google.common.collect.ImmutableSortedMap;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.pack.LocationKind;
import dev.landwright.terrain.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A Location that a host has already made, for a world that needs no rasters. Only the id and the kind are needed.
 *
 * <pre>{@code
 * FinishedLocation.of("mill", LocationKind.LAND_INLAND)
 *         .bordering("ford", "wood")
 *         .with("fertility", 72)
 * }</pre>
 *
 * @param name empty to have one made up
 * @param neighbourIds one side of a border is enough
 * @param facts which no formula replaces
 * @param centroid in metres east and south; give it for all Locations or for none
 * @param polygon likewise for all or for none
 * @param parentIds by level, for the levels that the host has
 */
public record FinishedLocation(
        String id,
        String name,
        LocationKind kind,
        List<String> neighbourIds,
        Map<String, Double> facts,
        @Nullable Point centroid,
        List<Outline> polygon,
        Map<Level, String> parentIds) {

    public FinishedLocation {
        neighbourIds = List.copyOf(neighbourIds);
        facts = ImmutableSortedMap.copyOf(facts);
        polygon = List.copyOf(polygon);
        parentIds = ImmutableSortedMap.copyOf(parentIds);
    }

    public static FinishedLocation of(String id, LocationKind kind) {
        return new FinishedLocation(id, "", kind, List.of(), Map.of(), null, List.of(), Map.of());
    }

    public FinishedLocation named(String newName) {
        return new FinishedLocation(id, newName, kind, neighbourIds, facts, centroid, polygon, parentIds);
    }

    /** Adds to its neighbours. */
    public FinishedLocation bordering(String... ids) {
        List<String> more = new ArrayList<>(neighbourIds);
        Collections.addAll(more, ids);
        return new FinishedLocation(id, name, kind, more, facts, centroid, polygon, parentIds);
    }

    public FinishedLocation with(String fact, double value) {
        Map<String, Double> more = new TreeMap<>(facts);
        more.put(fact, value);
        return new FinishedLocation(id, name, kind, neighbourIds, more, centroid, polygon, parentIds);
    }

    public FinishedLocation at(double eastMetres, double southMetres) {
        Point point = new Point(eastMetres, southMetres);
        return new FinishedLocation(id, name, kind, neighbourIds, facts, point, polygon, parentIds);
    }

    public FinishedLocation shaped(List<Outline> pieces) {
        return new FinishedLocation(id, name, kind, neighbourIds, facts, centroid, pieces, parentIds);
    }

    /** Puts it in a Province, Area or Region. */
    public FinishedLocation in(Level level, String parentId) {
        Map<Level, String> more = new TreeMap<>(parentIds);
        more.put(level, parentId);
        return new FinishedLocation(id, name, kind, neighbourIds, facts, centroid, polygon, more);
    }
}
