package dev.landwright.location.graph;

import com.google.common.collect.Lists;
import com.google.common.graph.Traverser;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The parts that a scope makes of one world, numbered from 0. Those of a number of hops overlap, and have the numbers of
 * the Locations at their centres. Immutable.
 */
public final class Parts {
    private final Topology topology;
    private final Scope scope;
    private final int hops;
    private final int[] partOf;
    private final List<String> ids = new ArrayList<>();
    private final List<List<Integer>> members = new ArrayList<>();

    /** {@code hops} is 0 unless the scope is that of a Location. */
    public Parts(Topology topology, Scope scope, int hops) {
        this.topology = topology;
        this.scope = scope;
        this.hops = hops;
        partOf = new int[topology.size()];
        IntFunction<String> idAt = switch (scope) {
            case LOCATION -> index -> topology.cell(index).id();
            case PROVINCE -> index -> topology.cell(index).provinceId();
            case AREA -> index -> topology.cell(index).areaId();
            case REGION -> index -> topology.cell(index).regionId();
            case SHARE ->
                index -> topology.startOf(index) == Topology.UNSHARED
                        ? ""
                        : topology.cell(topology.startOf(index)).id();
            case LANDMASS -> landmasses(topology)::get;
            case WORLD -> index -> "";
        };
        Map<String, Integer> numbers = new HashMap<>();
        for (int index = 0; index < partOf.length; index++) {
            partOf[index] = numbers.computeIfAbsent(idAt.apply(index), id -> {
                ids.add(id);
                members.add(new ArrayList<>());
                return ids.size() - 1;
            });
            members.get(partOf[index]).add(index);
        }
    }

    /** For each Location, the id of the first on the same stretch of land or of water. */
    private static List<String> landmasses(Topology topology) {
        Traverser<Integer> overOneSurface = Traverser.forGraph(index -> IntStream.of(topology.neighbours(index))
                .filter(other -> topology.cell(other).kind().isLand()
                        == topology.cell(index).kind().isLand())
                .boxed()
                .toList());
        String[] ids = new String[topology.size()];
        for (int first = 0; first < ids.length; first++) {
            if (ids[first] == null) {
                for (int index : overOneSurface.breadthFirst(first)) {
                    ids[index] = topology.cell(first).id();
                }
            }
        }
        return List.of(ids);
    }

    public int size() {
        return ids.size();
    }

    /** Whether it is all that lies in no start's share. No count or draw of that scope is about it. */
    public boolean isLeftOver(int part) {
        return scope == Scope.SHARE && topology.hasShares() && ids.get(part).isEmpty();
    }

    /** The parts that a Location lies in. */
    public List<Integer> holding(int location) {
        return hops == 0 ? List.of(partOf[location]) : members(location);
    }

    public List<Integer> members(int part) {
        return hops == 0
                ? Collections.unmodifiableList(members.get(part))
                : Lists.transform(topology.within(part, hops), Topology.Hop::index);
    }

    /** What chance knows the part by. No edit to a pack's rules changes it. */
    public String key(int part) {
        return scope + " " + ids.get(part);
    }

    /** As in "Region R3". */
    public String name(int part) {
        return switch (scope) {
            case WORLD -> "the world";
            case SHARE ->
                isLeftOver(part)
                        ? "what lies in no share"
                        : ids.get(part).isEmpty() ? "the world" : "the share of " + ids.get(part);
            case LANDMASS ->
                (topology.cell(members.get(part).get(0)).kind().isLand() ? "the landmass of " : "the waters of ")
                        + ids.get(part);
            default ->
                (hops == 0 ? scope.noun() + " " : "the " + Numbers.count(hops, "hop") + " around ") + ids.get(part);
        };
    }
}
