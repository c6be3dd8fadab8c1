package dev.landwright.citadel.layout;

import dev.landwright.citadel.Caps;
import dev.landwright.citadel.Spot;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Works out which level reveals each plot. */
public final class Tranches {
    private Tranches() {}

    /** Outward from the core, and across a link only when every plot on the core's side is out of the fog. */
    public static Map<Spot, Integer> of(Silhouette silhouette, Caps caps) {
        Map<Spot, Integer> depths = silhouette.depths();
        Map<Spot, Integer> steps = silhouette.steps();
        Spot core = silhouette.core();
        NavigableSet<Spot> frontier = new TreeSet<>(Comparator.<Spot>comparingInt(plot -> depths.getOrDefault(plot, 0))
                .thenComparingInt(plot -> steps.getOrDefault(plot, 0))
                .thenComparingInt(plot -> Math.max(Math.abs(plot.x() - core.x()), Math.abs(plot.y() - core.y())))
                .thenComparing(Comparator.naturalOrder()));
        frontier.add(core);
        Map<Spot, Integer> tranches = new TreeMap<>();
        while (!frontier.isEmpty()) {
            Spot next = frontier.first();
            frontier.remove(next);
            int earlier = tranches.size();
            tranches.put(
                    next,
                    1
                            + (int) caps.revealedByLevel().stream()
                                    .filter(count -> count <= earlier)
                                    .count());
            silhouette.neighbours(next).stream()
                    .filter(plot -> !tranches.containsKey(plot))
                    .forEach(frontier::add);
        }
        return tranches;
    }
}
