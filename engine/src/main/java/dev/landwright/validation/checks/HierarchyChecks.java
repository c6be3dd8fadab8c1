package dev.landwright.validation.checks;

import com.google.common.collect.Iterables;
import com.google.common.graph.Traverser;
import dev.landwright.location.Cell;
import dev.landwright.location.Division;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.StoryProfile;
import dev.landwright.placement.Zone;
import dev.landwright.validation.Invariant;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Provinces, Areas, Regions and zones. */
record HierarchyChecks(World world, Catalog catalog, Topology topology, Violations violations) {
    void run() {
        checkLevel("Province", world.provinces(), Cell::provinceId, Cell::areaId);
        checkLevel("Area", world.areas(), Cell::areaId, Cell::regionId);
        checkLevel("Region", world.regions(), Cell::regionId, cell -> "");
        checkZones();
    }

    private void checkLevel(
            String level, List<Division> divisions, Function<Cell, String> idOf, Function<Cell, String> parentOf) {
        Map<String, List<Integer>> members = membersBy(idOf);
        for (Division division : divisions) {
            List<Integer> cells = members.getOrDefault(division.id(), List.of());
            if (cells.isEmpty() || !isConnected(cells)) {
                violations.add(
                        Invariant.HIERARCHY,
                        level + " " + division.id()
                                + (cells.isEmpty() ? " has no Location." : " is in several pieces."));
            }
            for (int cell : cells) {
                if (!parentOf.apply(topology.cell(cell)).equals(division.parentId())) {
                    violations.add(
                            Invariant.HIERARCHY,
                            topology.cell(cell).id() + " is in " + level + " " + division.id()
                                    + ", but not in its parent " + division.parentId() + ".");
                }
            }
        }
    }

    private void checkZones() {
        StoryProfile.Zones profile = catalog.story().zones();
        if (world.zones().isEmpty() != (profile == null || profile.budget() == 0)) {
            violations.add(
                    Invariant.ZONES,
                    "The world has " + Numbers.count(world.zones().size(), "zone")
                            + ", which is not what the pack's story asks for.");
        }
        Map<String, List<Integer>> members = membersBy(Cell::provinceId);
        for (Zone zone : world.zones()) {
            int size = zone.provinceIds().size();
            if (profile != null && (size < profile.minProvinces() || size > profile.maxProvinces())) {
                violations.add(
                        Invariant.ZONES,
                        zone.id() + " has " + Numbers.count(size, "Province") + "; it needs " + profile.minProvinces()
                                + " to " + profile.maxProvinces() + ".");
            }
            List<Integer> cells = zone.provinceIds().stream()
                    .flatMap(id -> members.getOrDefault(id, List.of()).stream())
                    .toList();
            if (!cells.contains(topology.indexOf(zone.heartLocationId())) || !isConnected(cells)) {
                violations.add(Invariant.ZONES, zone.id() + " is in several pieces, or its heart lies outside it.");
            }
        }
    }

    private Map<String, List<Integer>> membersBy(Function<Cell, String> idOf) {
        return IntStream.range(0, topology.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> idOf.apply(topology.cell(index))));
    }

    private boolean isConnected(List<Integer> cells) {
        Set<Integer> members = new HashSet<>(cells);
        Traverser<Integer> within = Traverser.forGraph(cell -> IntStream.of(topology.neighbours(cell))
                .boxed()
                .filter(members::contains)
                .toList());
        return Iterables.size(within.breadthFirst(cells.get(0))) == members.size();
    }
}
