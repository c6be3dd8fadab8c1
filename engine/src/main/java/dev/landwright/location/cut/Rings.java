package dev.landwright.location.cut;

import com.google.common.collect.ImmutableList;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Joins the arcs around one piece into its polygon. */
final class Rings {
    private Rings() {}

    /**
     * Every arc must have the piece on the same side. Where a border touches itself at a corner it is cut into two
     * rings, as a valid polygon needs.
     */
    static Outline join(List<Arc> arcs) {
        Map<Integer, Deque<Arc>> leaving = new HashMap<>();
        arcs.forEach(arc -> leaving.computeIfAbsent(arc.from(), corner -> new ArrayDeque<>(2))
                .add(arc));
        List<List<Point>> rings = new ArrayList<>();
        List<Arc> path = new ArrayList<>();
        Map<Integer, Integer> placeInPath = new HashMap<>();
        for (Arc first : arcs) {
            Arc arc = Objects.requireNonNull(leaving.get(first.from())).poll();
            while (arc != null) {
                placeInPath.put(arc.from(), path.size());
                path.add(arc);
                Integer start = placeInPath.get(arc.to());
                if (start != null) {
                    List<Arc> loop = path.subList(start, path.size());
                    rings.add(ring(loop));
                    loop.forEach(each -> placeInPath.remove(each.from()));
                    loop.clear();
                }
                arc = Objects.requireNonNull(leaving.get(arc.to())).poll();
            }
        }
        if (rings.size() > 1) {
            Collections.swap(
                    rings, 0, rings.indexOf(Collections.max(rings, Comparator.comparingDouble(Outline::areaOf))));
        }
        return new Outline(List.copyOf(rings));
    }

    private static List<Point> ring(List<Arc> loop) {
        ImmutableList.Builder<Point> ring = ImmutableList.builder();
        ring.add(loop.get(0).points().get(0));
        loop.forEach(arc -> ring.addAll(arc.points().subList(1, arc.points().size())));
        return ring.build();
    }
}
