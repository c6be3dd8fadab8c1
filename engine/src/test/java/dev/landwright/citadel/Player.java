package dev.landwright.citadel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Climbs by the view and the public moves alone, from its own table of needs, sharing no code with the harness. */
final class Player {
    private static final List<String> LEVEL_2 = List.of("HAB_DOME", "MINE", "SCANNER_ARRAY");
    private static final List<String> LEVEL_3 = List.of("HAB_DOME", "MINE", "SCANNER_ARRAY", "HAB_DOME", "POWER_PLANT");
    private static final Map<Integer, Integer> EXTRA_MINES = Map.of(4, 1, 5, 4);

    private Player() {}

    /** Pulls everything down, clears everything, and builds the next level with nothing above level 2. */
    static Citadel readyForNextLevel(Citadel start) {
        CitadelView view = start.view();
        int next = view.levelReached() + 1;
        Citadel citadel = start;
        for (Building building : view.buildings()) {
            citadel = citadel.remove(building.corner());
        }
        citadel = cleared(citadel);
        List<Spot> free =
                new ArrayList<>(view.plots().stream().map(CitadelView.Plot::at).toList());
        citadel = withLargeBuildings(citadel, free, next);
        List<String> small = new ArrayList<>(next == 2 ? LEVEL_2 : LEVEL_3);
        small.addAll(Collections.nCopies(EXTRA_MINES.getOrDefault(next, 0), "MINE"));
        for (String kind : small) {
            Spot spot = free.remove(0);
            citadel = citadel.place(kind, spot).upgradeBuilding(spot);
        }
        return citadel;
    }

    private static Citadel cleared(Citadel start) {
        Citadel citadel = start;
        for (CitadelView view = start.view();
                view.plots().stream().anyMatch(CitadelView.Plot::cutOff);
                view = citadel.view()) {
            List<Spot> near = view.plots().stream()
                    .filter(plot -> !plot.cutOff())
                    .map(CitadelView.Plot::at)
                    .toList();
            Link link = view.links().stream()
                    .filter(each -> near.contains(each.from()) != near.contains(each.to()))
                    .findFirst()
                    .orElseThrow();
            citadel = citadel.clearLink(link.from(), link.to(), link.clearCost());
        }
        for (CitadelView.Plot plot : start.view().plots()) {
            citadel = plot.ground().hazard() == null ? citadel : citadel.clearHazard(plot.at(), plot.clearCost());
        }
        return citadel;
    }

    private static Citadel withLargeBuildings(Citadel citadel, List<Spot> free, int level) {
        if (level < 4) {
            return citadel;
        }
        for (List<Spot> spire : level == 5 ? rectangles(free, 2, 2) : List.of(List.<Spot>of())) {
            List<Spot> rest =
                    free.stream().filter(spot -> !spire.contains(spot)).toList();
            Optional<List<Spot>> port = Stream.concat(rectangles(rest, 2, 1).stream(), rectangles(rest, 1, 2).stream())
                    .findFirst();
            if (port.isPresent()) {
                Spot corner = port.get().get(0);
                free.removeAll(spire);
                free.removeAll(port.get());
                Citadel built = citadel.place(
                                "SPACEPORT",
                                corner,
                                corner.x() == port.get().get(1).x())
                        .upgradeBuilding(corner);
                return spire.isEmpty() ? built : built.place("ADMIN_SPIRE", spire.get(0));
            }
        }
        throw new AssertionError("No room for level " + level + " on " + citadel);
    }

    private static List<List<Spot>> rectangles(List<Spot> plots, int width, int height) {
        return plots.stream()
                .map(corner -> IntStream.range(0, width * height)
                        .mapToObj(i -> new Spot(corner.x() + i % width, corner.y() + i / width))
                        .toList())
                .filter(plots::containsAll)
                .toList();
    }
}
